// The shapes of a puzzle that takes a line a row.
import { MAX_SIZE } from '../../../grid/digits.ts';
import { orFault, PuzzleError } from '../../../grid/puzzle-error.ts';
import { defaultBoxShape, MIN_SIZE } from '../../../grid/rules.ts';
import { commonest, firstOf, inGroups } from '../../cells.ts';
import { boxMap, checkSize } from '../../rule-parts.ts';
import { type Draft, draftOf } from '../draft.ts';
import { isColumnNumbers, isRow, isSolid, type Line } from '../line.ts';
import { areCells, plainField, squareOfFields } from '../square.ts';
import { drawnJigsaw, hasWanderingBars, unreadBorders } from './borders.ts';
import { digitColumns, isLoose, looseGrid } from './loose.ts';

/** What a block holds, and its first and last lines. */
export type Span = { readonly first: Line; readonly last: Line; readonly draft: Draft };

type Row = { readonly line: Line; readonly fields: readonly string[] };

const isSolidRow = ({ line }: Row): boolean => isSolid(line);
const SEPARATORS = /[\s|,;]+/g;
/** The line under the header of a Markdown table. */
const MARKDOWN_RULE = /^[\s|]*(:?-+:?\s*\|\s*){3,}(:?-+:?\s*)?$/;

/** In the order in which they are tried. */
const SHAPES: readonly ((lines: readonly Line[]) => Span[] | undefined)[] = [
  (lines) => byPlace(lines, (line) => line.form === 'frame' || (isRow(line) && !isColumnNumbers(line)), drawnJigsaw),
  (lines) => byPlace(lines, isLoose, looseGrid),
  byRows,
];

/** The ways to cut rows into cells. Each gives nothing for rows that are not laid out that way. */
const SPLITTERS: readonly ((rows: readonly Line[]) => string[][] | undefined)[] = [
  byDelimiter,
  byPosition,
  (rows) => rows.map(({ body }) => [...body.replace(SEPARATORS, '')]),
  (rows) => rows.map(({ body }) => body.split(SEPARATORS).filter(Boolean)),
];

/** The grids that these lines make, if they make whole ones. */
export function readGrids(lines: readonly Line[]): Span[] | undefined {
  return firstOf(SHAPES, lines);
}

/** One grid, in which every line from its first edge to its last has its place. No row may be left outside. */
function byPlace(lines: readonly Line[], isEdge: (line: Line) => boolean, read: typeof looseGrid): Span[] | undefined {
  const [first, last] = [lines.findIndex(isEdge), lines.findLastIndex(isEdge)];
  const outside = [...lines.slice(0, first), ...lines.slice(last + 1)];
  if (first < 0 || outside.some((line) => isSolid(line) && !isColumnNumbers(line))) return undefined;
  const cells = orFault(() => read(lines.slice(first, last + 1).filter(({ form }) => form !== 'aside')));
  return cells && [{ first: lines[first], last: lines[last], draft: draftOf('grid', cells) }];
}

/** Rows of equal width, perhaps with one line of figures above or below: a title, column numbers, a rating. */
function byRows(lines: readonly Line[]): Span[] | undefined {
  const rule = lines.findIndex(({ text }) => MARKDOWN_RULE.test(text));
  const header = lines[rule - 1] === lines.find(isRow) ? lines[rule - 1] : undefined;
  const rows = lines.filter((line, at) => isRow(line) && !(header && at === rule));
  if (rows.length < MIN_SIZE) return undefined;
  const isMargin = (row: Line, size?: number): boolean => row === header || isColumnNumbers(row, size);
  const trims = [0, 1].flatMap((below) => (isMargin(rows[0]) ? [1, 0] : [0, 1]).map((above) => [above, below]));
  for (const [above, below] of trims) {
    const kept = rows.slice(above, rows.length - below);
    const grids = wholeGrids(kept);
    // A line that could stand in for a row leaves it unclear which one is too many.
    const isSpare = (row: Line): boolean =>
      isMargin(row, grids?.[0].draft.cells?.size) || !wholeGrids(kept.with(0, row));
    if (grids && [...rows.slice(0, above), ...rows.slice(rows.length - below)].every(isSpare)) return grids;
  }
  return undefined;
}

