import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { type Digits, digitBit, hasDigit, highestDigit, lowestDigit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import type { Equation } from './truth.ts';

/** A proof that needs more search than this is no proof that a person could follow. */
const MAX_NODES = 3_000_000;

/** Truths in the form that the search takes. */
export interface Claims {
  /** In each list at least one candidate is true. */
  readonly choices: readonly (readonly Candidate[])[];
  readonly equations: readonly Equation[];
}

/** A trial: what each cell may still hold, and the digits taken as true. A cell that no truth names may stay empty. */
export interface Trial {
  readonly possible: Digits[];
  readonly taken: number[];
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

export function copyOf({ possible, taken }: Trial): Trial {
  return { possible: possible.slice(), taken: taken.slice() };
}

/** Searches for a way to make all the claims hold. Besides them it knows only that candidates exclude each other. */
export function refute(layout: Layout, claims: Claims, start: Trial): 'refuted' | 'holds' | 'too-large' {
  const stack = [start];
  for (let nodes = 0, trial = stack.pop(); trial; trial = stack.pop()) {
    if (++nodes > MAX_NODES) return 'too-large';
    if (!tightenAll(claims.equations, trial)) continue;
    const options = tightestChoice(claims.choices, trial);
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

/** What is left of the open choice with the fewest options; nothing if every choice is met. */
function tightestChoice(choices: Claims['choices'], { possible, taken }: Trial): Candidate[] | undefined {
  let best: readonly Candidate[] | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    let left = 0;
    for (const item of choice) {
      if (taken[cellOf(item)] === digitOf(item)) left = Number.POSITIVE_INFINITY;
      else if (hasDigit(possible[cellOf(item)], digitOf(item))) left++;
    }
    if (left === 0) return [];
    if (left < fewest) {
      fewest = left;
      best = choice;
    }
  }
  return best?.filter((item) => hasDigit(possible[cellOf(item)], digitOf(item)));
}

/** Drops the digits that the other cells of a sum cannot make up for. False if a sum is out of reach. */
function tightenAll(equations: readonly Equation[], { possible }: Trial): boolean {
  for (let changed = true; changed; ) {
    changed = false;
    for (const { cells, weights, total } of equations) {
      if (cells.some((cell) => possible[cell] === 0)) return false;
      const lows = cells.map(
        (cell, at) => weights[at] * (weights[at] > 0 ? lowestDigit : highestDigit)(possible[cell]),
      );
      const highs = cells.map(
        (cell, at) => weights[at] * (weights[at] > 0 ? highestDigit : lowestDigit)(possible[cell]),
      );
      const under = total - lows.reduce((sum, low) => sum + low, 0);
      const over = highs.reduce((sum, high) => sum + high, 0) - total;
      if (under < 0 || over < 0) return false;
      for (const [at, cell] of cells.entries()) {
        for (let rest = possible[cell]; rest; rest &= rest - 1) {
          const term = weights[at] * lowestDigit(rest);
          if (term - lows[at] <= under && highs[at] - term <= over) continue;
          possible[cell] &= ~(rest & -rest);
          changed = true;
        }
      }
    }
  }
  return true;
}
