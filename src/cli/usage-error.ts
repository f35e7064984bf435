import { PuzzleError } from '../grid/puzzle-error.ts';

/** The command line itself is wrong. The message is fit to show as it is, and the exit code is 2. */
export class UsageError extends Error {}

/** Runs work on a flag or an argument, whose faults are the command line's and no puzzle's. */
export async function asUsage<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof PuzzleError ? new UsageError(error.message) : error;
  }
}
