"""The shapes of digits, printed and written, as masks."""
import json
import random
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

FONTS = Path('/usr/share/fonts')
PRINTED = [
    'DejaVuSans*', 'DejaVuSerif*', 'LiberationSans*', 'LiberationSerif*', 'LiberationMono*', 'Roboto-*',
    'RobotoCondensed*', 'OpenSans-*', 'Lato-*', 'Inter-*', 'Cantarell*', 'Quicksand*', 'Carlito*', 'Caladea*',
    'LeagueSpartan*', 'Oxygen*', 'FiraCode*', 'Manrope*', 'NimbusSans*', 'NimbusRoman*', 'C059*', 'P052*', 'URWGothic*',
    'URWBookman*',
]
WRITTEN = [
    'BecauseWe*', 'Breip*', 'dkg*', 'Humor*', 'KleeOne*', 'Rufscript*', 'Delphine*', 'SteveHand*', 'Tomson*', 'Yusei*',
    'ComicNeue*Italic*',
]
UNUSED = ('Thin', 'Hairline', 'ExtraLight', 'Black')
HEIGHT = 64
# The height of a written glyph's square before it is cropped.
SHEET = 96


def families(patterns: list[str], skip: tuple[str, ...]) -> list[list[Path]]:
    found = [[path for path in sorted(FONTS.rglob(f'{pattern}.?tf')) if not any(word in path.name for word in skip)]
             for pattern in patterns]
    missing = [pattern for pattern, paths in zip(patterns, found) if not paths]
    if missing:
        raise SystemExit(f'Install the fonts that docs/pictures.md lists. Missing: {missing}')
    return found


def cropped(mask: Image.Image) -> Image.Image:
    mask = mask.crop(mask.point(lambda value: 255 * (value > 40)).getbbox())
    return mask.resize((max(1, round(mask.width * HEIGHT / mask.height)), HEIGHT), Image.BILINEAR)


@lru_cache(maxsize=None)
def printed(font: Path, digit: int) -> Image.Image:
    mask = Image.new('L', (200, 200))
    ImageDraw.Draw(mask).text((40, 20), str(digit), 255, ImageFont.truetype(str(font), 96))
    return cropped(mask)


# Pen strokes on a grid of 0 to 9, for forms that MNIST's American writers seldom use.
STROKES = {
    1: ['15 50 59', '23 50 59|29 89', '50 49', '07 60 69'],
    4: ['40 06 96|63 69', '20 15 85|70 69', '69 60 06 96'],
    7: ['10 80 39|25 85', '12 10 80 49|35 75', '10 90 54 49'],
    9: ['81 50 11 13 45 83 80 86 68 49 18', '81 50 11 13 45 83 80 79'],
}


class Glyphs:
    def __init__(self, mnist: Path) -> None:
        self.printed_fonts = families(PRINTED, UNUSED + ('Italic', 'Ita', 'Oblique'))
        self.written_fonts = families(WRITTEN, ())
        self.mnist = [np.array(json.loads((mnist / f'{digit}.json').read_text())['data'], np.float32)
                      .reshape(-1, 28, 28) for digit in range(10)]

    def font(self) -> Path:
        return random.choice(random.choice(self.printed_fonts))

    def written(self, digit: int) -> Image.Image:
        source = random.random()
        if source < 0.2 and digit in STROKES:
            sheet = np.zeros((SHEET, SHEET), np.uint8)
            width = random.uniform(3.5, 6.5)
            for stroke in random.choice(STROKES[digit]).split('|'):
                points = np.array([(20 + width * int(x) + random.gauss(0, 2), 14 + 7.5 * int(y) + random.gauss(0, 2))
                                   for x, y in (tuple(point) for point in stroke.split())], np.int32)
                cv2.polylines(sheet, [points], False, 255, random.randint(2, 6), cv2.LINE_AA)
        elif source < 0.7:
            large = cv2.resize(random.choice(self.mnist[digit]), (SHEET, SHEET), interpolation=cv2.INTER_CUBIC)
            # A pen is thinner than MNIST's strokes.
            large = cv2.GaussianBlur(large, (0, 0), 2)
            ridge = large / (cv2.dilate(large, np.ones((11, 11))) + 0.08)
            sheet = (np.clip((ridge - random.uniform(0.4, 0.72)) * 7, 0, 1) * 255).astype(np.uint8)
        else:
            mask = Image.new('L', (SHEET, SHEET))
            glyph = printed(random.choice(random.choice(self.written_fonts)), digit)
            mask.paste(glyph, ((SHEET - glyph.width) // 2, 16))
            sheet = np.array(mask)
        across, down = np.meshgrid(np.arange(SHEET, dtype=np.float32), np.arange(SHEET, dtype=np.float32))
        wobble = cv2.resize(np.random.normal(0, 2.2, (4, 4, 2)).astype(np.float32), (SHEET, SHEET),
                            interpolation=cv2.INTER_CUBIC)
        slant = random.gauss(0.03, 0.1) * (down - SHEET / 2)
        return cropped(Image.fromarray(cv2.remap(sheet, across + wobble[..., 0] + slant, down + wobble[..., 1],
                                                 cv2.INTER_LINEAR)))
