import { countOf, type Digits, digitBit, digitsOf, isSingle, lowestDigit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';

export interface SearchOptions {
  /** Stop once this many solutions are found. Two by default. */
  readonly solutions?: number;
  /** Give up after this many guesses. */
  readonly maxGuesses?: number;
}

export interface SearchResult {
  /** Each a digit for every cell. */
  readonly solutions: number[][];
  readonly guesses: number;
  /** False if the search gave up, so that there may be solutions it did not find. */
  readonly complete: boolean;
}

const MAX_GUESSES = 2_000_000;

/** Finds the ways to give each cell a digit from its domain: depth first, trying the cell with the fewest. */
export function search(layout: Layout, domains: readonly Digits[], options: SearchOptions = {}): SearchResult {
  const { solutions: wanted = 2, maxGuesses = MAX_GUESSES } = options;
  const solutions: number[][] = [];
  const stack = [domains.slice()];
  let guesses = -1;
  for (let state = stack.pop(); state && solutions.length < wanted; state = stack.pop()) {
    if (++guesses > maxGuesses) return { solutions, guesses, complete: false };
    if (!propagate(layout, state)) continue;
    let best = -1;
    for (let cell = 0; cell < state.length; cell++) {
      if (!isSingle(state[cell]) && (best < 0 || countOf(state[cell]) < countOf(state[best]))) best = cell;
    }
    if (best < 0) solutions.push(state.map(lowestDigit));
    else for (const digit of digitsOf(state[best])) stack.push(state.with(best, digitBit(digit)));
  }
  return { solutions, guesses, complete: true };
}

function propagate(layout: Layout, state: Digits[]): boolean {
  for (let changed = true; changed; ) {
    changed = false;
    for (const group of layout.groups) {
      let placed = 0;
      let once = 0;
      let twice = 0;
      let total = 0;
      for (const cell of group.cells) {
        twice |= once & state[cell];
        once |= state[cell];
        if (!isSingle(state[cell])) continue;
        if (placed & state[cell]) return false;
        placed |= state[cell];
        total += lowestDigit(state[cell]);
      }
      if (group.kind !== 'cage' && once !== layout.allDigits) return false;
      if (group.kind === 'cage' && countOf(placed) === group.cells.length && total !== (group.sum ?? total))
        return false;
      const hidden = group.kind === 'cage' ? 0 : once & ~twice;
      for (const cell of group.cells) {
        if (isSingle(state[cell])) continue;
        const left = state[cell] & hidden || state[cell] & ~placed;
        if (left === 0 || countOf(left & hidden) > 1) return false;
        changed ||= left !== state[cell];
        state[cell] = left;
      }
    }
  }
  return true;
}