function wholeGrids(lines: readonly Line[]): Span[] | undefined {
  for (const split of splittings(lines)) {
    const rows = withoutMargins(split);
    const size = rows[0].fields.length;
    if (size < MIN_SIZE || size > MAX_SIZE || rows.some(({ fields }) => fields.length !== size)) continue;
    const squares = squaresOf(rows, size);
    if (!squares?.every((square) => areCells(square.flatMap(({ fields }) => fields)))) continue;
    return squares.map((rows) => ({ first: rows[0].line, last: rows[size - 1].line, draft: readSquare(rows) }));
  }
  return undefined;
}

function readSquare(rows: readonly Row[]): Draft {
  const [size, fields, texts] = [rows.length, rows.flatMap((row) => row.fields), rows.map(({ line }) => line.body)];
  // Bars after every second column of a 6x6 or 8x8 draw boxes that stand upright.
  const { height = 0, width = 0 } = defaultBoxShape(size) ?? {};
  const across = commonest(texts.map((text) => text.split(/(?<=\S *)\|(?= *\S)/).length));
  const isUpright = height !== width && across === width;
  const regions = isUpright ? boxMap(size, { height: width, width: height }) : undefined;
  const square = hasWanderingBars(texts, fields)
    ? unreadBorders()
    : orFault(() => ({ ...squareOfFields(fields), regions }));
  return draftOf('grid', square);
}

/** Each way to split the rows, without the faint rows that are drawn unlike the grid's blanks, and so are its frame. */
function* splittings(lines: readonly Line[]): Generator<Row[]> {
  if (!lines.some(isSolid)) return;
  for (const splitter of SPLITTERS) {
    const rows = splitter(lines)?.map((fields, at) => ({ line: lines[at], fields }));
    if (!rows) continue;
    const solid = rows.filter(isSolidRow).map(({ fields }) => fields);
    const [used, width] = [new Set(solid.flat()), commonest(solid.map(({ length }) => length))];
    yield rows.filter((row) => isSolidRow(row) || (row.fields.length === width && used.has(row.fields[0])));
  }
}

/** Spreadsheets, and tables that have a bar after every cell. An empty field is a blank. */
function byDelimiter(rows: readonly Line[]): string[][] | undefined {
  const solid = rows.filter(isSolid).map(({ body }) => body);
  const half = solid.length / 2;
  const divides = (mark: string): boolean => solid.filter((row) => row.split(mark).length > 3).length > half;
  const delimiter = [...'\t;,|'].find(divides);
  const isFramed = delimiter === '|' && solid.every((body) => /^\s*\|.*\|\s*$/.test(body));
  const split = delimiter ? rows.map(({ body }) => body.split(delimiter).map(plainField)) : undefined;
  return isFramed ? split?.map((fields) => fields.slice(1, -1)) : split;
}

/** Boxes with spaces for blanks: a digit's distance from the bar on its left says which column it is in. */
function byPosition(rows: readonly Line[]): string[][] | undefined {
  if (!rows.every(({ body }) => /^[ |1-9]*$/.test(body) && body.includes('|'))) return undefined;
  const isFramed = rows.every(({ body }) => /^ *\|.*\| *$/.test(body));
  const inner = rows.map(({ body }) => (isFramed ? body.split('|').slice(1, -1) : body.split('|')));
  const isTight = inner.every((row) => row.join('').length === MAX_SIZE) && rows.length % MAX_SIZE === 0;
  if (isTight) return inner.map((row) => [...row.join('')].map(plainField));
  // With no bar on its left, the first box is measured from the bar on its right.
  const width = inner[0].length > 2 ? inner[0][1].length : inner[0][0].length + 1;
  const aligned = isFramed ? inner : inner.map((row) => row.with(0, row[0].padStart(width).slice(-width)));
  const offsets = digitColumns(aligned.flat());
  return aligned.map((row) => row.flatMap((box) => offsets.map((offset) => box.charAt(offset).trim())));
}

