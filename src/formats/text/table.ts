import { MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { type BoxShape, defaultBoxShape, MIN_SIZE } from '../../grid/rules.ts';
import { commonest } from '../cells.ts';
import { quoted } from '../printable.ts';
import { orFault } from '../reading.ts';
import { checkSize } from '../rule-parts.ts';
import { areCells, type Cells, marksIn, readFields } from './fields.ts';
import type { Row } from './rows.ts';
import { boxesAcross, SPLITTERS } from './splitters.ts';

/** One square of cells, or what is wrong with it. */
export interface Table {
  readonly line: number;
  readonly cells: Cells | PuzzleError;
  readonly title?: string;
}

interface SplitRow extends Row {
  readonly fields: readonly string[];
}

const COLUMN_NUMBERS = /^(0?1234|01234)5?6?7?8?9?$/;

/** The grids that these rows make, if they make whole ones. */
export function tablesOf(rows: readonly Row[]): Table[] | undefined {
  const whole = wholeTables(rows);
  const below = whole ? undefined : wholeTables(rows.slice(1));
  if (!below) return whole;
  const [first, , ...rest] = rows;
  if (COLUMN_NUMBERS.test(first.text.replace(/[\s|,;]/g, ''))) return below;
  // A first line that could not stand in for a row is a title made of figures.
  return wholeTables([first, ...rest]) ? undefined : below.with(0, { ...below[0], title: first.text });
}

function wholeTables(rows: readonly Row[]): Table[] | undefined {
  for (const split of splittings(rows)) {
    const trimmed = withoutMargins(split);
    const size = trimmed[0].fields.length;
    if (size < MIN_SIZE || size > MAX_SIZE || trimmed.some(({ fields }) => fields.length !== size)) continue;
    const squares = squaresOf(trimmed, size);
    const grids = squares?.map((square) => square.flatMap(({ fields }) => fields));
    if (!squares || !grids?.every(areCells)) continue;
    const boxShape = drawnBoxes(rows, size);
    const read = (index: number): Cells => ({ ...readFields(grids[index], size), boxShape });
    return squares.map((square, index) => ({ line: square[0].line, cells: orFault(() => read(index)) }));
  }
  return undefined;
}

/** Each way to split the rows, without the empty rows that are drawn unlike the grid's blanks, and so are rules. */
function* splittings(rows: readonly Row[]): Generator<SplitRow[]> {
  if (rows.every(({ isDoubtful }) => isDoubtful)) return;
  for (const splitter of SPLITTERS) {
    const split = splitter(rows)?.map((fields, index) => ({ ...rows[index], fields }));
    if (!split) continue;
    const solid = split.filter(({ isDoubtful }) => !isDoubtful);
    const used = new Set(solid.flatMap(({ fields }) => fields));
    const width = commonest(solid.map(({ fields }) => fields.length));
    yield split.filter(({ isDoubtful, fields }) => !isDoubtful || (fields.length === width && used.has(fields[0])));
  }
}

/** Takes off what stands beside nine columns: row numbers, empty columns of a spreadsheet, or the solution. */
function withoutMargins(rows: readonly SplitRow[]): readonly SplitRow[] {
  const width = rows[0].fields.length;
  if (width <= MAX_SIZE || rows.some(({ fields }) => fields.length !== width)) return rows;
  const from = (start: number): SplitRow[] =>
    rows.map((row) => ({ ...row, fields: row.fields.slice(start, start + MAX_SIZE) }));
  const numbers = rows.map(({ fields }) => fields[0]).join('');
  if (width === MAX_SIZE + 1 && /^(123456789|012345678)+$/.test(numbers)) return from(1);
  const isSolved = ({ fields }: SplitRow): boolean => /^[1-9]{9}$/.test(fields.slice(MAX_SIZE).join(''));
  if (width >= 2 * MAX_SIZE && rows.every(isSolved)) return from(0);
  const used = rows[0].fields.map((_, column) => rows.some(({ fields }) => fields[column] !== ''));
  const [first, last] = [used.indexOf(true), used.lastIndexOf(true)];
  const [earliest, latest] = [Math.max(0, last + 1 - MAX_SIZE), Math.min(first, width - MAX_SIZE)];
  return earliest === latest ? from(earliest) : rows;
}

/** Cuts rows into squares, where it is beyond doubt which empty rows belong to them. */
function squaresOf(rows: readonly SplitRow[], size: number): SplitRow[][] | undefined {
  const cut = (kept: readonly SplitRow[]): SplitRow[][] =>
    Array.from({ length: kept.length / size }, (_, index) => kept.slice(index * size, (index + 1) * size));
  const solid = rows.filter(({ isDoubtful }) => !isDoubtful);
  if (solid.length === size) return [solid];
  // Each square begins and ends on a row with digits, and the empty rows between squares are padding.
  const padded: SplitRow[] = [];
  for (const row of rows) if (!row.isDoubtful || padded.length % size !== 0) padded.push(row);
  if (padded.length % size === 0 && cut(padded).every((square) => !square[size - 1].isDoubtful)) return cut(padded);
  return rows.length % size === 0 ? cut(rows) : undefined;
}

/** Bars after every second column of a 6x6 or 8x8 draw boxes that stand upright. */
function drawnBoxes(rows: readonly Row[], size: number): BoxShape | undefined {
  const usual = defaultBoxShape(size);
  if (!usual || usual.height === usual.width || boxesAcross(rows) !== usual.width) return undefined;
  return { height: usual.width, width: usual.height };
}

/** Why rows make no grid, going by the way of splitting them that comes nearest. */
export function tableFault(rows: readonly Row[]): PuzzleError {
  const tries = [...splittings(rows)].map((split) => {
    const widths = split.map(({ fields }) => fields.length);
    const usual = commonest(widths) ?? 0;
    const isFair = usual >= MIN_SIZE && split.every(({ fields }) => fields.every((field) => !/\s/.test(field)));
    const bonus = usual === MAX_SIZE ? rows.length : Number(usual === split.length);
    const score = (isFair ? widths.filter((width) => width === usual).length : 0) + bonus;
    return { split, usual, score };
  });
  const { split, usual } = tries.reduce((best, next) => (next.score > best.score ? next : best));
  const tooLarge = usual === split.length && split.some(({ fields }) => fields[0]) && orFault(() => checkSize(usual));
  if (usual > MAX_SIZE && tooLarge instanceof PuzzleError) return tooLarge;
  const size = split.length === MAX_SIZE || usual < MIN_SIZE || usual > MAX_SIZE ? MAX_SIZE : usual;
  return raggedFault(split, size) ?? countFault(split, size) ?? fieldFault(split);
}

function raggedFault(rows: readonly SplitRow[], size: number): PuzzleError | undefined {
  const ragged = rows.flatMap(({ fields }, index) =>
    fields.length === size ? [] : [{ row: index + 1, found: fields.length }],
  );
  if (ragged.length === 0) return undefined;
  const told = ragged.slice(0, 3).map(({ row, found }) => `row ${row} has ${found}`);
  const isEven = ragged.length === rows.length && ragged.every(({ found }) => found === ragged[0].found);
  const rest = ragged.length > told.length ? `, and ${ragged.length - told.length} more differ` : '';
  const hasMargin = rows.every(({ fields }) => fields.length > size && fields.includes(''));
  const advice = hasMargin ? ' It is unclear which of the empty columns belong to the grid.' : '';
  const found = isEven ? `each has ${ragged[0].found}` : `${told.join(' and ')}${rest}`;
  const message = `Each row needs ${size} cells, but ${found}.${advice}`;
  return new PuzzleError('row-length', message, { rows: ragged.map(({ row }) => row) });
}

function countFault(rows: readonly SplitRow[], size: number): PuzzleError | undefined {
  if (rows.length % size === 0) return undefined;
  const advice = rows.some(({ isDoubtful }) => isDoubtful)
    ? ' It is unclear which of the empty rows belong to it.'
    : '';
  const message = `The grid has ${rows.length} rows of ${size} cells where ${size} rows are needed.${advice}`;
  return new PuzzleError('row-count', message, { found: rows.length });
}

function fieldFault(rows: readonly SplitRow[]): PuzzleError {
  const long = rows.flatMap(({ fields }, row) =>
    fields.flatMap((field, column) => (field.length > 1 ? [{ field, cell: `r${row + 1}c${column + 1}` }] : [])),
  );
  const { field, cell } = long.find(({ field }) => !marksIn(field)) ?? long[0];
  const message = `${cell} holds ${quoted(field)}, which is not one digit, a blank or a cell of a pencil-mark grid.`;
  return new PuzzleError('unexpected-character', message, { cells: [cell] });
}
