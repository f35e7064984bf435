import type { Level } from './rating.js';

export type Variant = 'classic' | 'latin' | 'diagonal' | 'jigsaw' | 'killer';

export type Symmetry = 'none' | 'rotational' | 'mirror' | 'diagonal';

/** The puzzle to make. Each field is the flag of `stepdoku generate` with that name. */
export interface PuzzleWanted {
  /** The same seed gives the same puzzle. A random one by default. */
  readonly seed?: number;
  readonly level?: Level | `${Level}-${Level}`;
  /** A Sudoku Explainer rating, or the two ends of a range. */
  readonly se?: number | readonly [number, number];
  /** The id of a technique that the log must use, with nothing harder before it. */
  readonly needs?: string;
  readonly variant?: Variant | readonly Variant[];
  /** From 4 to 9, which is the default. */
  readonly size?: number;
  readonly symmetry?: Symmetry;
  /** Leave at least this many givens. */
  readonly clues?: number;
  /** Give up after this many puzzles have been made and judged. */
  readonly tries?: number;
}
