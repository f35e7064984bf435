// A cell's candidates: each in its fixed place, or side by side on one line.
import { digitOf } from '../../grid/candidate.ts';
import { LONE, SIGNS, type Sign, type Theme } from '../theme.ts';
import { type Canvas, type Glyph, glyphs, type Point } from './canvas.ts';
import type { CellContent, Figure } from './content.ts';
import { isFixed } from './form.ts';
import { type Bounds, boundsOf, type Lattice, spotsIn } from './lattice.ts';

/** A cage's sum may stand in the line under a cell, and needs a gap after it. */
const SUM_ROOM = 3;
/** A cross stands apart from the candidates, or 1×3 would read as a product. */
const CROSS_ROOM = 2;

/** A digit's fixed place in a cell. Those of a small grid leave the middle free. */
export function placeOf({ x, y }: Bounds, size: number, digit: number): Point {
  const across = size > 4 ? 3 : 2;
  const [row, column] = [Math.floor((digit - 1) / across), (digit - 1) % across];
  return { x: x + 1 + column * (size > 4 ? 2 : 4), y: y + row * (size > 6 ? 1 : 2) };
}

/** Writes a cell's digit, or its candidates. */
export function drawCell(canvas: Canvas, lattice: Lattice, cell: number, content: CellContent, theme: Theme): void {
  const bounds = boundsOf(lattice, cell);
  const { x, y } = bounds.middle;
  const { value, figures } = content;
  if (value) canvas.write(x - (value.length >> 1), y, value);
  else if (!isFixed(lattice.form)) writeLine(canvas, bounds, content, theme, lattice.layout.cages.length > 0);
  else {
    const places = figures.map(({ candidate }) => placeOf(bounds, lattice.layout.size, digitOf(candidate)));
    if (places.length === 1 && places[0].x === x && places[0].y === y && !figures[0].sign) {
      canvas.write(x - 1, y, glyphs(`${LONE} ${LONE}`, theme.styles.candidate, figures[0].candidate));
    }
    for (const [at, figure] of figures.entries()) writeFigure(canvas, places[at], figure);
  }
}

/** Neighbours share the gap between them: brackets of one kind join up, and otherwise the later sign wins. */
function writeFigure(canvas: Canvas, { x, y }: Point, { char, style, sign, candidate }: Figure): void {
  const [open = '', close = ''] = sign ?? [];
  const joins = close !== '' && canvas.at(x - 1, y).char === close;
  canvas.write(x - open.length, y, glyphs(`${joins ? ' ' : open}${char}${close}`, style, candidate));
}

/** What does not fit goes on in the line under the cell. */
function writeLine(canvas: Canvas, bounds: Bounds, content: CellContent, theme: Theme, hasSums: boolean): void {
  const { x, y, width } = bounds;
  const line = spellWithin(content, width, theme, SIGNED);
  if (line) {
    const indent = Math.max((width - line.length) >> 1, content.isCrossed ? CROSS_ROOM : 0);
    canvas.write(x + Math.min(indent, width - line.length), y, line);
    return;
  }
  const room = 2 * width - (hasSums ? SUM_ROOM : 0);
  const long = spellWithin(content, room, theme, SPELLINGS) ?? spell(content, 'unsigned', theme).slice(0, room);
  const starts = [...long.keys()].filter((at) => at > 0 && long[at].style !== long[at - 1].style);
  const cut = starts.findLast((at) => at <= width && long.length - at <= room - width) ?? width;
  canvas.write(x + Math.max(0, width - Math.min(cut, long.length)), y, long.slice(0, cut));
  canvas.write(x + width - long.slice(cut).length, y + 1, long.slice(cut));
}

/** Among fixed places, a stop's letter goes as near to its candidate as there is room, and a set's in a corner. */
export function drawLetters(canvas: Canvas, bounds: Bounds, { sets, stops }: CellContent): void {
  const { x, y, width, height } = bounds;
  const inside = spotsIn(bounds);
  const put = (glyph: Glyph, near: Point): void => {
    const isForeign = (x: number, y: number): boolean =>
      ![undefined, glyph.candidate].includes(canvas.at(x, y).candidate);
    const cost = (spot: Point): number =>
      Math.abs(spot.x - near.x - 0.25) +
      2 * Math.abs(spot.y - near.y) +
      (canvas.at(spot.x, spot.y).kind === 'line' ? 12 : 0) +
      (isForeign(spot.x - 1, spot.y) || isForeign(spot.x + 1, spot.y) ? 4 : 0);
    const [best] = inside.filter((spot) => canvas.at(spot.x, spot.y).kind !== 'text').sort((a, b) => cost(a) - cost(b));
    if (best) canvas.write(best.x, best.y, [{ ...glyph, candidate: undefined }]);
  };
  for (const stop of stops) {
    put(stop, inside.findLast((spot) => canvas.at(spot.x, spot.y).candidate === stop.candidate) ?? bounds.middle);
  }
  for (const set of sets) put(set, { x: x + width - 1, y: y + height - 1 });
}

