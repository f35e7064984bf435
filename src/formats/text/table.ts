import { MAX_SIZE } from '../../grid/digits.ts';
import { orFault, type PuzzleError } from '../../grid/puzzle-error.ts';
import { type BoxShape, defaultBoxShape, MIN_SIZE } from '../../grid/rules.ts';
import { checkBars, drawnJigsaw } from './borders.ts';
import { areCells, type Cells, readFields, readSquare } from './fields.ts';
import type { Line } from './line.ts';
import { isLoose, looseFields } from './loose.ts';
import type { Row } from './rows.ts';
import { boxesAcross, type SplitRow, splittings } from './splitters.ts';

/** One square of cells, or what is wrong with it. */
export interface Table {
  readonly line: number;
  readonly lastLine: number;
  readonly cells: Cells | PuzzleError;
}

const COLUMN_NUMBERS = /^0?1234?5?6?7?8?9?$/;
/** The line under the header of a Markdown table. */
const MARKDOWN_RULE = /^[\s|]*(:?-+:?\s*\|\s*){3,}(:?-+:?\s*)?$/;
/** How many rows to leave out above and below: a title of figures, column numbers, a rating. */
const TRIMS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

export function rowsIn(lines: readonly Line[]): Row[] {
  return lines.flatMap((line) => (line.kind === 'row' ? line.row : []));
}

export function isColumnNumbers({ text }: Row, size = MIN_SIZE): boolean {
  const figures = text.replace(/[\s|,;#\\/a-w]/gi, '');
  return figures.length >= size && COLUMN_NUMBERS.test(figures);
}

/** The grids that these lines make, if they make whole ones. */
export function tablesOf(lines: readonly Line[]): Table[] | undefined {
  return byPlace(lines, isDrawn, readDrawn) ?? byPlace(lines, isLoose, readLoose) ?? byRows(lines);
}

function isDrawn(line: Line): boolean {
  return line.kind === 'frame' || (line.kind === 'row' && !isColumnNumbers(line.row));
}

function readDrawn(span: readonly Line[]): Cells | undefined {
  const drawn = span.filter(({ kind }) => kind !== 'gap');
  const top = Math.max(0, drawn.findIndex(({ kind }) => kind !== 'frame') - 1);
  return drawnJigsaw(drawn.slice(top).map(({ text }) => text));
}

function readLoose(span: readonly Line[]): Cells | undefined {
  const isHeaded = span[0]?.kind === 'row' && isColumnNumbers(span[0].row, span.length - 1);
  const fields = (isHeaded ? looseFields(span.slice(1)) : undefined) ?? looseFields(span);
  return fields && readSquare(fields);
}

/** One grid, in which every line from its first edge to its last has its place. No row may be left outside. */
function byPlace(
  lines: readonly Line[],
  isEdge: (line: Line) => boolean,
  read: (span: Line[]) => Cells | undefined,
): Table[] | undefined {
  const [first, last] = [lines.findIndex(isEdge), lines.findLastIndex(isEdge)];
  const outside = rowsIn([...lines.slice(0, first), ...lines.slice(last + 1)]);
  if (first < 0 || !outside.every((row) => row.isDoubtful || isColumnNumbers(row))) return undefined;
  const cells = orFault(() => read(lines.slice(first, last + 1).filter(({ kind }) => kind !== 'aside')));
  return cells && [{ line: lines[first].line, lastLine: lines[last].line, cells }];
}

function byRows(lines: readonly Line[]): Table[] | undefined {
  const all = rowsIn(lines);
  const rule = lines.findIndex(({ text }) => MARKDOWN_RULE.test(text));
  const header = rule > 0 && lines[rule - 1].line === all[0]?.line ? all[0] : undefined;
  const rows = header ? all.filter(({ line }) => line !== lines[rule].line) : all;
  if (rows.length < MIN_SIZE) return undefined;
  const isMargin = (row: Row, size?: number): boolean => row === header || isColumnNumbers(row, size);
  for (const [above, below] of isMargin(rows[0]) ? TRIMS.toSorted((a, b) => b[0] - a[0]) : TRIMS) {
    const kept = rows.slice(above, rows.length - below);
    const tables = wholeTables(kept);
    if (!tables) continue;
    const size = 'size' in tables[0].cells ? tables[0].cells.size : undefined;
    // A line that could stand in for a row leaves it unclear which one is too many.
    const left = [...rows.slice(0, above), ...rows.slice(rows.length - below)];
    if (left.every((row) => isMargin(row, size) || !wholeTables(kept.with(0, row)))) return tables;
  }
  return undefined;
}

function wholeTables(rows: readonly Row[]): Table[] | undefined {
  for (const split of splittings(rows)) {
    const trimmed = withoutMargins(split);
    const size = trimmed[0].fields.length;
    if (size < MIN_SIZE || size > MAX_SIZE || trimmed.some(({ fields }) => fields.length !== size)) continue;
    const squares = squaresOf(trimmed, size);
    const grids = squares?.map((square) => square.flatMap(({ fields }) => fields));
    if (!squares || !grids?.every(areCells)) continue;
    const read = (square: readonly Row[], fields: readonly string[]): Cells => {
      checkBars(square, fields);
      return { ...readFields(fields, size), boxShape: drawnBoxes(square, size) };
    };
    return squares.map((square, index) => ({
      line: square[0].line,
      lastLine: square[size - 1].line,
      cells: orFault(() => read(square, grids[index])),
    }));
  }
  return undefined;
}

/** Takes off what stands beside nine columns: row numbers, empty columns of a spreadsheet, or the solution. */
function withoutMargins(rows: readonly SplitRow[]): readonly SplitRow[] {
  const width = rows[0].fields.length;
  if (width <= MAX_SIZE || rows.some(({ fields }) => fields.length !== width)) return rows;
  const from = (start: number): SplitRow[] =>
    rows.map((row) => ({ ...row, fields: row.fields.slice(start, start + MAX_SIZE) }));
  if (width === MAX_SIZE + 1 && areIds(rows.map(({ fields }) => fields[0]))) return from(1);
  const isSolved = ({ fields }: SplitRow): boolean => /^[1-9]{9}$/.test(fields.slice(MAX_SIZE).join(''));
  if (width >= 2 * MAX_SIZE && rows.every(isSolved)) return from(0);
  const used = rows[0].fields.map((_, column) => rows.some(({ fields }) => fields[column] !== ''));
  const [first, last] = [used.indexOf(true), used.lastIndexOf(true)];
  const [earliest, latest] = [Math.max(0, last + 1 - MAX_SIZE), Math.min(first, width - MAX_SIZE)];
  return earliest === latest ? from(earliest) : rows;
}

/** Whether a column numbers the rows, or names the grid that each belongs to. */
function areIds(column: readonly string[]): boolean {
  return column.every((field, at) => {
    const first = column[at - (at % MAX_SIZE)];
    return (
      field !== '' && (Number(field) === Number(first) + (at % MAX_SIZE) || (field === first && /[^.0]/.test(field)))
    );
  });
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
