import type { Symmetry } from '../../generator/geometry.ts';
import { type Survey, surveyOf, withMissing, withoutSpare } from '../../generator/setting.ts';
import type { Grid } from '../../grid/grid.ts';
import type { JobContext } from '../engine/jobs.ts';

const CHORES = { withMissing, withoutSpare };

export interface Chore {
  readonly chore: keyof typeof CHORES;
  readonly grid: Grid;
  readonly symmetry: Symmetry;
}

/** What the editor asks of the worker thread. */
export const EDITOR_JOBS = {
  survey: (grid: Grid, { limits }: JobContext): Survey => surveyOf(grid, limits),

  /** Returns the new givens. */
  chore: ({ chore, grid, symmetry }: Chore, { limits }: JobContext): readonly number[] =>
    CHORES[chore](grid, symmetry, limits),
};
