// Puzzles and positions. The source takes its types from this folder, so each is written once.

export interface CageRule {
  /** Absent when the cage only forbids repeats. */
  readonly sum?: number;
  readonly cells: readonly number[];
}

/** What kind of puzzle this is, as plain data. Rows and columns always hold each digit once. */
export interface Rules {
  readonly size: number;
  /** False for a Latin square. Sizes 5 and 7 have no boxes unless `regions` draws them. */
  readonly boxes: boolean;
  /** A jigsaw's region for each cell, from 0. Regions take the place of the boxes. */
  readonly regions?: readonly number[];
  readonly diagonals?: 'both' | 'main' | 'anti';
  readonly cages?: readonly CageRule[];
}

/** A position: frozen plain data, with one item a cell in reading order. */
export interface Grid {
  readonly rules: Rules;
  /** The digit given in each cell, or 0. */
  readonly givens: readonly number[];
  /** The digit entered in each cell since, or 0. */
  readonly entries: readonly number[];
  /** The candidates of each open cell as a bit mask (digit d is bit d - 1); 0 in a filled cell. */
  readonly candidates: readonly number[];
  /** Only in a Sukaku: the candidates that each cell started with, which are its clues. */
  readonly clues?: readonly number[];
}

/** A puzzle or position as JSON. */
export interface PuzzleObject {
  size: number;
  /** A character a cell, with a dot for a blank. */
  givens: string;
  /** Like `givens`, for the digits entered since. */
  placed?: string;
  /** The candidates of each cell; a filled cell holds its own digit. */
  candidates?: string[];
  /** The candidates are clues. */
  sukaku?: true;
  /** Only for a Sukaku in mid-solve: the candidates that it started with, which are then the clues. */
  clues?: string[];
  boxes?: false;
  diagonals?: true | 'main' | 'anti';
  /** A letter a cell. */
  regions?: string;
  cages?: { sum?: number; cells: string[] }[];
}

/** Facts behind a message, for programs: cells as r1c2, digits, counts. */
export type ErrorDetails = Readonly<Record<string, string | number | readonly string[] | readonly number[]>>;

/** Something wrong with the input. The message names the cause and the place, and is fit to show as it is. */
export declare class PuzzleError extends Error {
  readonly name: 'PuzzleError';
  /** A stable kebab-case name for the cause, such as `too-few-cells`. */
  readonly code: string;
  readonly details: ErrorDetails;
  constructor(code: string, message: string, details?: ErrorDetails);
}

export interface ReadOptions {
  /** The rules of a puzzle whose text cannot say. */
  readonly variant?: 'classic' | 'diagonal' | 'latin';
}

/** One puzzle of the input, or why it could not be read. `line` is where it starts, from 1. */
export type Reading = {
  readonly line: number;
  readonly label?: string;
  /** Something in the input that was left unread. */
  readonly warning?: string;
} & ({ readonly grid: Grid; readonly error?: undefined } | { readonly grid?: undefined; readonly error: PuzzleError });

export type TextFormat = 'line' | 'grid' | 'pencilmarks' | 'library' | 'json';