/** Takes off what stands beside nine columns: row numbers, empty columns of a spreadsheet, or the solution. */
function withoutMargins(rows: readonly Row[]): readonly Row[] {
  const width = rows[0].fields.length;
  if (width <= MAX_SIZE || rows.some(({ fields }) => fields.length !== width)) return rows;
  const from = (at: number): Row[] => rows.map((row) => ({ ...row, fields: row.fields.slice(at, at + MAX_SIZE) }));
  // A column that numbers the rows, or names the grid that each belongs to.
  const isId = ({ fields: [id] }: Row, at: number): boolean => {
    const [first] = rows[at - (at % MAX_SIZE)].fields;
    return id !== '' && (Number(id) === Number(first) + (at % MAX_SIZE) || (id === first && /[^.0]/.test(id)));
  };
  if (width === MAX_SIZE + 1 && rows.every(isId)) return from(1);
  if (rows.every(({ fields }) => /^[1-9]{9}$/.test(fields.slice(MAX_SIZE).join('')))) return from(0);
  const used = rows[0].fields.map((_, column) => rows.some(({ fields }) => fields[column] !== ''));
  const earliest = Math.max(0, used.lastIndexOf(true) + 1 - MAX_SIZE);
  return earliest === Math.min(used.indexOf(true), width - MAX_SIZE) ? from(earliest) : rows;
}

/** Cuts rows into squares, where it is beyond doubt which empty rows belong to them. */
function squaresOf(rows: readonly Row[], size: number): Row[][] | undefined {
  const solid = rows.filter(isSolidRow);
  if (solid.length === size) return [solid];
  // Each square begins and ends on a row with digits, and the empty rows between squares are padding.
  const padded: Row[] = [];
  for (const row of rows) if (isSolidRow(row) || padded.length % size !== 0) padded.push(row);
  const isPadded = padded.length % size === 0 && padded.every((row, at) => at % size < size - 1 || isSolidRow(row));
  if (isPadded) return inGroups(padded, size);
  return rows.length % size === 0 ? inGroups(rows, size) : undefined;
}

/** Why rows make no grid, going by the way of splitting them that comes nearest. */
export function gridFault(lines: readonly Line[]): PuzzleError {
  const tries = [...splittings(lines)].map((rows) => {
    const widths = rows.map(({ fields }) => fields.length);
    const usual = commonest(widths) ?? 0;
    const isFair = usual >= MIN_SIZE && !rows.some(({ fields }) => /\s/.test(fields.join('')));
    const bonus = usual === MAX_SIZE ? lines.length : Number(usual === rows.length);
    return { rows, widths, usual, score: (isFair ? widths.filter((width) => width === usual).length : 0) + bonus };
  });
  const { rows, widths, usual } = tries.reduce((best, next) => (next.score > best.score ? next : best));
  const size = rows.length === MAX_SIZE || usual < MIN_SIZE || usual > MAX_SIZE ? MAX_SIZE : usual;
  const ragged = [...widths.keys()].filter((at) => widths[at] !== size);
  const tooLarge = usual > MAX_SIZE && usual === rows.length && rows[0].fields[0] && orFault(() => checkSize(usual));
  if (tooLarge instanceof PuzzleError) return tooLarge;
  const hasEmpty = !rows.every(isSolidRow) || rows.every(({ fields }) => fields.length > size && fields.includes(''));
  const lost = ragged.length > 0 ? 'columns' : 'rows';
  const advice = hasEmpty ? ` It is unclear which of the empty ${lost} belong to it.` : '';
  if (ragged.length === 0) {
    const { fault } = rows.length % size === 0 ? readSquare(rows.slice(0, size)) : {};
    const message = `The grid has ${rows.length} rows of ${size} cells where ${size} rows are needed.${advice}`;
    return fault || new PuzzleError('row-count', message, { found: rows.length });
  }
  const told = ragged.slice(0, 3).map((at) => `row ${at + 1} has ${widths[at]}`);
  if (ragged.length > told.length) told.push(`${ragged.length - told.length} more differ`);
  const found = new Set(widths).size === 1 ? `each has ${usual}` : told.join(' and ');
  const message = `Each row of the grid needs ${size} cells, but ${found}.${usual > size ? advice : ''}`;
  return new PuzzleError('row-length', message, { rows: ragged.map((at) => at + 1) });
}
