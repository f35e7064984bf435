import { PuzzleError } from '../grid/puzzle-error.ts';
import { complain } from './output.ts';
import { run } from './program.ts';
import { UsageError } from './usage-error.ts';

run(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof PuzzleError || error instanceof UsageError) {
    complain(error.message);
  } else if (process.env.STEPDOKU_DEBUG) {
    throw error;
  } else {
    complain(`Something went wrong inside Stepdoku (${String(error).split('\n')[0]}). STEPDOKU_DEBUG=1 shows where.`);
  }
  process.exit(error instanceof UsageError ? 2 : 1);
});
