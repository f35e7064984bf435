import { cellName } from '../../grid/cell-names.ts';
import { type Digits, hasDigit, MAX_SIZE } from '../../grid/digits.ts';
import { createGrid, type Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { BoxShape, Rules } from '../../grid/rules.ts';
import { isBlank, readCells, readMarks, singlesOf } from '../cells.ts';
import { quoted } from '../printable.ts';

/** The cells of one grid as text shows them, before it is known what part of a puzzle they are. */
export interface Cells {
  readonly size: number;
  /** The digit of each cell that shows just one, or 0. */
  readonly digits: readonly number[];
  /** The digits that are marked as entered. */
  readonly entries?: readonly number[];
  /** Only for pencil marks. */
  readonly marks?: readonly Digits[];
  /** The pencil marks are clues. */
  readonly isSukaku?: boolean;
  /** The boxes as drawn, where they are not the usual ones. */
  readonly boxShape?: BoxShape;
  /** The region of each cell, where borders draw a jigsaw. */
  readonly regions?: readonly number[];
}

/** What forums put around candidates to draw attention to them. A flagged candidate is still there. */
const FLAGS = /[a-zA-Z*#@^+~&$%'"<>()[\]{}-]/g;
const ENTRY = /^[u+][1-9]$/;
/** A cell of a Sukaku: place d holds digit d if it is a candidate. */
const PLACES = /^[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]$/;
const FEWEST_CLASSIC_GIVENS = 17;

/** The candidates that a field shows, if it can be a cell of pencil marks. */
export function marksIn(field: string): string | undefined {
  const marks = PLACES.test(field) ? field.replace(/[.0]/g, '') : field.replace(FLAGS, '');
  return /^[1-9]+$/.test(marks) && new Set(marks).size === marks.length ? marks : undefined;
}

export function isSukakuCell(field: string): boolean {
  return PLACES.test(field);
}

/**
 * Whether each field can be a cell. Two digits that touch among many blanks are a slip in a grid of givens: they
 * must not pass for pencil marks.
 */
export function areCells(fields: readonly string[]): boolean {
  const long = fields.filter((field) => field.length > 1);
  if (long.length === 0) return true;
  const isMarked = long.length > fields.filter(isBlank).length || long.every((field) => ENTRY.test(field));
  return isMarked && long.every(marksIn);
}

/** A field of a table as the cell that it means. A column with blanks in it comes out of some programs as 5.0. */
export function plainField(field: string): string {
  return field.length < 2
    ? field.trim()
    : field
        .replace(/["']/g, '')
        .trim()
        .replace(/(?<=^\d)([.,]0+)?(e\+0+)?$/i, '');
}

/** Names the field that keeps these from being cells. */
export function fieldFault(fields: readonly string[], size: number): PuzzleError {
  const long = [...fields.keys()].filter((at) => fields[at].length > 1);
  const at = long.find((at) => !marksIn(fields[at])) ?? long[0];
  const cell = cellName(at, size);
  const message = `${cell} holds ${quoted(fields[at])}, which is not one digit, a blank or a cell of a pencil-mark grid.`;
  return new PuzzleError('unexpected-character', message, { cells: [cell] });
}

/** Reads a square number of fields, or throws a PuzzleError. */
export function readSquare(fields: readonly string[]): Cells {
  const size = Math.sqrt(fields.length);
  if (!areCells(fields)) throw fieldFault(fields, size);
  return readFields(fields, size);
}

/** Reads fields that passed `areCells`. */
export function readFields(written: readonly string[], size: number): Cells {
  // Some programs write a blank as -1. Only among pencil marks is that a flagged candidate.
  const isPlain = written.every((field) => field.length <= 1 || field === '-1');
  const fields = isPlain ? written.map((field) => (field === '-1' ? '' : field)) : written;
  if (isPlain) {
    const blank = fields.find((field) => field !== '' && isBlank(field)) ?? '.';
    return { size, digits: readCells(fields.map((field) => field || blank).join(''), size) };
  }
  const all = (1 << size) - 1;
  const marks = fields.map((field, cell) => (isBlank(field) ? all : readMarks(marksIn(field) ?? field, cell, size)));
  const digits = singlesOf(marks);
  const entries = digits.map((digit, cell) => (ENTRY.test(fields[cell]) ? digit : 0));
  const isSukaku = fields.every(isSukakuCell) && fields.some((field) => /[.0]/.test(field));
  return { size, digits, entries, marks, isSukaku };
}

/** The puzzle that one grid of cells is on its own: every filled cell not marked as an entry counts as given. */
export function gridOfCells(cells: Cells, rules: Rules): Grid {
  const { digits, entries, marks, isSukaku } = cells;
  const unentered = (values: readonly number[]): readonly number[] =>
    entries ? values.map((digit, cell) => (entries[cell] ? 0 : digit)) : values;
  const clues = marks && (isSukaku || mustBeClues(unentered(digits), marks, rules)) ? marks : undefined;
  const givens = unentered(clues ? digits : filledIn(cells, rules));
  return createGrid({ rules, givens, entries, candidates: marks, clues });
}

/** The digits that are placed. A lone pencil mark is not, while a peer with several still shows it. */
export function filledIn({ digits, entries, marks }: Cells, rules: Rules): readonly number[] {
  if (!marks) return digits;
  const { peersOf, allDigits } = layoutOf(rules);
  const shows = (peer: number, digit: number): boolean =>
    !digits[peer] && marks[peer] !== allDigits && hasDigit(marks[peer], digit);
  return digits.map((digit, cell) =>
    digit && !entries?.[cell] && peersOf[cell].some((peer) => shows(peer, digit)) ? 0 : digit,
  );
}

/** Whether there are enough clues for a puzzle with no cages. */
export function canStandAlone({ size, digits, isSukaku }: Cells): boolean {
  return isSukaku || digits.filter(Boolean).length >= (size === MAX_SIZE ? FEWEST_CLASSIC_GIVENS : size);
}

/** Too few givens for one solution leave only the pencil marks to make the puzzle. */
function mustBeClues(givens: readonly number[], marks: readonly Digits[], rules: Rules): boolean {
  if (!layoutOf(rules).isClassic || givens.filter(Boolean).length >= FEWEST_CLASSIC_GIVENS) return false;
  return createGrid({ rules, givens }).candidates.some((digits, cell) => (digits & ~marks[cell]) !== 0);
}
