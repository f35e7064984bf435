"""Draws single cells, on screens and on paper, with their truth."""
import random
from dataclasses import dataclass, field
from random import choice, randint, uniform

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from glyphs import Glyphs, printed

# A tile shows one cell and a margin, as src/picture/tiles.ts cuts it. It is drawn twice as large.
TILE = 64
CANVAS = 2 * TILE
CELL = 112
MARK, UNITS, TENS, SCRIBBLE = range(4)
Colour = tuple[int, ...]


def chance(share: float) -> bool:
    return random.random() < share


def blend(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other))


def any_colour() -> Colour:
    return tuple(randint(0, 255) for _ in range(3))


@dataclass
class Truth:
    digit: int = 0
    written: bool = False
    # Each small digit: x and y in the tile, digit, role.
    small: list[tuple[float, float, int, int]] = field(default_factory=list)
    # A cage's outline at the top, right, bottom and left; the falling and the rising diagonal.
    lines: list[bool] = field(default_factory=lambda: [False] * 6)


class Cell:
    """Places and sizes are shares of the cell's side."""

    def __init__(self, glyphs: Glyphs, paper: bool) -> None:
        self.glyphs, self.paper, self.truth = glyphs, paper, Truth()
        self.dark = not paper and chance(0.35)
        shade = randint(0, 70) if self.dark else randint(150 if paper else 205, 255)
        self.ground = blend((shade,) * 3, any_colour(), choice([0, 0.1, 0.3]) * random.random())
        self.image = Image.new('RGB', (CANVAS, CANVAS), self.ground)
        self.draw = ImageDraw.Draw(self.image)
        self.side = CELL * uniform(0.95, 1.05)
        slack = 3.5 if paper else 2
        self.left, self.top = ((CANVAS - self.side) / 2 + random.gauss(0, slack) for _ in range(2))
        self.font = glyphs.font()
        self.stretch = uniform(0.85, 1.12)
        self.smallest = 1.0

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.side, self.top + y * self.side

    def box(self, x0: float, y0: float, x1: float, y1: float) -> tuple[float, ...]:
        return self.at(x0, y0) + self.at(x1, y1)

    def ink(self, faintest: float = 0.45) -> Colour:
        full = blend((255 if self.dark else 0,) * 3, any_colour(), choice([0, 0, 0.3, 0.6]))
        return blend(self.ground, full, min(1, uniform(faintest, 1.3)))

    def put(self, mask: Image.Image, x: float, y: float, height: float, ink: Colour) -> None:
        tall = height * self.side
        wide = min(mask.width * tall / mask.height * self.stretch, 0.85 * self.side)
        mask = mask.resize((max(1, round(wide)), round(tall)), Image.BILINEAR)
        across, down = self.at(x, y)
        self.image.paste(ink, (round(across - mask.width / 2), round(down - mask.height / 2)), mask)

    def small(self, digit: int, x: float, y: float, height: float, ink: Colour, role: int) -> None:
        self.put(self.glyphs.written(digit) if role == SCRIBBLE else printed(self.font, digit), x, y, height, ink)
        across, down = self.at(x, y)
        self.truth.small.append((across / 2, down / 2, digit, role))
        self.smallest = min(self.smallest, height)

    def advance(self, height: float) -> float:
        return height * self.stretch * printed(self.font, 0).width / 64 * uniform(1.08, 1.28)

    def surroundings(self) -> None:
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if chance(0.2):
                self.draw.rectangle(self.box(x, y, x + 1, y + 1), blend(self.ground, any_colour(), uniform(0, 0.7)))
        if chance(0.06):
            ends = [self.at(uniform(-0.3, 1.3), uniform(-0.3, 1.3)) for _ in range(2)]
            self.draw.line(ends, blend(self.ground, any_colour(), uniform(0.1, 0.35)), randint(15, 50))
        if not self.paper and chance(0.04):
            self.draw.polygon([self.at(0, 0), self.at(0.5, 0), self.at(0, 0.5)], blend(self.ground, self.ink(), 0.25))
        if not self.paper and chance(0.15):
            gap = uniform(0.01, 0.07)
            self.image.paste(blend(self.ground, self.ink(), uniform(0.05, 1)), (0, 0, CANVAS, CANVAS))
            self.draw.rounded_rectangle([round(v) for v in self.box(gap, gap, 1 - gap, 1 - gap)], randint(0, 26),
                                        self.ground, self.ink(0.1) if chance(0.3) else None, randint(1, 4))
            return
        thin, thick = (self.ink(0.1), randint(1, 4)), (self.ink(), randint(3, 13))
        for line in ((-1, 0, 2, 0), (-1, 1, 2, 1), (0, -1, 0, 2), (1, -1, 1, 2)):
            if chance(0.96):
                self.draw.line(self.box(*line), *(thick if chance(0.35) else thin))
        if not self.paper and chance(0.05):
            self.draw.rectangle(self.box(0, 0, 1, 1), None, self.ink(), randint(4, 10))

    def dashes(self, start: tuple[float, float], end: tuple[float, float], pen: tuple[Colour, int, int, int]) -> None:
        ink, width, dash, gap = pen
        origin, way = np.array(self.at(*start)), np.array(self.at(*end)) - np.array(self.at(*start))
        length = float(np.hypot(*way))
        for along in np.arange(-uniform(0, dash + gap), length - 1, dash + gap):
            ends = [max(0, along), min(length, max(0, along + dash - 1))]
            self.draw.line([tuple(origin + way * end / length) for end in ends], ink, width)

    def outline(self) -> float:
        inset = uniform(0.055, 0.14)
        dash = randint(3, 14)
        pen = (self.ink(0.3), randint(1, 3), *((300, 0) if chance(0.3) else (dash, randint(3, max(4, dash)))))
        walls = self.truth.lines[:4] = [chance(0.6) for _ in range(4)]
        for side in range(4):
            def turned(along: float, inward: float) -> tuple[float, float]:
                return [(along, inward), (1 - inward, along), (1 - along, 1 - inward), (inward, 1 - along)][side]
            before, after = walls[side - 1], walls[(side + 1) % 4]
            if walls[side]:
                self.dashes(turned(inset if before else -0.2, inset), turned(1 - inset if after else 1.2, inset), pen)
                self.dashes(turned(choice([inset, -0.2]), -inset), turned(choice([1 - inset, 1.2]), -inset), pen)
            elif not before and chance(0.6):
                self.dashes(turned(inset, inset), turned(inset, -0.2), pen)
                self.dashes(turned(inset, inset), turned(-0.2, inset), pen)
        return inset

    def cage_sum(self, inset: float) -> float:
        """Returns how far down it reaches."""
        total = choice([randint(1, 9), randint(10, 29), randint(10, 45)])
        height = uniform(0.115, 0.2) if chance(0.8) else uniform(0.2, 0.25)
        step, ink = self.advance(height), self.ink(0.6)
        x, y = (max(0.015, inset + uniform(-0.07, 0.05)) for _ in range(2))
        label = self.box(x - 0.025, y - 0.03, x + step * len(str(total)) + 0.025, y + height + 0.035)
        if chance(0.13):
            plate = blend(self.ground, ink, uniform(0.3, 1))
            self.draw.rectangle(label, plate)
            ink = (255, 255, 255) if sum(plate) < 480 else (0, 0, 0)
        elif chance(0.8):
            self.draw.rectangle(label, self.ground)
        for place, digit in enumerate(str(total)):
            role = TENS if total > 9 and place == 0 else UNITS
            self.small(int(digit), x + step * (place + 0.5), y + height / 2, height, ink, role)
        return y + height + 0.03

    def marks(self, top: float, inset: float) -> None:
        digits = sorted(random.sample(range(1, 10), choice([1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9])))
        self.font = self.glyphs.font() if chance(0.3) else self.font
        ink, layout = self.ink(0.3), random.random()
        if layout < 0.55:
            edge = uniform(0, 0.13) + inset / 2
            top = max(top, edge) if chance(0.7) else edge
            wide, tall, flipped = (1 - 2 * edge) / 3, (1 - edge - top) / 3, chance(0.2)
            height = max(0.11, min(0.27, tall * uniform(0.45, 0.9)))
            slots = [(digit, *divmod(digit - 1, 3)) for digit in digits]
            rise = uniform(-0.02, 0.02)
            spots = [(digit, edge + wide * (column + 0.5), rise + top + tall * ((2 - row if flipped else row) + 0.5))
                     for digit, row, column in slots]
        elif layout < 0.77:
            height = uniform(0.14, 0.26)
            digits = digits[:7]
            height = min(height, height * uniform(0.8, 0.98) / (self.advance(height) * len(digits)))
            step, y = self.advance(height), uniform(0.46, 0.55) if chance(0.8) else max(top, 0.06) + height / 2
            spots = [(digit, 0.5 + step * (at - (len(digits) - 1) / 2), y) for at, digit in enumerate(digits)]
        else:
            columns = choice([3, 3, 4, 5])
            height = min(uniform(0.14, 0.27), 0.95 / columns, (0.9 - top) / -(-len(digits) // columns) / 1.2)
            step = min(self.advance(height) * uniform(1, 1.7), 0.9 / columns)
            x, y = uniform(0.04, max(0.05, 0.95 - step * columns)), max(top, uniform(0.05, 0.2))
            spots = [(digit, x + step * (at % columns + 0.5), y + height * (1.25 * (at // columns) + 0.5))
                     for at, digit in enumerate(digits)]
        taken = list(self.truth.small)
        for digit, x, y in spots:
            across, down = self.at(x, y)
            if y > 0.93 or any(abs(across / 2 - a) < 10 and abs(down / 2 - b) < 11 for a, b, _, _ in taken):
                continue
            own = self.ink() if chance(0.08) else ink
            if layout < 0.55 and chance(0.06):
                reach = height * 0.72
                badge = self.box(x - reach, y - reach, x + reach, y + reach)
                shape, style = choice([self.draw.ellipse, self.draw.rectangle]), randint(0, 2)
                shape(badge, [None, blend(self.ground, any_colour(), 0.4), own][style], None if style else own, 2)
                own = self.ground if style == 2 else own
            self.small(digit, x, y, height, own, MARK)

    def scribbles(self) -> None:
        count, height, ink = choice([1, 2, 2, 3, 4]), uniform(0.2, 0.4), self.ink(0.3)
        step = min(height * uniform(0.65, 1), 0.8 / count)
        x = uniform(0.06, 0.94 - step * count)
        y = uniform(0.05, 0.16) + height / 2 if count == 1 or chance(0.7) else uniform(0.3, 0.75)
        for at in range(count):
            self.small(randint(1, 9), x + step * (at + 0.5), y + uniform(-0.03, 0.03), height, ink, SCRIBBLE)

    def large(self, written: bool, top: float) -> None:
        digit = self.truth.digit = randint(1, 9)
        self.truth.written, ink = written, self.ink(0.35)
        height = min(uniform(0.45, 0.85) if written else uniform(0.34, 0.74), 1.05 - top)
        slack = 0.055 if written else 0.022
        if not self.paper and not top and chance(0.07):
            edge = uniform(0.03, 0.12)
            filled = chance(0.7)
            self.draw.ellipse(self.box(edge, edge, 1 - edge, 1 - edge), ink if filled else None, ink, 3)
            ink, height = self.ground if filled else ink, min(height, 0.55)
        mask = self.glyphs.written(digit) if written else printed(self.font, digit)
        self.put(mask, random.gauss(0.5, slack), random.gauss(0.5 + top / 5, slack * 1.2), height, ink)

    def smudge(self) -> None:
        """What was rubbed out, or shows through from the back of the page."""
        mask = self.glyphs.written(randint(1, 9)) if chance(0.5) else printed(self.font, randint(0, 9)).rotate(180)
        self.put(mask, uniform(0.2, 0.8), uniform(0.2, 0.8), uniform(0.3, 0.7),
                 blend(self.ground, (0, 0, 0), uniform(0.02, 0.09)))

    def fill(self) -> None:
        self.surroundings()
        if self.paper and chance(0.3):
            self.smudge()
        for diagonal, ends in enumerate((((-0.1, -0.1), (1.1, 1.1)), ((1.1, -0.1), (-0.1, 1.1)))):
            if chance(0.035):
                self.truth.lines[4 + diagonal] = True
                self.dashes(*ends, (self.ink(0.15), randint(1, 5), *choice([(300, 0), (300, 0), (8, 6)])))
        killer = chance(0.15 if self.paper else 0.45)
        inset = self.outline() if killer and chance(0.65) else 0
        corner = self.truth.lines[0] and self.truth.lines[3]
        top = self.cage_sum(inset or uniform(0.02, 0.09)) if killer and chance(0.9 if corner or not inset else 0) else 0
        content = random.random()
        if content < (0.68 if self.paper else 0.27):
            self.large(chance(0.55 if self.paper else 0.1), top)
        elif content < 0.85 and not (top and chance(0.25)):
            if self.paper and not top and chance(0.7):
                self.scribbles()
            else:
                self.marks(top, inset)
        if self.truth.written and self.paper and not top and chance(0.12):
            self.small(randint(1, 9), choice([0.15, 0.85]), 0.2, uniform(0.18, 0.28), self.ink(0.3), SCRIBBLE)

    def capture(self) -> NDArray[np.uint8]:
        """As a screen or a camera would give it, with the smallest print still legible."""
        fine = self.smallest < 0.3 and self.truth.small[0][3] != SCRIBBLE
        least = 6.3 / self.smallest if fine else 22
        size = min(CANVAS, round(least * 8 / 7 * uniform(1, 2.6)))
        pixels = cv2.resize(np.asarray(self.image), (size, size), interpolation=cv2.INTER_AREA)
        if self.paper:
            blur = uniform(0.3, 0.9 if fine else size / (32 if self.truth.written else 21))
            light = cv2.resize(np.random.normal(1, uniform(0, 0.06), (3, 3)).astype(np.float32), (size, size))
            if chance(0.06):
                light[:, randint(0, size):] *= uniform(0.6, 0.9)
                light = cv2.GaussianBlur(light.T if chance(0.5) else light, (0, 0), size / 25)
            lit = cv2.GaussianBlur(pixels, (0, 0), blur, sigmaY=blur * uniform(0.7, 1.2)) * light[..., None]
            noise = np.random.normal(0, uniform(0, 3.5), (size, size, 1))
            pixels = np.clip(lit * uniform(0.4, 1) + noise, 0, 255).astype(np.uint8)
        if chance(0.5):
            pixels = cv2.imdecode(cv2.imencode('.jpg', pixels, [cv2.IMWRITE_JPEG_QUALITY, randint(55, 95)])[1], 1)
        return cv2.resize(pixels, (TILE, TILE), interpolation=cv2.INTER_AREA if size > TILE else cv2.INTER_LINEAR)


def ink_of(pixels: NDArray[np.uint8], floor: float) -> NDArray[np.uint8]:
    """How far each pixel is from the cell's ground, from 0 to 255. src/picture/tiles.ts does the same."""
    ground = np.median(pixels[10:54:2, 10:54:2].reshape(-1, 3), axis=0)
    distance = np.sqrt(np.square(pixels - ground) @ np.array([0.3, 0.55, 0.15]))
    return (255 * np.minimum(1, distance / max(floor, distance[12:52, 12:52].max())) ** 0.75).astype(np.uint8)


def draw_cell(glyphs: Glyphs, paper: bool) -> tuple[NDArray[np.uint8], Truth]:
    cell = Cell(glyphs, paper)
    cell.fill()
    return ink_of(cell.capture(), uniform(22, 60) if paper else uniform(30, 90)), cell.truth
