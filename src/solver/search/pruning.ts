// What each kind of constraint rules out. Every function returns false if its constraint cannot be met.
import { WORD } from '../../grid/cell-set.ts';
import {
  countOf,
  type Digits,
  digitsOf,
  highestDigit,
  isSingle,
  lowestBit,
  lowestDigit,
  MAX_SIZE,
} from '../../grid/digits.ts';
import type { Constraint } from './constraints.ts';
import type { Domains } from './domains.ts';

export function prune(domains: Domains, constraint: Constraint): boolean {
  if (constraint.kind === 'house') return pruneHouse(domains, constraint.cells);
  if (constraint.kind === 'leftovers') return pruneLeftovers(domains, constraint);
  return constraint.kind === 'cage' ? pruneCage(domains, constraint) : pruneSum(domains, constraint);
}

/** Hidden singles. */
function pruneHouse(domains: Domains, cells: readonly number[]): boolean {
  const { digits } = domains;
  let once = 0;
  let twice = 0;
  let placed = 0;
  for (let index = 0; index < cells.length; index++) {
    const own = digits[cells[index]];
    twice |= once & own;
    once |= own;
    if ((own & (own - 1)) === 0) placed |= own;
  }
  if (once !== domains.layout.allDigits) return false;
  const hidden = once & ~twice & ~placed;
  for (let index = 0; hidden !== 0 && index < cells.length; index++) {
    const own = digits[cells[index]] & hidden;
    if (own !== 0 && !(isSingle(own) && domains.keep(cells[index], own))) return false;
  }
  return true;
}

function pruneLeftovers(domains: Domains, { cells, added }: Constraint): boolean {
  return matchSide(domains, cells, 0, added) && matchSide(domains, cells, added, 0);
}

/** Keeps one half of the cells to the digits of the other half, and places a digit that it owes and has one place for. */
function matchSide(domains: Domains, cells: readonly number[], own: number, other: number): boolean {
  const { digits } = domains;
  const length = cells.length >> 1;
  let possible = 0;
  let owed = 0;
  let once = 0;
  let twice = 0;
  for (let index = 0; index < length; index++) {
    const theirs = digits[cells[other + index]];
    possible |= theirs;
    if (isSingle(theirs)) owed |= theirs;
    twice |= once & digits[cells[own + index]];
    once |= digits[cells[own + index]];
  }
  if ((once & ~possible) === 0 && (owed & ~twice) === 0) return true;
  for (let index = own; index < own + length; index++) {
    if (!domains.keep(cells[index], digits[cells[index]] & owed & ~twice || possible)) return false;
  }
  return true;
}

let combinationTable: Digits[][][] | undefined;
const NO_COMBINATIONS: Digits[] = [];

/** The sets of so many different digits with this total. */
function combinations(count: number, total: number): readonly Digits[] {
  if (!combinationTable) {
    combinationTable = Array.from({ length: MAX_SIZE + 1 }, () => Array.from({ length: 46 }, (): Digits[] => []));
    for (let set = 0; set < 1 << MAX_SIZE; set++) {
      combinationTable[countOf(set)][digitsOf(set).reduce((sum, digit) => sum + digit, 0)].push(set);
    }
  }
  return total >= 0 && total <= 45 ? combinationTable[count][total] : NO_COMBINATIONS;
}

// Scratch space, one item for each open cell of the constraint in hand.
const openCells = new Int32Array(MAX_SIZE);
const options = new Int32Array(MAX_SIZE);
const supported = new Int32Array(MAX_SIZE);
const reachable = new Int32Array(MAX_SIZE + 1);

/** Keeps the digits that some combination can use, and clears those that all of them need from cells that see them. */
function pruneCage(domains: Domains, { cells, total }: Constraint): boolean {
  let count = 0;
  let left = total;
  let available = 0;
  for (let index = 0; index < cells.length; index++) {
    const own = domains.digits[cells[index]];
    if (isSingle(own)) {
      left -= lowestDigit(own);
    } else {
      available |= own;
      options[count] = own;
      supported[count] = 0;
      openCells[count++] = cells[index];
    }
  }
  if (count === 0) return left === 0;
  let needed = available;
  const sets = combinations(count, left);
  for (let index = 0; index < sets.length; index++) {
    if ((sets[index] & ~available) === 0 && support(sets[index], count)) needed &= sets[index];
  }
  for (let index = 0; index < count; index++) if (!domains.keep(openCells[index], supported[index])) return false;
  for (; needed !== 0; needed &= needed - 1) if (!clearSeen(domains, needed & -needed, count)) return false;
  return true;
}

