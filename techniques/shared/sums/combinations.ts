// A combination is a set of different digits with a given size and total.
import type { Board } from '../../../src/grid/board.ts';
import { countOf, type Digits, digitSet, digitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { Cage } from '../../../src/grid/layout.ts';

const MASKS = 1 << MAX_SIZE;
const NO_COMBINATIONS: readonly Digits[] = [];

let table: Digits[][][] | undefined;

function buildTable(): Digits[][][] {
  const built = Array.from({ length: MAX_SIZE + 1 }, (): Digits[][] => []);
  const add = (digits: Digits, total: number, from: number): void => {
    built[countOf(digits)][total] ??= [];
    built[countOf(digits)][total].push(digits);
    for (let digit = from; digit <= MAX_SIZE; digit++) add(digits | (1 << (digit - 1)), total + digit, digit + 1);
  };
  add(0, 0, 1);
  return built;
}

/** Every set of `count` digits from 1 to 9 with this total, those with the lowest digits first. */
export function combinationsOf(count: number, total: number): readonly Digits[] {
  table ??= buildTable();
  return table[count]?.[total] ?? NO_COMBINATIONS;
}

// What `arrange` knows of each set of digits already used: `visit` marks a dead end, and `visit + 1` a way through.
const verdicts = new Float64Array(MASKS);
let visit = 0;

/**
 * Whether the digits of a combination can be dealt out, one to each cell, from the cells' options.
 * Adds to `usable` the digits that each cell gets in some deal.
 */
export function arrange(combination: Digits, options: ArrayLike<Digits>, usable: Digits[]): boolean {
  visit += 2;
  return deal(combination, 0, options, usable);
}

function deal(left: Digits, at: number, options: ArrayLike<Digits>, usable: Digits[]): boolean {
  if (left === 0) return true;
  if (verdicts[left] >= visit) return verdicts[left] > visit;
  let works = 0;
  for (let rest = options[at] & left; rest; rest &= rest - 1) {
    const bit = rest & -rest;
    if (deal(left ^ bit, at + 1, options, usable)) works |= bit;
  }
  usable[at] |= works;
  verdicts[left] = works ? visit + 1 : visit;
  return works !== 0;
}

/** The combinations that a cage can still take, its placed digits included. A cage with no sum lists none. */
export function cageCombinations(board: Board, { cells, sum }: Cage): Digits[] {
  if (sum === undefined) return [];
  const options = cells.map((cell) => board.candidates(cell) || digitSet([board.value(cell)].filter(Boolean)));
  const usable = cells.map(() => 0);
  return combinationsOf(cells.length, sum).filter((combination) => arrange(combination, options, usable));
}

/** `1+2+9` */
export function sayCombination(combination: Digits): string {
  return digitsOf(combination).join('+');
}
