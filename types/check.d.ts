import type { CellDigit } from './step.js';

/** A given that may be miscopied. With `meant` in its place, or else with nothing, the puzzle has one solution. */
export interface Suspect extends CellDigit {
  meant?: CellDigit;
}

/** How many solutions a puzzle has, as `check --json` prints it. */
export interface Check {
  /** 0, 1, or 2 for two or more. */
  solutions: number;
  solution: string | null;
  /** A second solution. */
  other?: string;
  /** How often the search tried a digit in a cell that could still have taken another. */
  guesses: number;
  /** Only where there is no solution. */
  suspects?: Suspect[];
  /** Only where a repair is asked for and there is a solution: few givens that leave exactly one. */
  add?: CellDigit[];
}
