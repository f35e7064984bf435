import { expect } from 'vitest';
import { toPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { type ReadOptions, readText } from '../../src/formats/read.ts';
import { writePuzzle } from '../../src/formats/write.ts';

export const A = '.527.......8...4.9......3...2..7........9..65.6...8.....6...9.3..582..7...43.....';
export const B = '3..4........73.59.4.2....1.8..51...2.6...7..8..1.69.......5..37.........514......';
export const SOLVED_A = '952743618738216459641985327529671834813492765467538291286157943395824176174369582';
/** A with nothing in its first row. */
export const HOLLOW = `.........${A.slice(9)}`;

export const inGroups = (text: string, length: number) => text.match(new RegExp(`.{1,${length}}`, 'g')) ?? [];
export const rowsOf = (cells: string) => inGroups(cells, Math.sqrt(cells.length));
export const drawn = (cells: string, row: (cells: string[], index: number) => string) =>
  rowsOf(cells)
    .map((text, index) => row([...text], index))
    .join('\n');
export const sheet = (cells: string, delimiter: string) =>
  drawn(cells, (row) => row.join(delimiter).replaceAll('.', ''));
export const boxed = (cells: string) => writePuzzle(readText(cells)[0].grid, 'grid');
export const marks = (cells: string) => writePuzzle(readText(cells)[0].grid, 'pencilmarks');
export const plain = (cells: string) => rowsOf(cells).join('\n');
export const changed = (text: string, at: number, piece: string) => text.slice(0, at) + piece + text.slice(at + 1);

/** Each reading as its givens, or as its line and the code of its error. */
export const outline = (text: string, options?: ReadOptions) =>
  readText(text, options).map(({ grid, error, line }) =>
    grid ? toPuzzleObject(grid).givens : `${line} ${error.code}`,
  );

export function objectOf(text: string, options?: ReadOptions) {
  const readings = readText(text, options);
  expect(readings.map(({ error }) => error?.message)).toEqual([undefined]);
  return toPuzzleObject(readings[0].grid);
}

export function faultOf(text: string) {
  const readings = readText(text);
  expect(readings).toHaveLength(1);
  return `${readings[0].error?.code}: ${readings[0].error?.message}`;
}
