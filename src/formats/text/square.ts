import { cellName } from '../../grid/cell-names.ts';
import { type Digits, MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { MIN_SIZE } from '../../grid/rules.ts';
import { CELLS, cellCountFault, isBlank, readCells, readMarks, singlesOf } from '../cells.ts';
import { quoted } from '../printable.ts';
import { checkSize } from '../rule-parts.ts';

/** The cells of one grid as text shows them, before it is known what part of a puzzle they are. */
export interface Square {
  readonly size: number;
  /** The digit of each cell that shows just one, or 0. */
  readonly digits: readonly number[];
  /** The digits that are marked as entered. */
  readonly entries?: readonly number[];
  readonly marks?: readonly Digits[];
  /** The pencil marks are clues. */
  readonly isSukaku?: boolean;
  /** The region of each cell, where bars or borders draw other than the usual boxes. */
  readonly regions?: readonly number[];
}

/** What a spreadsheet leaves of a puzzle that it took for a number. */
export const ROUNDED: RegExp = /(?<![\w.])\d([.,]\d+)?e\+?([67]\d|80)\b/i;
/** A cell of a Sukaku: place d holds digit d if it is a candidate. */
export const PLACES: RegExp = /^[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]$/;
/** What forums put around candidates to draw attention to them. A flagged candidate is still there. */
const FLAGS = /[a-zA-Z*#@^+~&$%'"<>()[\]{}-]/g;
const ENTRY = /^[u+][1-9]$/;
const SUKAKU_LENGTH = MAX_SIZE ** 3;

/** The candidates that a field shows, if it can be a cell of pencil marks. */
export function marksIn(field: string): string | undefined {
  const marks = PLACES.test(field) ? field.replace(/[.0]/g, '') : field.replace(FLAGS, '');
  return /^[1-9]+$/.test(marks) && new Set(marks).size === marks.length ? marks : undefined;
}

/** Two digits that touch among many blanks are a slip in a grid of givens, and must not pass for pencil marks. */
export function areCells(fields: readonly string[]): boolean {
  const long = fields.filter((field) => field.length > 1);
  const isMarked = long.length > fields.filter(isBlank).length || long.every((field) => ENTRY.test(field));
  return isMarked && long.every(marksIn);
}

/** A field of a table as the cell that it means. A column with blanks in it comes out of some programs as 5.0. */
export function plainField(field: string): string {
  const text = (field.length < 2 ? field : field.replace(/["']/g, '')).trim();
  return text.length < 2 ? text : text.replace(/(?<=^\d)([.,]0+)?(e\+0+)?$/i, '');
}

/** Reads a square number of fields, a cell each, or throws a PuzzleError. */
export function squareOfFields(fields: readonly string[]): Square {
  const size = Math.sqrt(fields.length);
  // Some programs write a blank as -1. Only among pencil marks is that a flagged candidate.
  if (fields.every((field) => field.length <= 1 || field === '-1')) {
    const blank = fields.find((field) => field !== '' && isBlank(field)) ?? '.';
    return { size, digits: readCells(fields.map((field) => (field.length === 1 ? field : blank)).join(''), size) };
  }
  if (!areCells(fields)) {
    const long = [...fields.keys()].filter((at) => fields[at].length > 1);
    const at = long.find((at) => !marksIn(fields[at])) ?? long[0];
    throw cellFault(fields, at, 'which is not one digit, a blank or a cell of a pencil-mark grid');
  }
  const all = (1 << size) - 1;
  const marks = fields.map((field, cell) => (isBlank(field) ? all : readMarks(marksIn(field) ?? field, cell, size)));
  const digits = singlesOf(marks);
  const entries = digits.map((digit, cell) => (ENTRY.test(fields[cell]) ? digit : 0));
  const isSukaku = fields.every((field) => PLACES.test(field)) && fields.some((field) => /[.0]/.test(field));
  return { size, digits, entries, marks, isSukaku };
}

/** Reads a puzzle written a character a cell, or nine a cell, or throws a PuzzleError. */
export function squareOfRun(run: string): Square {
  const size = Math.sqrt(run.length);
  if (size === MAX_SIZE) return { size, digits: readCells(run, size) };
  if (Math.abs(run.length - SUKAKU_LENGTH) < CELLS) return sukakuOf(run);
  if (ROUNDED.test(run)) {
    const message = `A spreadsheet has rounded the puzzle to the number ${quoted(run)}. Format its column as text.`;
    throw new PuzzleError('rounded-number', message);
  }
  if ([12, 16, 25].includes(size)) checkSize(size);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return { size, digits: readCells(run, MAX_SIZE) };
  // The start of a 9x9 must not pass for a smaller puzzle. One with a single solution shows all its digits but one.
  const shown = new Set(run.match(/[1-9]/g));
  if ([...shown].some((digit) => Number(digit) > size)) throw cellCountFault(run.length, CELLS);
  if (shown.size === 0 || shown.size >= size - 1) return { size, digits: readCells(run, size) };
  throw cellCountFault(run.length, CELLS, ` A ${size}x${size} puzzle would need ${size - 1} different digits.`);
}

function sukakuOf(run: string): Square {
  const fields: string[] = run.match(/.{9}/gs) ?? [];
  const at = fields.findIndex((field) => !PLACES.test(field));
  if (run.length !== SUKAKU_LENGTH) throw cellCountFault(run.length, SUKAKU_LENGTH, ' A Sukaku has nine a cell.');
  if (at >= 0) throw cellFault(fields, at, 'but in a Sukaku each digit stands in its own place, as in 1.3.....9');
  const marks = fields.map((field, cell) => readMarks(field.replace(/[.0]/g, ''), cell, MAX_SIZE));
  return { size: MAX_SIZE, digits: singlesOf(marks), marks, isSukaku: true };
}

function cellFault(fields: readonly string[], at: number, cause: string): PuzzleError {
  const cells = [cellName(at, Math.sqrt(fields.length))];
  return new PuzzleError('unexpected-character', `${cells[0]} holds ${quoted(fields[at])}, ${cause}.`, { cells });
}
