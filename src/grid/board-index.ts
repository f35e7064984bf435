// How a Board is stored: one flat array, so that a step costs one copy. It is a plain array of small integers,
// because V8 puts a typed array of this size off the heap, which makes the copy several times dearer.
import { WORD } from './cell-set.ts';
import { type Digits, isSingle, lowestBit, MAX_SIZE, oneIfSingle } from './digits.ts';
import { MOST_HOUSES, perLayout } from './layout.ts';

const CELLS = MAX_SIZE * MAX_SIZE;

// Keys to the parts of a Board that change. Only src/grid imports this module, so no technique can name them.
export const ADVANCE: unique symbol = Symbol('advance');
export const MEMO: unique symbol = Symbol('memo');
export const SHARED_MEMO: unique symbol = Symbol('shared memo');

// Where each table starts. The candidates of each cell come first.
export const VALUES: number = CELLS;
/** Three words of cells for each digit. */
export const WORDS: number = VALUES + CELLS;
export const NAKED_SINGLES: number = WORDS + 3 * MAX_SIZE;
export const HIDDEN_SINGLES: number = NAKED_SINGLES + 3;
export const FULL_HOUSES: number = HIDDEN_SINGLES + MAX_SIZE;
export const OPEN: number = FULL_HOUSES + 1;
export const REVISIONS: number = OPEN + MOST_HOUSES;
/** A digit's places in a house, and above them the number of the step that last changed those. */
export const PLACES: number = REVISIONS + MOST_HOUSES;
export const ALL_PLACES: number = (1 << MAX_SIZE) - 1;

const BLANK: number[] = [];
while (BLANK.length < PLACES + MOST_HOUSES * MAX_SIZE) BLANK.push(0);

/** Where a cell sits: pairs of a house's index and the cell's bit among that house's places. */
export type HousePlaces = readonly number[];

export const housePlacesOf = perLayout((layout): HousePlaces[] =>
  layout.housesOf.map((houses, cell) => houses.flatMap((house) => [house.index, 1 << house.cells.indexOf(cell)])),
);

export function blankIndex(): number[] {
  return BLANK.slice();
}

/** A mask with the bit at `index` set to whether `places` has just one. A branch here would often be mispredicted. */
function withSingle(mask: number, index: number, places: number): number {
  return (mask & ~(1 << index)) | (oneIfSingle(places) << index);
}

/** Enters an open cell in a blank index. `noteSingles` must follow the last. */
export function openCell(bits: number[], housePlaces: HousePlaces, cell: number, digits: Digits): void {
  const word = (cell / WORD) | 0;
  const cellBit = 1 << (cell - word * WORD);
  bits[cell] = digits;
  if (isSingle(digits)) bits[NAKED_SINGLES + word] |= cellBit;
  toggleOpen(bits, housePlaces);
  for (let rest = digits; rest; rest &= rest - 1) {
    const index = lowestBit(rest);
    bits[WORDS + index * 3 + word] |= cellBit;
    for (let pair = 0; pair < housePlaces.length; pair += 2) {
      bits[PLACES + housePlaces[pair] * MAX_SIZE + index] |= housePlaces[pair + 1];
    }
  }
}

export function noteSingles(bits: number[], houses: number): void {
  for (let house = 0; house < houses; house++) {
    for (let index = 0; index < MAX_SIZE; index++) {
      bits[HIDDEN_SINGLES + index] |= oneIfSingle(bits[PLACES + house * MAX_SIZE + index]) << house;
    }
  }
}

export function toggleOpen(bits: number[], housePlaces: HousePlaces): void {
  for (let pair = 0; pair < housePlaces.length; pair += 2) {
    const house = housePlaces[pair];
    bits[OPEN + house] ^= housePlaces[pair + 1];
    bits[FULL_HOUSES] = withSingle(bits[FULL_HOUSES], house, bits[OPEN + house]);
  }
}

export function toggleCandidates(
  bits: number[],
  housePlaces: HousePlaces,
  cell: number,
  digits: Digits,
  depth: number,
  revision: number,
): void {
  bits[cell] ^= digits;
  const word = (cell / WORD) | 0;
  const cellBit = 1 << (cell - word * WORD);
  bits[NAKED_SINGLES + word] = withSingle(bits[NAKED_SINGLES + word], cell - word * WORD, bits[cell]);
  for (let rest = digits; rest; rest &= rest - 1) {
    const index = lowestBit(rest);
    let singles = bits[HIDDEN_SINGLES + index];
    for (let pair = 0; pair < housePlaces.length; pair += 2) {
      const house = housePlaces[pair];
      const at = PLACES + house * MAX_SIZE + index;
      const places = (bits[at] ^ housePlaces[pair + 1]) & ALL_PLACES;
      bits[at] = places | (depth << MAX_SIZE);
      bits[REVISIONS + house] = revision;
      singles = withSingle(singles, house, places);
    }
    bits[HIDDEN_SINGLES + index] = singles;
    bits[WORDS + index * 3 + word] ^= cellBit;
  }
}
