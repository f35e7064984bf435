import { UNNESTED } from '../../techniques/explainer/index.ts';
import type { Rating, Scale } from '../../types/rating.d.ts';
import { SE_PIPELINE } from '../catalogue.ts';
import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { examine } from '../solver/examine.ts';
import { guessesIn, solve, solveBare } from '../solver/solve.ts';
import { type Limits, running } from '../step/budget.ts';
import type { Technique } from '../step/technique.ts';
import { type Detail, detailOf } from './detail.ts';
import { hardestIndex, hodokuRating } from './hodoku.ts';
import { seRating } from './se.ts';
import { timeEstimate } from './time.ts';

export type { Rating, Scale };

export const SCALES: readonly Scale[] = ['hodoku', 'se', 'time'];
export interface RateOptions {
  /** All of them by default. */
  readonly scales?: readonly Scale[];
  readonly limits?: Limits;
  /** False stops short of the nested chains, which can take minutes. An ER that needs them is then a lower bound. */
  readonly nested?: boolean;
  /** Also work out what a report shows. */
  readonly detail?: boolean;
}

/** Throws a PuzzleError unless the puzzle has one solution. */
export function rate(
  grid: Grid,
  techniques: readonly Technique[],
  options: RateOptions = {},
): Rating & { readonly detail?: Detail } {
  const { scales = SCALES, nested = true } = options;
  const limits = running(options.limits);
  const uniqueness = examine(grid, limits);
  if (uniqueness.kind === 'multiple') {
    const message = 'The puzzle has more than one solution, so it has no rating.';
    throw new PuzzleError('multiple-solutions', message, { solutions: 2 });
  }
  const { isClassic } = layoutOf(grid.rules);
  const wantsSe = scales.includes('se') && isClassic;
  const wantsTime = scales.includes('time') && isClassic;
  // Our own log is not made just to name its hardest step.
  const seAlone = wantsSe && scales.length === 1;
  const preset = nested ? SE_PIPELINE : UNNESTED;
  const pipeline = seAlone ? preset : techniques;
  const full = wantsTime || options.detail ? solve(grid, pipeline, { uniqueness, limits }) : undefined;
  const log = full ?? solveBare(grid, pipeline, { uniqueness, limits });
  const seLog = seAlone ? log : wantsSe && solveBare(grid, preset, { uniqueness, limits });
  const { steps, status } = log;
  const finished = status === 'solved';
  return {
    ...(scales.includes('hodoku') && { hodoku: { ...hodokuRating(steps), ...(!finished && { lowerBound: true }) } }),
    ...(seLog && { se: seRating(seLog) }),
    ...(wantsTime && full && finished && { time: timeEstimate(full.steps) }),
    hardest: steps[hardestIndex(steps)]?.technique.id ?? null,
    guesses: guessesIn(steps),
    ...(options.detail && full && { detail: detailOf(full.steps) }),
  };
}