/** Each is shorter than the last, and none leaves a candidate out. The last two differ only where there are signs or letters. */
const SPELLINGS = ['full', 'runs', 'unclosed', 'unsigned'] as const;
type Spelling = (typeof SPELLINGS)[number];

const ELLIPSIS = '…';

function spell({ figures, sets, stops }: CellContent, spelling: Spelling, theme: Theme): Glyph[] {
  // Letters carry no candidate here, so that a link ends at the digit.
  const letters = [...sets, ...stops.map((stop) => ({ ...stop, candidate: undefined }))];
  // They label the cell, as in ac:17. Behind the digits they would read as two more candidates.
  const colon = letters.length > 0 && (spelling === 'full' || spelling === 'runs') ? glyphs(':', letters[0].style) : [];
  const signOf = ({ sign }: Figure): Sign | undefined => (spelling === 'unsigned' ? undefined : sign);
  const digitsWith = (sign?: Sign): Figure[] => figures.filter((figure) => signOf(figure) === sign);
  const run = (own: readonly Figure[]): Glyph[] => (spelling === 'full' ? own.flatMap(glyphsOf) : shortened(own));
  // As forums write a cell: the unmarked candidates, and then each sign with all the digits that it marks.
  const signed = [...new Set(figures.flatMap(({ sign }) => (sign && spelling !== 'unsigned' ? [sign] : [])))]
    .sort((a, b) => Number(a === SIGNS.removed) - Number(b === SIGNS.removed))
    .flatMap((sign) => {
      const own = digitsWith(sign);
      const [open, close = ''] = spelling === 'unclosed' ? [sign[0]] : sign;
      return [...glyphs(open, own[0].style, own[0].candidate), ...run(own), ...glyphs(close, own[0].style)];
    });
  const digits = [...run(digitsWith(undefined)), ...signed];
  const dot = digits.length === 1 ? glyphs(LONE, theme.styles.candidate) : [];
  return [...(letters.length > 0 ? [...letters, ...colon] : dot), ...digits, ...dot];
}

function glyphsOf({ char, style, candidate }: Figure): Glyph[] {
  return glyphs(char, style, candidate);
}

/** 12345 as 1…5. A run holds only digits that look alike. */
function shortened(figures: readonly Figure[]): Glyph[] {
  const follows = (at: number): boolean =>
    at > 0 &&
    figures[at]?.style === figures[at - 1]?.style &&
    at < figures.length &&
    digitOf(figures[at].candidate) === digitOf(figures[at - 1].candidate) + 1;
  const isInside = (at: number): boolean => follows(at) && follows(at + 1);
  return figures.flatMap((figure, at) => {
    if (isInside(at) && isInside(at - 1)) return [];
    return isInside(at) && isInside(at + 1) ? glyphs(ELLIPSIS, figure.style) : glyphsOf(figure);
  });
}

/** The first of these spellings that fits. */
function spellWithin(cell: CellContent, width: number, theme: Theme, among: readonly Spelling[]): Glyph[] | undefined {
  for (const spelling of among) {
    const line = spell(cell, spelling, theme);
    if (line.length <= width) return line;
  }
  return undefined;
}

/** The spellings that keep every sign. */
const SIGNED: readonly Spelling[] = ['full', 'runs', 'unclosed'];

/**
 * The widths of the columns of a board with no line to spare under a cell. They are equal until a cell needs more,
 * which it takes from the columns with most to spare. If none has any, the board comes out wider than its form.
 */
export function columnWidths(columns: readonly (readonly CellContent[])[], width: number, theme: Theme): number[] {
  const needsIn = (spelling: Spelling): number[] =>
    columns.map((cells) => Math.max(3, ...cells.map((cell) => spell(cell, spelling, theme).length)));
  const roomy = needsIn('runs');
  const needs = roomy.reduce((sum, need) => sum + need) <= width * columns.length ? roomy : needsIn('unclosed');
  const widths = needs.map((need) => Math.max(width, need));
  for (let owed = widths.reduce((sum, each) => sum + each - width, 0); owed > 0; owed--) {
    const spare = widths.map((each, column) => each - needs[column]);
    if (Math.max(...spare) > 0) widths[spare.indexOf(Math.max(...spare))]--;
  }
  return widths;
}
