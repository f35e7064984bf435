import { type Grid, restarted } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { withAdviceOnGivens, withSlip } from '../../solver/slips.ts';
import type { Limits } from '../../step/budget.ts';

/** The error of a puzzle that cannot be played, with where to look for a slip in copying it. */
export function withAdvice(error: unknown, position: Grid, limits?: Limits): unknown {
  if (!(error instanceof PuzzleError)) return error;
  const puzzle = restarted(position);
  if (error.code !== 'multiple-solutions') return withSlip(error, puzzle, limits);
  return withAdviceOnGivens(error, puzzle, 2, limits);
}
