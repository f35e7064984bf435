import { cellName } from '../../grid/cell-names.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { MIN_SIZE } from '../../grid/rules.ts';
import { cellCountFault, readCells, readMarks, singlesOf } from '../cells.ts';
import { quoted } from '../printable.ts';
import { checkSize } from '../rule-parts.ts';
import { type Cells, isSukakuCell } from './fields.ts';

const CELLS = MAX_SIZE ** 2;
const SUKAKU_LENGTH = MAX_SIZE ** 3;
const LARGER_SIZES = [12, 16, 25];

/** What a spreadsheet leaves of a puzzle that it took for a number. */
export const ROUNDED: RegExp = /(?<![\w.])\d([.,]\d+)?e\+?[67]\d\b|(?<![\w.])\d([.,]\d+)?e\+?80\b/i;

/** Reads a puzzle written a character a cell, or nine a cell. `amongNines`: the puzzles before it were 9x9. */
export function readCellLine(text: string, amongNines = false): Cells {
  if (text.length === CELLS) return { size: MAX_SIZE, digits: readCells(text, MAX_SIZE) };
  if (text.length === SUKAKU_LENGTH) return readSukaku(text);
  if (ROUNDED.test(text)) {
    const message = `A spreadsheet has rounded the puzzle to the number ${quoted(text)}. Format its column as text.`;
    throw new PuzzleError('rounded-number', message);
  }
  const size = Math.sqrt(text.length);
  if (LARGER_SIZES.includes(size)) checkSize(size);
  if (Number.isInteger(size) && size >= MIN_SIZE && size < MAX_SIZE) return readSmall(text, size, amongNines);
  if (Math.abs(text.length - SUKAKU_LENGTH) < CELLS) {
    const message = `${text.length} characters were found where a Sukaku needs ${SUKAKU_LENGTH}.`;
    throw new PuzzleError(cellCountFault(text.length, SUKAKU_LENGTH).code, message, { found: text.length });
  }
  return { size: MAX_SIZE, digits: readCells(text, MAX_SIZE) };
}

/** The start of a 9x9 must not pass for a smaller puzzle. One with a single solution shows all its digits but one. */
function readSmall(text: string, size: number, amongNines: boolean): Cells {
  const shown = new Set([...(text.match(/[1-9]/g) ?? [])].map(Number));
  if (Math.max(...shown) > size) throw cellCountFault(text.length, CELLS);
  const name = `${size}x${size}`;
  if (amongNines) {
    throw cellCountFault(text.length, CELLS, ` To have a ${name} among 9x9 puzzles, write it as a grid or as JSON.`);
  }
  if (shown.size > 0 && shown.size < size - 1) {
    throw cellCountFault(text.length, CELLS, ` A ${name} puzzle would need ${size - 1} different digits.`);
  }
  return { size, digits: readCells(text, size) };
}

function readSukaku(text: string): Cells {
  const marks = Array.from({ length: CELLS }, (_, cell) => {
    const field = text.slice(cell * MAX_SIZE, (cell + 1) * MAX_SIZE);
    if (isSukakuCell(field)) return readMarks(field.replace(/[.0]/g, ''), cell, MAX_SIZE);
    const cells = [cellName(cell, MAX_SIZE)];
    const message = `${cells[0]} reads ${quoted(field)}, but in a Sukaku each digit stands in its own place, as in 1.3.....9.`;
    throw new PuzzleError('unexpected-character', message, { cells });
  });
  return { size: MAX_SIZE, digits: singlesOf(marks), marks, isSukaku: true };
}
