// A band is three rows of the classic grid as 27 bits, row by row. A triad is the three cells that a row shares
// with a box, so a band has nine, and a digit takes three of them: one in each row and one in each box.
import { isSingle } from '../../grid/digits.ts';

export const ROW = 0b111_111_111;
export const BAND = 2 ** 27 - 1;
/** Multiplying a set of columns by this gives their cells in a band. */
export const COLUMN = 1 | (1 << 9) | (1 << 18);

const TRIAD = 0b111;
const THIRDS = [0, 1, 2];

/** The six ways to pair the rows with the boxes, each as a set of triads. */
const PAIRINGS = [0b100_010_001, 0b010_100_001, 0b100_001_010, 0b001_100_010, 0b010_001_100, 0b001_010_100];

function table(entry: (index: number) => number): Int32Array {
  const entries = new Int32Array(ROW + 1);
  for (let index = 0; index <= ROW; index++) entries[index] = entry(index);
  return entries;
}

function overThirds(bits: number, part: (third: number, at: number) => number): number {
  return THIRDS.reduce((all, at) => all | part((bits >> (3 * at)) & TRIAD, at), 0);
}

function cellsOfTriads(triads: number): number {
  let cells = 0;
  for (let triad = 0; triad < 9; triad++) if (triads & (1 << triad)) cells |= TRIAD << (3 * triad);
  return cells;
}

const PAIRING_CELLS = PAIRINGS.map(cellsOfTriads);

/** From a digit's places in a row to the triads that they touch. */
export const TRIADS_OF_ROW: Int32Array = table((row) => overThirds(row, (third, at) => (third ? 1 << at : 0)));

/** From a digit's triads to the cells of those that some pairing uses: pointing and claiming in one look-up. */
export const PAIRED_CELLS: Int32Array = table((triads) =>
  PAIRINGS.reduce((cells, pairing, at) => ((triads & pairing) === pairing ? cells | PAIRING_CELLS[at] : cells), 0),
);

/** From a digit's columns in a band to the cells of those that are the only one in their box. */
export const POINTING_CELLS: Int32Array = table(
  (columns) => COLUMN * overThirds(columns, (third, at) => (isSingle(third) ? third << (3 * at) : 0)),
);

/** From a digit's places in a row to the same if there is just one, and otherwise to none. */
export const LONE_PLACE: Int32Array = table((row) => (isSingle(row) ? row : 0));

/** For each cell of a band, the others in its row and its box. */
export const BAND_PEERS: Int32Array = Int32Array.from({ length: 27 }, (_, cell) => {
  const column = cell % 9;
  return ((ROW << (cell - column)) | (COLUMN * (TRIAD << (column - (column % 3))))) ^ (1 << cell);
});
