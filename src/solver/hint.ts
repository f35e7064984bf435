import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import type { Step, Technique } from '../step/technique.ts';
import { examine, type Uniqueness } from './examine.ts';
import { allSteps, fitting, nextStep } from './pipeline.ts';

export interface Hints {
  readonly uniqueness: Uniqueness;
  readonly steps: readonly Step[];
  /** Some search was cut short, so there may be more. */
  readonly truncated: boolean;
}

/** The next step from a position, or all the steps open there. Throws a PuzzleError if it leads to no solution. */
export function hints(grid: Grid, techniques: readonly Technique[], wanted: 'next' | 'all', limits?: Limits): Hints {
  const timed = running(limits);
  const uniqueness = examine(grid, timed);
  const board = Board.of(grid);
  const budget = new Budget(timed);
  const pipeline = board.openCount > 0 ? fitting(techniques, board.layout, uniqueness.kind === 'unique') : [];
  const steps =
    wanted === 'all' ? [...allSteps(board, pipeline, budget)] : [nextStep(board, pipeline, budget) ?? []].flat();
  return { uniqueness, steps, truncated: budget.truncated };
}
