import { digitBit, hasDigit } from '../grid/digits.ts';
import { digitLine, type Grid, restarted } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { CLASSIC, defaultBoxShape } from '../grid/rules.ts';
import { inGroups, marksOf } from './cells.ts';
import { toLibraryLine } from './library-line.ts';
import { toPuzzleObject } from './puzzle-object.ts';

export const TEXT_FORMATS = ['line', 'grid', 'pencilmarks', 'library', 'json'] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

const CAGE_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIAGONAL_NAMES = { both: 'diagonal', main: 'main diagonal', anti: 'anti-diagonal' };
const SUMS_A_LINE = 12;
const TELLING_MARKS = 6;

/**
 * A puzzle as text, with no line end after it. `line` and `grid` hold the puzzle as it was set, and the others the
 * position. Throws a PuzzleError if the format cannot hold the puzzle's rules.
 */
export function writePuzzle(grid: Grid, format: TextFormat): string {
  switch (format) {
    case 'line':
      return writeLine(grid);
    case 'grid':
      return writeCells(grid, grid.clues ? marksOf(restarted(grid)) : [...digitLine(grid.givens)]);
    case 'pencilmarks':
      return writeCells(grid, marksOf(grid));
    case 'library':
      if (grid.clues || !layoutOf(grid.rules).isClassic) throw cannotHold('A library line', grid);
      return toLibraryLine(grid);
    case 'json':
      return JSON.stringify(toPuzzleObject(grid));
  }
}

/**
 * The same with its label, if it has one. A grid has it on a line above, where HoDoKu and Sudoku Explainer take it for
 * cells, so leave it out of a lone grid.
 */
export function writeLabelled(grid: Grid, format: TextFormat, label: string | undefined): string {
  if (!label) return writePuzzle(grid, format);
  if (format === 'json') return JSON.stringify({ ...toPuzzleObject(grid), label });
  const text = writePuzzle(grid, format);
  return isGridFormat(format) ? `# ${label}\n${text}` : `${text} # ${harmless(label, format)}`;
}

/** Whether a puzzle takes several lines. */
export function isGridFormat(format: string): boolean {
  return format === 'grid' || format === 'pencilmarks';
}

/** HoDoKu knows a library line by its six colons, and takes a line with six commas for a table's. */
function harmless(label: string, format: TextFormat): string {
  const isTelling = (mark: string): boolean => label.split(mark).length > TELLING_MARKS;
  const text = format === 'library' || isTelling(':') ? label.replace(/: /g, ' - ').replaceAll(':', '-') : label;
  return isTelling(',') ? text.replaceAll(',', ';') : text;
}

/** Only the framed digits, with a dot for each blank. */
export function writeDigits(layout: Layout, values: readonly number[]): string {
  return framed(layout, [...digitLine(values)]).join('\n');
}

/** What sets this puzzle apart from the one that its digits alone would be read as. */
function ruleNames({ rules: { size, boxes, regions, diagonals, cages }, clues }: Grid): string[] {
  const names = [
    !boxes && !regions && defaultBoxShape(size) && 'latin',
    regions && 'jigsaw',
    diagonals && DIAGONAL_NAMES[diagonals],
    cages?.length && 'killer',
    clues && 'sukaku',
  ];
  return names.filter((name) => typeof name === 'string');
}

function cannotHold(format: string, grid: Grid): PuzzleError {
  const { size } = grid.rules;
  const kind = [...(size === CLASSIC.size ? [] : [`${size}x${size}`]), ...ruleNames(grid)].join(', ');
  const message = `${format} cannot hold the rules of this puzzle (${kind}). Write it as grid, pencilmarks or json.`;
  return new PuzzleError('format-cannot-hold', message);
}

function writeLine(grid: Grid): string {
  const { givens, clues } = grid;
  if (clues && layoutOf(grid.rules).isClassic) {
    const places = clues.map((digits, cell) => (givens[cell] ? digitBit(givens[cell]) : digits));
    return places.map((digits) => '123456789'.replace(/./g, (d) => (hasDigit(digits, Number(d)) ? d : '.'))).join('');
  }
  if (ruleNames(grid).length > 0) throw cannotHold('A line', grid);
  return digitLine(givens);
}

/** The form that a person can type: the rules by name, the cells, and letter maps of the regions and cages. */
export function writeCells(grid: Grid, cells: readonly string[]): string {
  const layout = layoutOf(grid.rules);
  const names = ruleNames(grid);
  const regions = grid.rules.regions && layout.boxOf.map((region) => 'ABCDEFGHI'[region ? region.number - 1 : 0]);
  return [
    ...(names.length > 0 ? [`Rules: ${names.join(', ')}`] : []),
    ...framed(layout, cells),
    ...(regions ? ['Regions:', ...plain(layout, regions)] : []),
    ...(layout.cages.length > 0 ? cageLines(layout) : []),
  ].join('\n');
}

function cageLines(layout: Layout): string[] {
  const { length } = CAGE_LETTERS;
  const labelOf = (index: number): string => CAGE_LETTERS[index % length].repeat(1 + Math.floor(index / length));
  const map = layout.cageOf.map((cage) => (cage ? labelOf(cage.index) : ''));
  const sums = layout.cages.map(({ index, sum }) => `${labelOf(index)}=${sum ?? '?'}`);
  return ['Cages:', ...plain(layout, map), 'Sums:', ...inGroups(sums, SUMS_A_LINE).map((line) => line.join(' '))];
}

/** The rows, with each cell padded to the widest of its column. */
function aligned({ size, columns }: Layout, cells: readonly string[]): string[][] {
  const widths = columns.map((column) => Math.max(...column.cells.map((cell) => cells[cell].length)));
  const gap = Math.max(...widths) > 2 ? 1 : 0;
  return inGroups(cells, size).map((row) => row.map((text, column) => (text || '.').padEnd(widths[column] + gap)));
}

function plain(layout: Layout, cells: readonly string[]): string[] {
  return aligned(layout, cells).map((row) => row.join(' ').trimEnd());
}

function framed(layout: Layout, cells: readonly string[]): string[] {
  const { height, width } = layout.boxShape ?? { height: layout.size, width: layout.size };
  const rows = aligned(layout, cells).map((row) => inGroups(row, width).map((box) => ` ${box.join(' ')} `));
  const rule = `+${rows[0].map((box) => '-'.repeat(box.length)).join('+')}+`;
  return [rule, ...inGroups(rows, height).flatMap((band) => [...band.map((row) => `|${row.join('|')}|`), rule])];
}
