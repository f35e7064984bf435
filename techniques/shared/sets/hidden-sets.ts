// An almost hidden set is N digits that have N + 1 places in a house. Just one of those cells goes without any of the
// digits, so any two of them are strongly linked: if one holds none of the digits, the other holds one.

import { countOf, type Digits, digitBit } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { perHouse } from '../../../src/grid/memo.ts';
import type { GraphBuilder } from '../links/link-graph.ts';
import { segmentsOf } from '../links/segments.ts';
import type { AlmostHiddenSet } from './almost-sets.ts';

/** The other open cells of the house are an almost locked set, which is easier to see than a larger hidden one. */
const MOST_DIGITS = 3;

const setsIn = perHouse((board, house): AlmostHiddenSet[] => {
  const sets: AlmostHiddenSet[] = [];
  const most = Math.min(MOST_DIGITS, countOf(board.openPlaces(house)) - 3);
  // Digits that have two places each are plain strong links, and their set would add nothing.
  const grow = (from: number, digits: Digits, places: number, plain: boolean): void => {
    if (!plain && countOf(places) === countOf(digits) + 1) {
      sets.push({ kind: 'hidden-set', house, digits, segment: segmentsOf(board.layout).at(house, places) });
    }
    for (let digit = from; digit <= board.layout.size && countOf(digits) < most; digit++) {
      const own = board.places(house, digit);
      if (own && countOf(places | own) <= most + 1)
        grow(digit + 1, digits | digitBit(digit), places | own, plain && countOf(own) <= 2);
    }
  };
  grow(1, 0, 0, true);
  return sets;
});

/** Adds the board's almost hidden sets as strong links. A cell's node is its candidates among the set's digits. */
export function linkHiddenSets(builder: GraphBuilder, digitsIn?: (house: House) => Digits): GraphBuilder {
  const { board } = builder;
  const segments = segmentsOf(board.layout);
  for (const house of board.layout.houses) {
    const allowed = digitsIn?.(house) ?? board.layout.allDigits;
    for (const set of countOf(allowed) < 2 ? [] : setsIn(board, house)) {
      if (set.digits & ~allowed) continue;
      for (const cell of set.segment.cells) {
        if (board.candidates(cell) & ~set.digits)
          builder.joinDigits(board.candidates(cell) & set.digits, segments.only(cell));
      }
      builder.link(set);
    }
  }
  return builder;
}
