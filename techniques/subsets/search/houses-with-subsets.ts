import type { Board } from '../../../src/grid/board.ts';
import { countOf, type Digits, lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { perBoard, perHouse } from '../../../src/grid/memo.ts';

/** The houses that may hold a subset that removes something, by a test that is far cheaper than the search. */
export const housesWithSubsets: (board: Board) => readonly House[] = perBoard((board) =>
  board.layout.houses.filter((house) => mayHoldSubset(board, house)),
);

/** The same for the boxes alone, which are asked about first and most often. */
export const boxesWithSubsets: (board: Board) => readonly House[] = perBoard((board) =>
  board.layout.boxes.filter((box) => mayHoldSubset(board, box)),
);

const options = new Int32Array(MAX_SIZE);
const holder = new Int32Array(MAX_SIZE);
let tried = 0;

/** Gives a place a digit, moving earlier places to other digits where it must. */
function assign(place: number): boolean {
  for (let rest = options[place] & ~tried; rest; rest &= ~tried) {
    const digit = lowestBit(rest);
    tried |= 1 << digit;
    if (holder[digit] >= 0 && !assign(holder[digit])) continue;
    holder[digit] = place;
    return true;
  }
  return false;
}

/**
 * A naked or hidden subset removes only candidates that no way of filling its house uses. Take one filling: a cell can
 * swap its digit for another exactly when a chain of such swaps leads back to the digit that it gave up.
 */
const mayHoldSubset = perHouse((board, house): boolean => {
  const open = board.openPlaces(house);
  if (countOf(open) < 3) return false;
  for (let digit = 0; digit < MAX_SIZE; digit++) holder[digit] = -1;
  let digits = 0;
  for (let rest = open; rest; rest &= rest - 1) {
    const place = lowestBit(rest);
    options[place] = board.candidates(house.cells[place]);
    digits |= options[place];
    tried = 0;
    if (!assign(place)) return false;
  }
  for (let left = digits; left; ) {
    const first = left & -left;
    const onward = reachedFrom(first);
    if (onward !== leadingTo(first, left)) return true;
    left &= ~onward;
  }
  return false;
});

/** The digits that a chain of swaps can lead to from this one. */
function reachedFrom(start: Digits): Digits {
  let reached = start;
  for (let done = 0; done !== reached; ) {
    const digit = lowestBit(reached & ~done);
    done |= 1 << digit;
    reached |= options[holder[digit]];
  }
  return reached;
}

/** Those of `among` from which a chain of swaps can lead to this digit. */
function leadingTo(end: Digits, among: Digits): Digits {
  let leading = end;
  for (let before = 0; before !== leading; ) {
    before = leading;
    for (let rest = among & ~leading; rest; rest &= rest - 1) {
      if (options[holder[lowestBit(rest)]] & leading) leading |= rest & -rest;
    }
  }
  return leading;
}
