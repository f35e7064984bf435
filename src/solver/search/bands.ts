// The search for the classic grid. A position is one word for each band and digit, holding the cells where the digit
// can go, so that a few look-ups do for a whole band what the general search does cell by cell.
import { popcount } from '../../grid/cell-set.ts';
import { type Digits, lowestBit } from '../../grid/digits.ts';
import {
  BAND,
  BAND_PEERS,
  COLUMN,
  LONE_PLACE,
  PAIRED_CELLS,
  POINTING_CELLS,
  ROW,
  TRIADS_OF_ROW,
} from './band-tables.ts';
import type { SearchResult } from './result.ts';

const CELLS = 81;
const ALL_DIGITS = 0b111_111_111;

// A frame of the stack is a position: word 9 * band + digit - 1, then the open cells of each band, and then the
// words that have changed since they were last settled.
const WORDS = 27;
const OPEN = WORDS;
const CHANGED = OPEN + 3;
const FRAME = CHANGED + 1;
const stack = new Int32Array(FRAME * (CELLS + 1));

/** The open cells of each band that have two candidates, as `placeNakedSingles` last saw them. */
const bivalue = new Int32Array(3);

const CONTRADICTION = -1;

/** Depth first: a guess works on a copy of the position, and the original goes on without that candidate. */
export function bandSearch(domains: readonly Digits[], wanted: number, maxGuesses: number): SearchResult {
  const solutions: number[][] = [];
  let guesses = 0;
  load(domains);
  for (let frame = 0; frame >= 0 && solutions.length < wanted; ) {
    if (!propagate(frame)) {
      frame -= FRAME;
    } else if ((stack[frame + OPEN] | stack[frame + OPEN + 1] | stack[frame + OPEN + 2]) === 0) {
      solutions.push(solutionAt(frame));
      frame -= FRAME;
    } else {
      if (guesses >= maxGuesses) return { solutions, guesses, complete: false };
      guesses++;
      guess(frame, tightestCell(frame));
      frame += FRAME;
    }
  }
  return { solutions, guesses, complete: true };
}

function load(domains: readonly Digits[]): void {
  for (let band = 0; band < 3; band++) {
    let free = 0;
    for (let place = 0; place < 27; place++) if (domains[27 * band + place] === ALL_DIGITS) free |= 1 << place;
    for (let word = 9 * band; word < 9 * band + 9; word++) stack[word] = free;
    for (let rest = BAND & ~free; rest; rest &= rest - 1) {
      const domain = domains[27 * band + lowestBit(rest)];
      for (let digits = domain; digits; digits &= digits - 1) stack[9 * band + lowestBit(digits)] |= rest & -rest;
    }
    stack[OPEN + band] = BAND;
  }
  placeNakedSingles(0);
  stack[CHANGED] = (1 << WORDS) - 1;
}

/** Fills in all that is forced. False on a contradiction. */
function propagate(frame: number): boolean {
  for (let changed = stack[frame + CHANGED]; changed !== 0; ) {
    if (!settle(frame, changed)) return false;
    changed = placeNakedSingles(frame);
    if (changed === CONTRADICTION) return false;
  }
  return true;
}

/** Applies intersections and hidden singles to these words, and to every word that changes in turn. */
function settle(frame: number, words: number): boolean {
  let changed = words;
  while (changed !== 0) {
    for (let round = changed; round !== 0; round &= round - 1) {
      const word = lowestBit(round);
      let cells = stack[frame + word];
      const triads = TRIADS_OF_ROW[cells & ROW] | (TRIADS_OF_ROW[(cells >> 9) & ROW] << 3);
      cells &= PAIRED_CELLS[triads | (TRIADS_OF_ROW[cells >> 18] << 6)];
      if (cells === 0) return false;

      const pointed = POINTING_CELLS[(cells | (cells >> 9) | (cells >> 18)) & ROW];
      const band = (word / 9) | 0;
      changed |= remove(frame, (word + 9) % WORDS, pointed) | remove(frame, (word + 18) % WORDS, pointed);

      const lone = LONE_PLACE[cells & ROW] | (LONE_PLACE[(cells >> 9) & ROW] << 9) | (LONE_PLACE[cells >> 18] << 18);
      const placed = lone & stack[frame + OPEN + band];
      if (placed !== 0) {
        stack[frame + OPEN + band] ^= placed;
        for (let other = 9 * band; other < 9 * band + 9; other++) changed |= remove(frame, other, placed);
      }
      stack[frame + word] = cells;
      changed &= ~(1 << word);
    }
  }
  return true;
}

