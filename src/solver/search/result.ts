import type { Random } from '../../grid/random.ts';
import type { Budget } from '../../step/budget.ts';

export interface SearchOptions {
  /** Stop once this many solutions are found. Two by default. */
  readonly solutions?: number;
  /** Give up after this many guesses. */
  readonly maxGuesses?: number;
  /** Charged for each guess. The search gives up when it runs out. */
  readonly budget?: Budget;
  /** Try each cell's digits in a random order, to get a random solution. */
  readonly random?: Random;
}

export interface SearchResult {
  /** Each a digit for every cell. */
  readonly solutions: number[][];
  /** How often a digit was tried in a cell that could still have taken another. */
  readonly guesses: number;
  /** False if the search gave up, so that there may be solutions it did not find. */
  readonly complete: boolean;
}
