// Draws a position as a puzzle app might. Glyphs are outlines, so that no installed font is needed.
import { createRequire } from 'node:module';
import { openSync } from 'fontkit';
import sharp from 'sharp';
import { digitsOf } from '../../src/grid/digits.ts';
import type { GridParts } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';

const dejavu = (name: string) => openSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
export const FONTS = { plain: dejavu('DejaVuSans'), bold: dejavu('DejaVuSans-Bold') };

const PLAIN = {
  cell: 56,
  /** Around the grid: left and right, then above and below. */
  margin: [30, 90],
  page: '#fff',
  ground: '#fff',
  thin: '#bbb',
  thick: '#222',
  thinWidth: 1,
  thickWidth: 3,
  border: true,
  /** Rounded tiles with this share of a cell between them, and more between boxes, in place of lines. */
  tiles: 0,
  givenFont: FONTS.plain,
  entryFont: FONTS.plain,
  given: '#111',
  entry: '#1b5fd0',
  givenGround: '',
  small: '#666',
  height: 0.5,
  marks: 'fixed' as 'fixed' | 'keypad' | 'packed',
  cages: 'dashed' as 'dashed' | 'solid' | 'coloured',
  regions: 'lines' as 'lines' | 'coloured',
  /** The ground of some cells. */
  highlights: {} as Record<number, string>,
};
export type Style = Partial<typeof PLAIN>;

export const DARK: Style = {
  page: '#14161c',
  ground: '#1b1e26',
  thin: '#2a2e39',
  thick: '#4a5162',
  given: '#e8e8ec',
  entry: '#6fb0ff',
  small: '#99a',
};
const SHADES = ['#fdd', '#dfd', '#ddf', '#ffc', '#cff', '#fdf', '#eee', '#fdb', '#bde'];

