// A filling gives each cell of a sum one of its options, so that the total is right and no peers repeat a digit.
import { type Digits, digitBit, highestDigit, lowestDigit } from '../../../src/grid/digits.ts';
import { arrange, combinationsOf } from './combinations.ts';

/** The shape of a sum. Its lists, and the options and results that go with it, have one item a term. */
export interface Terms {
  /** 1 for a cell that is added, -1 for one that is taken away. */
  readonly signs: readonly number[];
  readonly total: number;
  /** The other terms that each one sees, as a mask. */
  readonly sight: readonly number[];
  /** All are added and all see each other, as in a cage. */
  readonly distinct: boolean;
}

/**
 * Writes to `usable` the digits that each term has in some filling, and says whether there is one.
 * If the terms are distinct, `combinations` receives the sets of digits that work.
 */
export function fill(terms: Terms, options: ArrayLike<Digits>, usable: Digits[], combinations?: Digits[]): boolean {
  const count = terms.signs.length;
  let offered = 0;
  for (let at = 0; at < count; at++) {
    usable[at] = 0;
    offered |= options[at];
  }
  if (!terms.distinct) return fillLoose(terms, options, usable);
  const all = combinationsOf(count, terms.total);
  // The digits that some term offers and has not yet been seen to use. Only they call for another combination.
  let unsettled = offered;
  for (let index = 0; index < all.length; index++) {
    const combination = all[index];
    if (combination & ~offered || !(combinations || combination & unsettled)) continue;
    if (!arrange(combination, options, usable)) continue;
    combinations?.push(combination);
    unsettled = 0;
    for (let at = 0; at < count; at++) unsettled |= options[at] & ~usable[at];
  }
  return usable[0] !== 0;
}

const narrowed: Digits[] = [];
const chosen: Digits[] = [];
/** The least and the most that the terms from each one on can come to. */
const least: number[] = [];
const most: number[] = [];

/** Looks for one filling for each option that no filling found so far has used. */
function fillLoose(terms: Terms, options: ArrayLike<Digits>, usable: Digits[]): boolean {
  const count = terms.signs.length;
  for (let at = 0; at < count; at++) {
    if (options[at] === 0) return false;
    narrowed[at] = options[at];
    chosen[at] = 0;
    least[at] = most[at] = 0;
  }
  for (let at = 0; at < count; at++) {
    for (let rest = options[at]; rest; rest &= rest - 1) {
      if (usable[at] & rest & -rest) continue;
      narrowed[at] = rest & -rest;
      setBounds(terms.signs);
      if (!extend(terms, 0, terms.total, usable)) continue;
      for (let term = 0; term < count; term++) usable[term] |= chosen[term];
    }
    if (usable[at] === 0) return false;
    narrowed[at] = usable[at];
  }
  return true;
}

function setBounds(signs: readonly number[]): void {
  least[signs.length] = most[signs.length] = 0;
  for (let at = signs.length - 1; at >= 0; at--) {
    const low = lowestDigit(narrowed[at]);
    const high = highestDigit(narrowed[at]);
    least[at] = least[at + 1] + (signs[at] > 0 ? low : -high);
    most[at] = most[at + 1] + (signs[at] > 0 ? high : -low);
  }
}

function extend(terms: Terms, at: number, left: number, usable: readonly Digits[]): boolean {
  if (left < least[at] || left > most[at]) return false;
  const { signs, sight } = terms;
  let free = narrowed[at];
  for (let earlier = 0; earlier < at; earlier++) if (sight[at] & (1 << earlier)) free &= ~chosen[earlier];
  if (at === signs.length - 1) {
    chosen[at] = free & digitBit(left * signs[at]);
    return chosen[at] !== 0;
  }
  while (free) {
    // A digit not yet known to be usable goes first, so that each filling settles as many as it can.
    const pool = free & ~usable[at] || free;
    chosen[at] = pool & -pool;
    free ^= chosen[at];
    if (extend(terms, at + 1, left - signs[at] * lowestDigit(pool), usable)) return true;
  }
  return false;
}
