import { MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { BLANKS, commonest } from '../cells.ts';
import { ROUNDED } from './cell-line.ts';
import { areCells, isSukakuCell, marksIn } from './fields.ts';

/** The first line of a table that has a puzzle a record. */
export interface Header {
  readonly delimiter: string;
  readonly puzzle: number;
  /** -1 if no column names the puzzles. */
  readonly label: number;
  /** -1 if no column names their rules. */
  readonly rules: number;
  readonly width: number;
}

/** A line that holds a whole puzzle, or was meant to. */
export interface PuzzleRecord {
  /** A character a cell, or a field a cell. */
  readonly cells: string | readonly string[];
  readonly label?: string;
  /** As a `Rules:` line would name them. */
  readonly rules?: string;
  readonly fault?: PuzzleError;
}

const CELLS = MAX_SIZE ** 2;
const PLAIN_LINE = /^[\d.]{81}$/;
const WORDS = /[^\s,;|#:"'“”‘’=/&()[\]{}]{16,}/g;
const NOT_CELLS = new RegExp(`[^1-9${BLANKS}]`, 'g');
const SPREAD_OUT = new RegExp(`^[\\s,;|/"'()[\\]{}1-9${BLANKS}]+$`);
const PUZZLE_COLUMNS = [
  /^(puzzles?|quiz(zes)?)([ _]?(string|text|line|grid))?$/,
  /^(sudoku|grid|board|question|problem|givens)s?$/,
];
const LABEL_COLUMNS = [/^label$/, /^(name|title)$/, /^(puzzle[ _]?)?id$/];
const RULES_COLUMNS = [/^(rules?|variant)$/];
/** Longer than any number or name that is likely to stand beside a puzzle. */
const LONG_RUN = 50;

export function isPlainLine(line: string): boolean {
  return PLAIN_LINE.test(line);
}

/** The delimiter that a record uses most, outside its quoted fields. */
export function delimiterOf(line: string): string | undefined {
  const bare = line.replace(/"[^"]*"/g, '');
  return bare.includes('\t') ? '\t' : commonest(bare.match(/[,;]/g) ?? bare.match(/\|/g) ?? []);
}

export function headerOf(line: string): Header | undefined {
  const delimiter = delimiterOf(line);
  if (!delimiter) return undefined;
  const names = line.split(delimiter).map((name) => name.replace(/["#]/g, '').trim().toLowerCase());
  const column = (patterns: RegExp[]): number =>
    patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((index) => index >= 0) ?? -1;
  const puzzle = column(PUZZLE_COLUMNS);
  if (puzzle < 0 || names.filter(Boolean).length < 2 || hasCellRun(line)) return undefined;
  return { delimiter, puzzle, label: column(LABEL_COLUMNS), rules: column(RULES_COLUMNS), width: names.length };
}

function isComplete(run: string): boolean {
  return /^[1-9]+$/.test(run);
}

/** The words that are mostly cells. A short one counts only where no long one is, and if it cannot be a mere number. */
function cellRuns(text: string): string[] {
  const strays = (word: string): number => word.match(NOT_CELLS)?.length ?? 0;
  const words = [...(text.match(WORDS) ?? [])].filter((word) => /\d|^\.+$/.test(word) || /^[_*x]{81}$/i.test(word));
  const long = words.filter((word) => word.length >= LONG_RUN && strays(word) <= word.length / 4);
  if (long.length > 0) return long;
  const isPuzzle = (word: string): boolean =>
    text.trimStart().startsWith(word) || Number.isInteger(Math.sqrt(word.length));
  return words.filter((word) => strays(word) <= 1 && isPuzzle(word));
}

export function hasCellRun(text: string): boolean {
  return cellRuns(text).length > 0;
}

/** The first run that has blanks: a solution may stand on either side of its puzzle. */
function puzzleRun(text: string, runs: readonly string[]): string | undefined {
  const open = runs.find((run) => !isComplete(run));
  return open ?? ROUNDED.exec(text)?.[0] ?? runs[0];
}

/** A solution or a later state may stand beside a puzzle, but another puzzle would be lost. */
function crowdingFault(run: string, runs: readonly string[]): PuzzleError | undefined {
  const holds = (later: string, earlier: string): boolean =>
    [...earlier].every((cell, at) => !isComplete(cell) || cell === later[at]);
  const isAnother = (other: string): boolean =>
    other.length === run.length && !isComplete(other) && !holds(other, run) && !holds(run, other);
  if (run.length < LONG_RUN || !runs.some((other) => other !== run && isAnother(other))) return undefined;
  return new PuzzleError('several-puzzles', 'The line holds more than one puzzle. Give each a line of its own.');
}

/** Finds the puzzle in a line, with whatever stands beside it as its label. */
export function findRecord(text: string, header: Header | undefined): PuzzleRecord | undefined {
  const runs = cellRuns(text);
  const run = puzzleRun(text, runs);
  const spread = run && run.length >= CELLS ? undefined : spreadRecord(text, run !== undefined);
  if (spread || run === undefined) return spread;
  if (header && text.includes(header.delimiter) && !run.includes(header.delimiter)) {
    return recordOfFields(text.split(header.delimiter), header);
  }
  const start = text.indexOf(run);
  const delimiter = /^ ?([,;])/.exec(text.slice(start + run.length))?.[1] ?? /[,;]$/.exec(text.slice(0, start))?.[0];
  if (delimiter && !run.includes(delimiter)) return recordOfFields(text.split(delimiter), undefined);
  const beside = [run, ...runs].reduce((rest, other) => rest.replace(other, '\n'), text).split('\n');
  return { cells: run, label: beside.map(withoutJoints).filter(Boolean).join(' '), fault: crowdingFault(run, runs) };
}

/** Without the marks that join a label to its puzzle. */
function withoutJoints(text: string): string {
  const isJoint = (character: string): boolean => /[\s#:|,;"'“”‘’/[\]]/.test(character);
  // A spreadsheet keeps leading zeros in ="00…".
  const characters = [...text.replace(/^\s*([-–—]\s|="$)/, '')];
  const first = characters.findIndex((character) => !isJoint(character));
  if (first < 0) return '';
  const last = characters.findLastIndex((character) => !/[\s#:|,;]/.test(character));
  const opening = /["'“‘[]/.test(characters[first - 1] ?? '') ? 1 : 0;
  return characters.slice(first - opening, last + 1).join('');
}

export function recordOfFields(
  fields: readonly string[],
  header: Header | undefined,
): PuzzleRecord & { cells: string } {
  const text = fields.join(' ; ');
  const runs = fields.map((field) => puzzleRun(field, cellRuns(field)));
  const found = puzzleRun(text, cellRuns(text)) ?? runs.find(Boolean) ?? '';
  if (header) {
    // A record whose puzzle is gone, or has slipped into another column, must not be read as its solution.
    const named = runs[header.puzzle];
    const other = isComplete(found) ? (named ?? fields[header.puzzle]?.trim() ?? found) : found;
    return {
      cells: named && !isComplete(named) ? named : other,
      label: fields[header.label],
      rules: fields[header.rules]?.trim() || undefined,
    };
  }
  const others = fields.filter((field, index) => !runs[index] && field.trim() !== '');
  const label = others.find((field) => /^\s*\p{L}/u.test(field)) ?? others.join(' ');
  return {
    cells: found,
    label,
    fault: crowdingFault(
      found,
      runs.filter((run) => run !== undefined),
    ),
  };
}

/** A whole puzzle on one line with separators between its cells or its rows. */
function spreadRecord(text: string, hasRun: boolean): PuzzleRecord | undefined {
  const comment = text.search(/#/);
  const body = comment < 0 ? text : text.slice(0, comment);
  if (!SPREAD_OUT.test(body)) return undefined;
  const label = comment < 0 ? undefined : text.slice(comment + 1);
  const delimited = body.split(/[,;\t]/).map((field) => field.replace(/[\s"'[\]{}()]/g, ''));
  const fields: string[] = body.match(/[^\s,;|/"'()[\]{}]+/g) ?? [];
  for (const cells of [delimited, fields]) if (cells.length === CELLS && areCells(cells)) return { cells, label };

  const cells = fields.join('');
  const isRowOfMarks = fields.length <= MAX_SIZE + 1 && fields.every(isMarksInOrder);
  if (isRowOfMarks || !/[\d.]/.test(cells)) return undefined;
  // Uneven pieces that happen to add up are a short puzzle and its label, or rows of the wrong lengths.
  const isEven = fields.every((field) => field.length === fields[0].length);
  const isWhole = cells.length === CELLS || cells.length === CELLS * MAX_SIZE;
  if (isWhole) return isEven ? { cells, label } : undefined;
  const isSquare = isEven && fields.length > 3 && fields[0].length === fields.length;
  const isDamaged = !hasRun && (fields.length > 2 * MAX_SIZE + 2 || (cells.length >= LONG_RUN && /[.0_]/.test(cells)));
  if (isSquare && /[.0_]/.test(cells)) return { cells, label };
  // A count that happens to be square must not make a smaller puzzle of it.
  return isDamaged && !Number.isInteger(Math.sqrt(cells.length)) ? { cells, label } : undefined;
}

function isMarksInOrder(field: string): boolean {
  const marks = marksIn(field);
  if (isSukakuCell(field)) return marks !== undefined;
  return (
    field === '.' || (marks !== undefined && field.length <= marks.length + 2 && /^1?2?3?4?5?6?7?8?9?$/.test(marks))
  );
}
