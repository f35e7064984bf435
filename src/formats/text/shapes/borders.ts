// A jigsaw as forums draw it: a line of cells and a line of borders in turn, all in one lattice.
import { cellName } from '../../../grid/cell-names.ts';
import { MAX_SIZE } from '../../../grid/digits.ts';
import { PuzzleError } from '../../../grid/puzzle-error.ts';
import { MIN_SIZE } from '../../../grid/rules.ts';
import { commonest } from '../../cells.ts';
import { areasOf, cellsByLabel } from '../../rule-parts.ts';
import type { Line } from '../line.ts';
import { type Square, squareOfFields } from '../square.ts';

const UPRIGHT = /[|!│┃║‖]/;
/** On a line of the lattice, a dotted stroke or a space is no border. */
const LATTICE = /[|!│┃║‖:┆┊╎¦ ]/;
const LEVEL = /[-_=─━═]/;
/** Where every cell has its lines, the heavy ones are the borders. */
const HEAVY = /[┃║‖=━═]/;

/** The jigsaw that these lines draw. Nothing if they draw none; a PuzzleError is thrown for a bad one. */
export function drawnJigsaw(lines: readonly Line[]): Square | undefined {
  const drawn = lines.filter(({ form }) => form !== 'gap');
  const texts = drawn.slice(Math.max(0, drawn.findIndex(({ form }) => form !== 'frame') - 1)).map(({ text }) => text);
  const size = Math.floor(texts.length / 2);
  const [rows, levels] = [1, 0].map((parity) => texts.filter((_, at) => at % 2 === parity));
  if (size < MIN_SIZE || size > MAX_SIZE) return undefined;
  const lattice = latticeOf(levels[0], rows);
  if (!lattice || levels.some((text) => /\d/.test(text.slice(lattice[0], lattice[size])))) return undefined;
  const inner = lattice.slice(1, -1);
  const isWeighted = rows.some((text) => inner.some((at) => HEAVY.test(text[at])));
  const isBorder = (stroke: string, plain: RegExp): boolean => (isWeighted ? HEAVY : plain).test(stroke);
  const uprights = rows.map((text) => inner.map((at) => isBorder(text[at], UPRIGHT)));
  const within = (text: string, column: number): string => text.slice(lattice[column] + 1, lattice[column + 1]);
  const regions = areasOf(size, (cell, next) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return !(next === cell + 1 ? uprights[row][column] : isBorder(within(levels[row + 1], column), LEVEL));
  });
  const fields = rows.flatMap((text) => rows.map((_, column) => within(text, column).trim()));
  if (fields.some((field) => /\s/.test(field))) return undefined;
  const misfit = [...cellsByLabel(regions).values()].find(({ length }) => length !== size);
  // Boxes, or a line round every cell, perhaps with a slip in one row.
  if (unusualCount(uprights.map(String)) <= (misfit ? 1 : 0)) return undefined;
  if (misfit) throw unreadBorders(`the area at ${cellName(misfit[0], size)} has ${misfit.length} cells, not ${size}`);
  return { ...squareOfFields(fields), regions };
}

/** Where the upright lines run: through the bars of the rows, or else at even steps along the top of the frame. */
function latticeOf(top: string, rows: readonly string[]): number[] | undefined {
  const [left, right] = [top.search(/\S/), top.trimEnd().length - 1];
  const places = Array.from({ length: right + 1 - left }, (_, at) => left + at);
  const barred = places.filter((at) => rows.some((text) => UPRIGHT.test(text.charAt(at))));
  const even = places.filter((at) => (at - left) % ((right - left) / rows.length) === 0);
  const fits = (lattice: number[]): boolean =>
    lattice.length === rows.length + 1 &&
    barred.every((at) => lattice.includes(at)) &&
    rows.every((text) => lattice.every((at) => LATTICE.test(text.charAt(at))));
  return [barred, even].find(fits);
}

/** Whether the bars of a grid that was read cell by cell wander from row to row, as a jigsaw's do. */
export function hasWanderingBars(rows: readonly string[], fields: readonly string[]): boolean {
  const cell = fields.every(({ length }) => length === 1) ? /[^\s,;]/g : /[^\s,;]+/g;
  const boxes = rows.map((row) => row.split('|').flatMap((box) => box.match(cell)?.length ?? []));
  return !fields.includes('') && 3 * unusualCount(boxes.filter(({ length }) => length > 1).map(String)) > rows.length;
}

function unusualCount(patterns: readonly string[]): number {
  const usual = commonest(patterns);
  return patterns.filter((pattern) => pattern !== usual).length;
}

export function unreadBorders(cause = 'they do not line up from row to row'): PuzzleError {
  const advice = 'Type its regions or cages as a map of letters, under "Regions:" or "Cages:".';
  return new PuzzleError('region-size', `The grid's borders are no boxes and make no jigsaw: ${cause}. ${advice}`);
}
