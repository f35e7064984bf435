import type { Board } from '../../grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { CellSet } from '../../grid/cell-set.ts';
import { countOf, type Digits, digitBit, digitsOf, hasDigit, highestDigit, lowestDigit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import type { Equation } from './truth.ts';

/** A proof that needs more search than this is no proof that a person could follow. */
const MAX_NODES = 3_000_000;
/** Nearly every proof is settled within this. */
const QUICK_NODES = 20_000;

type Verdict = 'refuted' | 'holds' | 'too-large';

/** Truths in the form that the search takes. */
export interface Clauses {
  /** In each list at least one candidate is true. */
  readonly choices: readonly (readonly Candidate[])[];
  readonly equations: readonly Equation[];
}

/** A trial: what each cell may still hold, and the digits taken as true. A cell that no truth names may stay empty. */
export interface Trial {
  readonly possible: Digits[];
  readonly taken: number[];
}

export function trialOn(board: Board): Trial {
  return { possible: board.domains(), taken: board.values() };
}

export function take(layout: Layout, { possible, taken }: Trial, item: Candidate): void {
  const cell = cellOf(item);
  const bit = digitBit(digitOf(item));
  taken[cell] = digitOf(item);
  possible[cell] = bit;
  for (const peer of layout.peersOf[cell]) possible[peer] &= ~bit;
}

export function drop({ possible }: Trial, item: Candidate): void {
  possible[cellOf(item)] &= ~digitBit(digitOf(item));
}

export function isPossible({ possible }: Trial, item: Candidate): boolean {
  return hasDigit(possible[cellOf(item)], digitOf(item));
}

export function copyOf({ possible, taken }: Trial): Trial {
  return { possible: possible.slice(), taken: taken.slice() };
}

/** Searches for a way to make all the clauses hold. Besides them it knows only that candidates exclude each other. */
export function refute(layout: Layout, clauses: Clauses, start: Trial, quickNodes: number = QUICK_NODES): Verdict {
  const verdict = search(layout, clauses, copyOf(start), quickNodes);
  if (verdict !== 'too-large') return verdict;
  shave(layout, clauses, start);
  return search(layout, clauses, start, MAX_NODES);
}

/**
 * Drops each candidate that the clauses about its own digit rule out, with the sums. An argument that goes from digit to
 * digit then costs the sum of its parts, where one search over all of it would cost their product.
 */
function shave(layout: Layout, { choices, equations }: Clauses, trial: Trial): void {
  const summed = new Set(equations.flatMap(({ cells }) => cells));
  const ofSums = choices.filter((choice) => choice.every((item) => summed.has(cellOf(item))));
  for (let hasDropped = true; hasDropped; ) {
    hasDropped = false;
    for (const digit of digitsOf(layout.allDigits)) {
      const own = choices.filter((choice) => choice.every((item) => digitOf(item) === digit));
      const few = { choices: [...own, ...ofSums], equations };
      for (const item of new Set(own.flat())) {
        if (!isPossible(trial, item)) continue;
        const supposed = copyOf(trial);
        take(layout, supposed, item);
        if (search(layout, few, supposed, QUICK_NODES) !== 'refuted') continue;
        drop(trial, item);
        hasDropped = true;
      }
      for (const choice of own) {
        const left = choice.filter((item) => isPossible(trial, item));
        if (left.length === 1) take(layout, trial, left[0]);
      }
    }
  }
}

function search(layout: Layout, clauses: Clauses, start: Trial, mostNodes: number): Verdict {
  const tighteners = clauses.equations.map((equation) => tightenerOf(layout, equation));
  const blame = clauses.choices.map(() => 1);
  const stack = [start];
  for (let nodes = 0, trial = stack.pop(); trial; trial = stack.pop()) {
    if (++nodes > mostNodes) return 'too-large';
    let options = tightestChoice(clauses.choices, trial, blame);
    // Sums are dearer than forced moves, so they wait until there is none. A sum that fails empties its cells.
    while ((options?.length ?? 2) > 1) {
      if (!tighteners.map((tighten) => tighten(trial.possible)).includes(true)) break;
      options = tightestChoice(clauses.choices, trial, blame);
    }
    if (!options) return 'holds';
    for (const option of options) {
      const branch: Trial = options.length === 1 ? trial : copyOf(trial);
      take(layout, branch, option);
      stack.push(branch);
      if (branch !== trial) drop(trial, option);
    }
  }
  return 'refuted';
}

/**
 * What is left of the open choice with the fewest options for the dead ends that it has been, which `blame` counts;
 * nothing if every choice is met. The count steers the search away from truths that have no part in the contradiction.
 */
function tightestChoice(choices: Clauses['choices'], trial: Trial, blame: number[]): Candidate[] | undefined {
  let best: readonly Candidate[] | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (let index = 0; index < choices.length; index++) {
    let left = 0;
    for (const item of choices[index]) {
      if (!isPossible(trial, item)) continue;
      left += trial.taken[cellOf(item)] === digitOf(item) ? Number.POSITIVE_INFINITY : 1;
    }
    if (left === 0) {
      blame[index]++;
      return [];
    }
    const rank = (left - 1) / blame[index];
    if (rank < lowest) {
      lowest = rank;
      best = choices[index];
    }
  }
  return best?.filter((item) => isPossible(trial, item));
}

// The checker's own arithmetic. It shares no code with the killer techniques, so that a fault of theirs shows.

/** Beyond this many ways to fill cells that may repeat, a sum is left alone until the search has narrowed it. */
const MAX_FILLINGS = 200_000;

/** Returns a function that drops the digits which no filling of the sum uses, and says whether it dropped any. */
function tightenerOf(layout: Layout, equation: Equation): (possible: Digits[]) => boolean {
  const { cells } = equation;
  let settled: readonly Digits[] | undefined;
  return (possible) => {
    if (settled?.every((digits, at) => digits === possible[cells[at]])) return false;
    const kept = usedDigits(
      layout,
      equation,
      cells.map((cell) => possible[cell]),
    );
    const dropped = kept.some((digits, at) => digits !== possible[cells[at]]);
    for (const [at, cell] of cells.entries()) possible[cell] = kept[at];
    settled = kept;
    return dropped;
  };
}

function usedDigits(
  layout: Layout,
  { cells, weights, total }: Equation,
  options: readonly Digits[],
): readonly Digits[] {
  const set = CellSet.of(cells);
  const isCage = cells.every(
    (cell, at) => weights[at] === weights[0] && set.without(cell).isWithin(layout.peerSetOf[cell]),
  );
  if (!isCage && options.reduce((ways, digits) => ways * countOf(digits), 1) > MAX_FILLINGS) return options;
  const ends = options.map((digits, at) => [lowestDigit(digits) * weights[at], highestDigit(digits) * weights[at]]);
  const boundsBy = (pick: typeof Math.min): number[] =>
    [...ends, []].map((_, from) => ends.slice(from).reduce((sum, pair) => sum + pick(...pair), 0));
  const least = boundsBy(Math.min);
  const most = boundsBy(Math.max);
  const used = cells.map(() => 0);
  const chosen: number[] = [];
  // In a cage the order of the digits so far makes no difference to the rest.
  const known = new Map<Digits, boolean>();
  const completes = (at: number, left: number, held: Digits): boolean => {
    if (left < least[at] || left > most[at]) return false;
    if (at === cells.length) return true;
    const verdict = known.get(held);
    if (verdict !== undefined) return verdict;
    let free = options[at];
    for (let earlier = 0; earlier < at; earlier++) {
      if (layout.peerSetOf[cells[at]].has(cells[earlier])) free &= ~digitBit(chosen[earlier]);
    }
    let works = 0;
    for (const digit of digitsOf(free)) {
      chosen[at] = digit;
      if (completes(at + 1, left - weights[at] * digit, held | digitBit(digit))) works |= digitBit(digit);
    }
    used[at] |= works;
    if (isCage) known.set(held, works !== 0);
    return works !== 0;
  };
  completes(0, total, 0);
  return used;
}