export function draw({ rules, givens, entries, candidates }: GridParts, chosen: Style = {}) {
  const style = { ...PLAIN, ...chosen };
  const { size, boxOf, cageOf, cages, boxShape, diagonals, allDigits } = layoutOf(rules);
  const { cell: side, margin, tiles } = style;
  const gap = boxShape ? tiles * side : 0;
  const place = (at: number, box = size) => at * side + gap * Math.floor(at / box);
  const [below, above] = [[], []] as string[][];
  const line = (ends: number[], colour: string, width: number, more = '') =>
    `<path d="M${ends}" stroke="${colour}" stroke-width="${width}" ${more}/>`;
  const text = (digits: string, x: number, y: number, height: number, colour: string, font = style.entryFont) => {
    const { glyphs, advanceWidth } = font.layout(digits);
    const tall = font.layout('8').bbox.maxY;
    const scale = Math.min((height * side) / tall, (0.85 * side) / advanceWidth);
    let left = x - (advanceWidth * scale) / 2;
    for (const glyph of glyphs) {
      const move = `translate(${left} ${y + (tall * scale) / 2}) scale(${scale} ${-scale})`;
      above.push(`<path d="${glyph.path.toSVG()}" fill="${colour}" transform="${move}"/>`);
      left += glyph.advanceWidth * scale;
    }
  };
  const cageShades: string[] = [];
  for (const { cells, index } of cages) {
    const near = cells.flatMap((cell) => [cell - 1, cell + 1, cell - size, cell + size]);
    cageShades[index] = SHADES.find((shade) => near.every((cell) => cageShades[cageOf[cell]?.index] !== shade));
  }

  const grounds = givens.map((given, cell) => {
    const [column, row] = [cell % size, Math.floor(cell / size)];
    const [x, y] = [place(column, boxShape?.width), place(row, boxShape?.height)];
    const cage = cageOf[cell];
    const fill =
      style.highlights[cell] ||
      (cage && style.cages === 'coloured' && cageShades[cage.index]) ||
      (rules.regions && style.regions === 'coloured' && SHADES[rules.regions[cell]]) ||
      (given && style.givenGround) ||
      style.ground;
    // Clockwise from the top: the neighbours, and a point of this side by how far along and inward it is.
    const around = [
      row ? cell - size : -1,
      column < size - 1 ? cell + 1 : -1,
      row < size - 1 ? cell + size : -1,
      column ? cell - 1 : -1,
    ];
    around.forEach((other, way) => {
      const point = (along: number, inward: number) => {
        const [across, down] = [
          [along, inward],
          [1 - inward, along],
          [1 - along, 1 - inward],
          [inward, 1 - along],
        ][way];
        return [x + across * side, y + down * side];
      };
      const edge = [...point(0, 0), ...point(1, 0)];
      const thick = other < 0 || (boxOf[other] !== boxOf[cell] && !(rules.regions && style.regions === 'coloured'));
      if (!tiles && (other < 0 ? style.border : other > cell)) {
        if (thick) below.push(line(edge, style.thick, style.thickWidth, 'stroke-linecap="square"'));
        else below.unshift(line(edge, style.thin, style.thinWidth));
      }
      if (!cage || style.cages === 'coloured' || cageOf[other] === cage) return;
      const [start, end] = [3, 1].map((turn) => (cageOf[around[(way + turn) % 4]] === cage ? 0 : 0.08));
      const dashes = style.cages === 'dashed' ? `stroke-dasharray="${side / 14}"` : '';
      below.push(line([...point(start, 0.08), ...point(1 - end, 0.08)], style.small, side / 50, dashes));
    });
    if (cage?.cells[0] === cell && cage.sum) {
      const wide = 0.13 * String(cage.sum).length;
      above.push(
        `<rect x="${x + 0.05 * side}" y="${y + 0.05 * side}" width="${(wide + 0.04) * side}" height="${0.21 * side}" fill="${fill}"/>`,
      );
      text(String(cage.sum), x + (0.07 + wide / 2) * side, y + 0.15 * side, 0.15, style.given);
    }
    const [middle, centre] = [x + side / 2, y + side / 2];
    if (given) text(String(given), middle, centre, style.height, style.given, style.givenFont);
    else if (entries?.[cell]) text(String(entries[cell]), middle, centre, style.height, style.entry);
    else if (candidates && candidates[cell] !== allDigits) {
      const marks = digitsOf(candidates[cell]);
      const [step, drop] = cage ? [0.21, 0.07] : [0.29, 0];
      if (style.marks === 'packed') text(marks.join(''), middle, centre, 0.2, style.small);
      for (const digit of style.marks === 'packed' ? [] : marks) {
        const down = (Math.floor((digit - 1) / 3) - 1) * (style.marks === 'keypad' ? -1 : 1);
        text(
          String(digit),
          middle + (((digit - 1) % 3) - 1) * step * side,
          centre + (drop + down * step) * side,
          0.65 * step,
          style.small,
        );
      }
    }
    const inset = (tiles * side) / 2;
    return `<rect x="${x + inset}" y="${y + inset}" width="${side - 2 * inset}" height="${side - 2 * inset}" rx="${tiles ? side / 7 : 0}" fill="${fill}"/>`;
  });

  const [wide, tall] = [boxShape?.width, boxShape?.height].map((box) => place(size - 1, box) + side);
  for (const { cells } of diagonals)
    below.push(line(cells[0] ? [wide, 0, 0, tall] : [0, 0, wide, tall], style.small, 1.5));
  // A row of buttons lies under the grid.
  for (let digit = 1; digit <= size && margin[1] > 1.5 * side; digit++) {
    below.push(
      `<rect x="${(digit - 0.95) * side}" y="${tall + 0.4 * side}" width="${0.9 * side}" height="${side}" rx="6" fill="${style.thin}"/>`,
    );
    text(String(digit), (digit - 0.5) * side, tall + 0.9 * side, 0.5, style.entry);
  }
  const [width, height] = [wide + 2 * margin[0], tall + 2 * margin[1]].map(Math.round);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${style.page}"/>
    <g transform="translate(${margin})">${[...grounds, ...below, ...above].join('')}</g></svg>`;
  return sharp(Buffer.from(svg));
}
