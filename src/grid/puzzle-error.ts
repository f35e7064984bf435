import type { ErrorDetails, Grid } from '../../types/puzzle.d.ts';

export type { ErrorDetails };

/** Something wrong with the user's input. The message names the cause and the place, and is fit to show as it is. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  /** A stable kebab-case name for the cause, such as `too-few-cells`. */
  readonly code: string;
  readonly details: ErrorDetails;
  /** What was read, where that is all there but makes no Grid: to look for the slip in, or to edit. */
  declare copy?: Pick<Grid, 'rules' | 'givens'> & Partial<Grid>;

  constructor(code: string, message: string, details: ErrorDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** Runs `read`, and hands back the fault that it finds in the input instead of throwing it. */
export function orFault<T>(read: () => T): T | PuzzleError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
