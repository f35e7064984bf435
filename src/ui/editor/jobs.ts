import type { ReadOptions } from '../../formats/read.ts';
import type { Symmetry } from '../../generator/draft.ts';
import { type Survey, surveyOf, withMissing, withoutSpare } from '../../generator/setting.ts';
import type { Grid } from '../../grid/grid.ts';
import type { JobContext } from '../engine/jobs.ts';
import type { Route } from '../routes.ts';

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

  readPicture: async (file: { bytes: Uint8Array; name: string; options: ReadOptions }): Promise<Route> =>
    (await import('../home/opening.ts')).routeToPicture(file.bytes, file.name, file.options),
};