/** Takes cells out of a word. Returns the word's bit if that changed it, without a branch to mispredict. */
function remove(frame: number, word: number, cells: number): number {
  const hit = stack[frame + word] & cells;
  stack[frame + word] ^= hit;
  return (-hit >>> 31) << word;
}

/** Returns the words that this changed, or CONTRADICTION. */
function placeNakedSingles(frame: number): number {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let word = 9 * band; word < 9 * band + 9; word++) {
      const cells = stack[frame + word];
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once !== BAND) return CONTRADICTION;
    bivalue[band] = twice & ~thrice;
    const singles = stack[frame + OPEN + band] & ~twice;
    if (singles === 0) continue;
    for (let word = 9 * band; word < 9 * band + 9; word++) {
      for (let rest = stack[frame + word] & singles; rest !== 0; rest &= rest - 1) {
        stack[frame + word] &= ~BAND_PEERS[lowestBit(rest)];
        changed |= 1 << word;
      }
    }
  }
  return changed;
}

/** A cell with the fewest candidates. Among those with two, the one that sees the most open cells. */
function tightestCell(frame: number): number {
  let best = -1;
  let bestReach = -1;
  for (let band = 0; band < 3; band++) {
    const open = stack[frame + OPEN + band];
    const next = stack[frame + OPEN + ((band + 1) % 3)];
    const last = stack[frame + OPEN + ((band + 2) % 3)];
    for (let rest = bivalue[band]; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      const column = place % 9;
      const inColumn = ((next >> column) & COLUMN) | (((last >> column) & COLUMN) << 1);
      const reach = popcount(open & BAND_PEERS[place]) + popcount(inColumn);
      if (reach > bestReach) {
        best = 27 * band + place;
        bestReach = reach;
      }
    }
  }
  return best >= 0 ? best : cellWithFewest(frame);
}

function cellWithFewest(frame: number): number {
  let best = -1;
  let fewest = 10;
  for (let band = 0; band < 3; band++) {
    for (let rest = stack[frame + OPEN + band]; rest !== 0 && fewest > 3; rest &= rest - 1) {
      const place = lowestBit(rest);
      let count = 0;
      for (let word = 9 * band; word < 9 * band + 9; word++) count += (stack[frame + word] >> place) & 1;
      if (count < fewest) {
        best = 27 * band + place;
        fewest = count;
      }
    }
  }
  return best;
}

/** Pushes the position with the cell's lowest candidate placed, and removes that candidate from the one below. */
function guess(frame: number, cell: number): void {
  const place = cell % 27;
  let word = 9 * ((cell / 27) | 0);
  while ((stack[frame + word] & (1 << place)) === 0) word++;
  stack[frame + CHANGED] = 1 << word;
  for (let at = frame; at < frame + FRAME; at++) stack[at + FRAME] = stack[at];
  stack[frame + word] ^= 1 << place;
  stack[frame + FRAME + word] &= ~BAND_PEERS[place];
}

function solutionAt(frame: number): number[] {
  const solution = new Array<number>(CELLS);
  for (let word = 0; word < WORDS; word++) {
    const first = 27 * ((word / 9) | 0);
    for (let rest = stack[frame + word]; rest !== 0; rest &= rest - 1)
      solution[first + lowestBit(rest)] = (word % 9) + 1;
  }
  return solution;
}
