import { cellName } from '../grid/cell-names.ts';
import { type Digits, digitBit, digitsOf, isSingle, lowestDigit } from '../grid/digits.ts';
import { type Grid, valuesOf } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { printable, quoted } from './printable.ts';

/** Every character that people write for an empty cell, ready for a character class. */
export const BLANKS = '.0_*xX?·•□–—−\\-';

/** Those of a 9x9. */
export const CELLS = 81;

const BLANK = new RegExp(`^[${BLANKS}]$`);
const ZERO = 48;
const DOT = 46;

export function isBlank(field: string): boolean {
  return field === '' || BLANK.test(field);
}

/** The commonest input by far: 81 digits and dots, and nothing else. */
export function isPlainLine(line: string): boolean {
  return /^[\d.]{81}$/.test(line);
}

export function noPuzzle(text: string): PuzzleError {
  const cells = text.replace(/[\s|,;]/g, '');
  if (/^[\d._]+$/.test(cells) && cells.length !== CELLS) return cellCountFault(cells.length, CELLS);
  const advice = /https?:/i.test(text)
    ? 'Links are decoded, never fetched.'
    : 'A puzzle is 81 cells, in a line or a grid.';
  return new PuzzleError('no-puzzle', `No puzzle was found in ${quoted(text.trim())}. ${advice}`);
}

export function cellCountFault(found: number, needed: number, advice = ''): PuzzleError {
  const message = `${found} ${found === 1 ? 'cell was' : 'cells were'} found where ${needed} are needed.${advice}`;
  return new PuzzleError(found < needed ? 'too-few-cells' : 'too-many-cells', message, { found, needed });
}

/** The digits of a grid written a character a cell, with 0 for a blank. */
export function readCells(text: string, size: number): number[] {
  if (text.length > 2 * size * size) throw cellCountFault(text.length, size * size);
  const digits: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === DOT) digits.push(0);
    else if (code >= ZERO && code <= ZERO + size) digits.push(code - ZERO);
    else return readCells(withDots([...text], size), size);
  }
  if (digits.length !== size * size) throw cellCountFault(digits.length, size * size);
  return digits;
}

/** A puzzle has one blank mark, so an x among dots is a slip and no blank. */
function withDots(characters: readonly string[], size: number): string {
  const kinds = characters.map((character) => (character === '0' ? '.' : character.toLowerCase()));
  const blank = commonest(kinds.filter(isBlank));
  const dotted = kinds.map((kind, cell) => {
    if (kind === blank) return '.';
    if (/^[1-9]$/.test(kind)) return checkDigit(Number(kind), cell, size);
    throw strayCharacter(characters[cell], cell, size, isBlank(kind) ? blank : undefined);
  });
  return dotted.join('');
}

function strayCharacter(character: string, cell: number, size: number, blank?: string): PuzzleError {
  const cells = cell < size * size ? [cellName(cell, size)] : [];
  const point = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = /[\p{C}\p{M}]/u.test(character) ? point : quoted(character);
  const place = `position ${cell + 1}${cells.length > 0 ? ` (${cells[0]})` : ''}`;
  const mark = blank ? `this puzzle's blank mark, '${blank}'` : 'a blank mark';
  const message = `The character ${shown} at ${place} is neither a digit nor ${mark}.`;
  return new PuzzleError('unexpected-character', message, {
    character: printable(character),
    position: cell + 1,
    cells,
  });
}

export function checkDigit(digit: number, cell: number, size: number): number {
  if (Number.isInteger(digit) && digit >= 0 && digit <= size) return digit;
  const cells = [cellName(cell, size)];
  const message = `${cells[0]} holds ${digit}, but this grid is ${size}x${size}, so its digits run from 1 to ${size}.`;
  throw new PuzzleError('digit-out-of-range', message, { cells, digit });
}

/** A cell's candidates, written as their digits. */
export function readMarks(marks: string, cell: number, size: number): Digits {
  let digits = 0;
  for (const mark of marks) {
    if (mark < '1' || mark > '9') throw strayCharacter(mark, cell, size);
    digits |= digitBit(checkDigit(Number(mark), cell, size));
  }
  return digits;
}

/** Each cell as text: its digit, or its candidates. */
export function marksOf(grid: Grid): string[] {
  return valuesOf(grid).map((value, cell) => String(value || digitsOf(grid.candidates[cell]).join('')));
}

/** The digit of each cell that has one candidate, or 0. */
export function singlesOf(candidates: readonly Digits[]): number[] {
  return candidates.map((digits) => (isSingle(digits) ? lowestDigit(digits) : 0));
}

/** A player's notes as candidates. One who has left open cells bare has noted only some, so those rule nothing out. */
export function completeNotes(values: readonly number[], notes: readonly Digits[]): readonly Digits[] | undefined {
  return values.every((value, cell) => value || notes[cell]) ? notes : undefined;
}

/** The item that occurs most often; the earliest of those that tie. */
export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((first, second) => second[1] - first[1])[0]?.[0];
}

export function inGroups<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
}

/** What the first function of a table makes of something, if any makes anything of it. */
export function firstOf<A extends unknown[], T>(
  table: readonly ((...of: A) => T | undefined)[],
  ...of: A
): T | undefined {
  for (const read of table) {
    const found = read(...of);
    if (found) return found;
  }
  return undefined;
}
