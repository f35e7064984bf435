import type { CellDigit } from './step.js';

/** One thing that may be miscopied. With `meant` in its place, the puzzle has one solution. */
export interface Suspect {
  /** For a sum, its cage's first cell. */
  cell: string;
  /** The given in doubt. Without `meant`, the cell should be blank. */
  digit?: number;
  /** The sum in doubt. */
  sum?: number;
  meant?: Partial<CellDigit> & {
    sum?: number;
    /** The first cell of the cage that `cell` belongs to. */
    cage?: string;
    /** A cell of the region that `cell` belongs to. The two change regions. */
    region?: string;
  };
}

/** How many solutions a puzzle has, as `check --json` prints it. */
export interface Check {
  /** 0, 1, or 2 for two or more. */
  solutions: number;
  /** After a repair, the one that it leaves. */
  solution: string | null;
  /** A second solution. */
  other?: string;
  /** How often the search tried a digit in a cell that could still have taken another. */
  guesses: number;
  /** Only where there is no solution. */
  suspects?: Suspect[];
  /** Where to look, in words. It comes with `suspects`. */
  advice?: string;
  /** Only where a repair is asked for and there is a solution: few givens that leave exactly one. */
  add?: CellDigit[];
  /** Only where they are asked for and there is one solution: the cells whose given could go, each by itself. */
  spare?: string[];
}
