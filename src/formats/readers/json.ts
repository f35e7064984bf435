import { cellName } from '../../grid/cell-names.ts';
import type { Grid } from '../../grid/grid.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { cellCountFault } from '../cells.ts';
import type { Passage } from '../detect.ts';
import { quoted } from '../printable.ts';
import { fromPuzzleObject, isObject, ruleTextOf } from '../puzzle-object.ts';
import { attempt, checked, type Place, type Reading, type ReadOptions, readingOf } from '../reading.ts';
import { checkSize } from '../rule-parts.ts';
import { checkProse, checkRuleText } from '../rule-text.ts';
import { readCellLine } from '../text/cell-line.ts';
import { cleaned } from '../text/clean.ts';
import { gridOfDraft } from '../text/draft.ts';
import { areCells, type Cells, readFields } from '../text/fields.ts';
import { checkFPuzzles, fromFPuzzles, isFPuzzles } from './fpuzzles.ts';
import { parseJson } from './json-text.ts';

/** Where other programs' objects keep the givens. */
const GIVENS_FIELDS = ['puzzle', 'grid', 'board', 'quiz', 'quizzes', 'sudoku'];
/** Those of a 25x25, which is refused for its size. */
const MOST_CELLS = 625;
const LABEL_FIELDS = ['label', 'title', 'name', 'id'];
const PROSE_FIELDS = [...LABEL_FIELDS, 'description', 'instructions', 'comment', 'note', 'notes'];

/** Our own object, an f-puzzles object, rows or cells in arrays, or a list of any of these. */
export function* readJson({ text, line, label }: Passage, options: ReadOptions): Generator<Reading> {
  const value = parseJson(text);
  const whole = isObject(value) && Array.isArray(value.puzzles) ? value.puzzles : value;
  if (!Array.isArray(whole) || !isPuzzleList(whole)) {
    yield readItem(whole, { line, label }, options);
    return;
  }
  if (whole.length === 0) throw new PuzzleError('empty-input', 'The list is empty: it holds no puzzle.');
  const sharedRules = isObject(value) ? ruleTextOf(value) : '';
  let verdict: string | PuzzleError | undefined;
  for (const [index, item] of whole.entries()) {
    const reading = checked(readItem(item, { line }, options), ({ rules }) => {
      // The list's own rule text is held against its first puzzle, and stands for all.
      verdict ??= orFault(() => checkRuleText(sharedRules, rules) ?? '');
      if (verdict instanceof PuzzleError) throw verdict;
      return verdict;
    });
    yield reading.error ? readingOf(reading, numbered(reading.error, index)) : reading;
  }
}

function readItem(item: unknown, { line, label }: Place, options: ReadOptions): Reading {
  const reading = attempt({ line, label: labelOf(item) ?? label }, () => gridOf(item, options));
  if (!isObject(item)) return reading;
  return checked(reading, (grid) => {
    if (isFPuzzles(item)) return checkFPuzzles(item, grid);
    const prose = PROSE_FIELDS.flatMap((field) => (typeof item[field] === 'string' ? item[field] : [])).join('\n');
    return (
      // A `type` that names no rule is more likely a grade.
      checkRuleText(ruleTextOf({ ...item, type: undefined }), grid.rules) ??
      checkProse(prose, grid.rules, 'Only a field such as "diagonals" or "cages" sets it.')
    );
  });
}

function numbered({ code, message, details }: PuzzleError, index: number): PuzzleError {
  return new PuzzleError(code, `Puzzle ${index + 1} of the list: ${message}`, { ...details, item: index + 1 });
}

/** Whether the items are puzzles, rather than the rows or cells of one. */
function isPuzzleList(items: readonly unknown[]): boolean {
  const isPuzzle = (item: unknown): boolean => {
    if (typeof item === 'string') return item.replace(/\s/g, '').length >= 16;
    return Array.isArray(item) ? item.length > 25 || item.some(Array.isArray) : isObject(item);
  };
  return items.length === 0 || items.some(isPuzzle);
}

function labelOf(value: unknown): string | undefined {
  const labels = isObject(value) ? LABEL_FIELDS.map((field) => value[field]) : [];
  return labels.find((label) => (typeof label === 'string' && label !== '') || typeof label === 'number')?.toString();
}

function gridOf(value: unknown, options: ReadOptions): Grid {
  if (!isObject(value)) return gridOfDraft({ line: 1, cells: cellsOf(value) }, options);
  if (isFPuzzles(value)) return fromFPuzzles(value);
  if (isObject(value.start)) return fromPuzzleObject(value.start);
  const field = ['givens', ...GIVENS_FIELDS].find((name) => value[name] != null);
  if (!field || (field === 'givens' && typeof value.givens === 'string')) return fromPuzzleObject(value);
  if (isObject(value[field])) return gridOf(value[field], options);
  // The object's other fields may state rules, and are checked as those of our own are.
  const cells = cellsOf(value[field]);
  const grid = fromPuzzleObject({ size: cells.size, ...value, givens: cells.digits.join('') });
  const { boxes, regions, diagonals, cages } = grid.rules;
  const saysMore = !boxes || regions || diagonals || cages || value.placed || value.candidates;
  return saysMore ? grid : gridOfDraft({ line: 1, cells }, options);
}

function cellsOf(value: unknown): Cells {
  if (typeof value === 'string') return readCellLine(cellsIn(cleaned(value), 81));
  if (!Array.isArray(value))
    throw new PuzzleError('invalid-field', 'A puzzle in JSON is an object, a string or an array.');
  if (value.length > MOST_CELLS) throw cellCountFault(value.length, 81);
  const isFlat = value.length > 12 && !value.some(Array.isArray);
  const fields = (isFlat ? value : squareOf(value)).map(fieldOf);
  const size = Math.sqrt(fields.length);
  if (!Number.isInteger(size)) throw cellCountFault(fields.length, 81);
  checkSize(size);
  if (isFlat && fields.every((field) => field.length <= 1))
    return readCellLine(fields.map((field) => field || '.').join(''));
  if (areCells(fields)) return readFields(fields, size);
  const cell = fields.findIndex((field) => field.length > 1);
  const name = cellName(cell, size);
  const message = `${name} holds ${quoted(fields[cell])}, which is neither a digit nor a blank.`;
  throw new PuzzleError('unexpected-character', message, { cells: [name] });
}

/** Spaces are blanks where that gives the count of cells, and otherwise only set cells apart. */
function cellsIn(text: string, count: number): string {
  return text.length === count && /^[1-9 ]+$/.test(text) ? text.replaceAll(' ', '.') : text.replace(/\s/g, '');
}

function squareOf(items: readonly unknown[]): unknown[] {
  const rows = items.map((row): unknown[] =>
    typeof row === 'string' ? [...cellsIn(row, items.length)] : [row].flat(),
  );
  const isEven = rows.every((row) => row.length === rows[0].length);
  if (isEven && rows[0]?.length !== rows.length) {
    const message = `The array has ${rows.length} rows of ${rows[0]?.length ?? 0} cells, but a grid is square.`;
    throw new PuzzleError('row-count', message, { found: rows.length });
  }
  const ragged = rows.findIndex((row) => row.length !== rows.length);
  if (ragged < 0) return rows.flat();
  const message = `Row ${ragged + 1} has ${rows[ragged].length} cells where ${rows.length} are needed.`;
  throw new PuzzleError('row-length', message, { rows: [ragged + 1] });
}

function fieldOf(cell: unknown): string {
  if (cell === null || cell === 0) return '';
  return typeof cell === 'string' ? cleaned(cell).trim() : JSON.stringify(cell);
}
