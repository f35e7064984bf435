import { PuzzleError } from '../grid/puzzle-error.ts';

/** The command line itself is wrong. The message is fit to show as it is, and the exit code is 2. */
export class UsageError extends Error {}

/** For an error that came of a flag or an argument, and so is no puzzle's fault. */
export function asUsageError(error: unknown): unknown {
  return error instanceof PuzzleError ? new UsageError(error.message) : error;
}