/** Adds what each open cell could take from a combination to `supported`, unless singles show that it cannot fit. */
function support(combination: Digits, count: number): boolean {
  let once = 0;
  let twice = 0;
  let naked = 0;
  for (let index = 0; index < count; index++) {
    const own = options[index] & combination;
    if ((own & (own - 1)) === 0) {
      if (own === 0 || own & naked) return false;
      naked |= own;
    }
    twice |= once & own;
    once |= own;
  }
  if (once !== combination) return false;
  const hidden = once & ~twice;
  for (let index = 0; index < count; index++) {
    const own = options[index] & combination;
    supported[index] |= own & hidden || own & ~naked || own;
  }
  return true;
}

/** Removes a digit that the cage needs from every cell that sees all its places there. */
function clearSeen(domains: Domains, digit: Digits, count: number): boolean {
  let lo = -1;
  let mid = -1;
  let hi = -1;
  for (let index = 0; index < count; index++) {
    if ((supported[index] & digit) === 0) continue;
    const peers = domains.layout.peerSetOf[openCells[index]];
    lo &= peers.lo;
    mid &= peers.mid;
    hi &= peers.hi;
  }
  return clear(domains, digit, lo, 0) && clear(domains, digit, mid, WORD) && clear(domains, digit, hi, 2 * WORD);
}

function clear(domains: Domains, digit: Digits, word: number, firstCell: number): boolean {
  for (let rest = word; rest !== 0; rest &= rest - 1) {
    const cell = firstCell + lowestBit(rest);
    if (domains.digits[cell] & digit && !domains.keep(cell, ~digit)) return false;
  }
  return true;
}

/** From a set of digits to the same with each d turned into 10 - d. */
const MIRRORED = Int32Array.from({ length: 1 << MAX_SIZE }, (_, set) =>
  digitsOf(set).reduce((mirrored, digit) => mirrored | (1 << (MAX_SIZE - digit)), 0),
);

/**
 * Keeps the digits that let the other cells make up the total. Each cell is measured by how far it moves the sum
 * from the nearer of its two extremes, so that the totals within reach fit the bits of one word.
 */
function pruneSum(domains: Domains, { cells, added, total }: Constraint): boolean {
  const { digits } = domains;
  let aboveLeast = total;
  let belowMost = -total;
  for (let index = 0; index < cells.length; index++) {
    const own = digits[cells[index]];
    aboveLeast -= index < added ? lowestDigit(own) : -highestDigit(own);
    belowMost += index < added ? highestDigit(own) : -lowestDigit(own);
  }
  const slack = Math.min(aboveLeast, belowMost);
  if (slack < 0) return false;
  const fromLeast = slack === aboveLeast;

  // Bit k of reachable[i]: the cells before the i-th can move the sum by k.
  reachable[0] = 1;
  for (let index = 0; index < cells.length; index++) {
    options[index] = index < added === fromLeast ? digits[cells[index]] : MIRRORED[digits[cells[index]]];
    const least = lowestBit(options[index]);
    let moves = 0;
    for (let rest = options[index]; rest !== 0; rest &= rest - 1)
      moves |= reachable[index] << (lowestBit(rest) - least);
    reachable[index + 1] = moves;
  }
  // Bit k of wanted: the cells after this one can take the sum from k to the slack.
  for (let index = cells.length - 1, wanted = 1 << slack; index >= 0; index--) {
    const least = lowestBit(options[index]);
    let kept = 0;
    let wantedBefore = 0;
    for (let rest = options[index]; rest !== 0; rest &= rest - 1) {
      const before = wanted >> (lowestBit(rest) - least);
      if (before & reachable[index]) kept |= rest & -rest;
      wantedBefore |= before;
    }
    if (!domains.keep(cells[index], index < added === fromLeast ? kept : MIRRORED[kept])) return false;
    wanted = wantedBefore;
  }
  return true;
}
