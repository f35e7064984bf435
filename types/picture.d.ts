// The entry `stepdoku/picture`, for Node alone.
import type { Grid, PuzzleObject, ReadOptions } from './puzzle.js';

/** The `details` of the error `unsure-picture`. */
export interface Unsure {
  /** Those in doubt, as r1c2. */
  readonly cells: readonly string[];
  /** The best reading, whose digits may clash. */
  readonly reading: PuzzleObject;
}

/**
 * Reads the puzzle in a PNG, JPEG or WebP file. Rejects with a PuzzleError if there is none, whose code is
 * `unsure-picture` if some cells are in doubt.
 */
export declare function parsePicture(bytes: Uint8Array, options?: ReadOptions): Promise<Grid>;
