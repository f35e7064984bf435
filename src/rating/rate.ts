import type { Rating, Scale } from '../../types/rating.d.ts';
import { type Grid, restarted } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { examine, type Uniqueness } from '../solver/examine.ts';
import { solve, solveBare } from '../solver/solve.ts';
import { type Limits, running } from '../step/budget.ts';
import { explain } from '../step/explained.ts';
import { guessesIn, type Level, type Step, type Technique } from '../step/technique.ts';
import { hardestIndex, hodokuRating } from './hodoku.ts';
import { type SeOptions, solveSe } from './se.ts';
import { Labour, timeEstimate } from './time.ts';

export type { Rating, Scale };

export const SCALES: readonly Scale[] = ['hodoku', 'se', 'time'];

export interface RateOptions extends SeOptions {
  /** All of them by default. */
  readonly scales?: readonly Scale[];
  readonly limits?: Limits;
  /** The result of `examine`, where the caller has it already. */
  readonly uniqueness?: Uniqueness;
  /** Rate what is left, in place of the puzzle as it was set. */
  readonly position?: boolean;
  /** Also work out what a report shows. */
  readonly detail?: boolean;
}

/** Throws a PuzzleError unless the puzzle has one solution. */
export function rate(
  start: Grid,
  techniques: readonly Technique[],
  options: RateOptions = {},
): Rating & { readonly detail?: Detail } {
  const { scales = SCALES, nested, onProgress, position } = options;
  const grid = position ? start : restarted(start);
  const limits = running(options.limits);
  const uniqueness = options.uniqueness ?? examine(grid, limits);
  if (uniqueness.kind === 'multiple') {
    const message = 'The puzzle has more than one solution, so it has no rating.';
    throw new PuzzleError('multiple-solutions', message, { solutions: 2 });
  }
  const { isClassic } = layoutOf(grid.rules);
  const solver = options.detail ? solve : solveBare;
  const seOptions = { uniqueness, limits, nested, onProgress };
  const wantsSe = isClassic && scales.includes('se');
  const labour = isClassic && scales.includes('time') ? new Labour() : undefined;
  const onStep = labour && ((step: Step): void => labour.note(step));
  // Our own log is not made just to name its hardest step.
  const alone = wantsSe && scales.length === 1 ? solveSe(solver, grid, seOptions) : undefined;
  const { steps, status } = alone?.log ?? solver(grid, techniques, { uniqueness, limits, onStep });
  const hardest = hardestIndex(steps);
  const finished = status === 'solved';
  const hodoku = hodokuRating(steps, hardest);
  return {
    ...(scales.includes('hodoku') && { hodoku: { ...hodoku, ...(!finished && { lowerBound: true }) } }),
    ...(wantsSe && { se: (alone ?? solveSe(solveBare, grid, seOptions)).rating }),
    ...(labour && finished && { time: timeEstimate(labour, hodoku.level) }),
    hardest: steps[hardest]?.technique.id ?? null,
    guesses: guessesIn(steps),
    ...(position && { position }),
    ...(options.detail && { detail: detailOf(steps as readonly Step[]) }),
  };
}

interface Usage {
  readonly name: string;
  readonly level: Level;
  readonly count: number;
  readonly points: number;
}

/** How a rating came about. */
export interface Detail {
  /** The techniques used, cheapest first. */
  readonly usage: readonly Usage[];
  /** The score of each step in turn. */
  readonly scores: readonly number[];
  readonly hardest?: { readonly index: number; readonly title: string; readonly level: Level; readonly blanks: number };
}

function detailOf(steps: readonly Step[]): Detail {
  const techniques = steps.map(({ technique }) => technique);
  const usage = [...new Set(techniques)]
    .sort((a, b) => a.score - b.score)
    .map((technique) => {
      const count = techniques.filter((other) => other === technique).length;
      return { name: technique.name, level: technique.level, count, points: count * technique.score };
    });
  const index = hardestIndex(steps);
  const hardest = steps[index] && {
    index,
    title: explain(steps[index]).title,
    level: techniques[index].level,
    blanks: steps[index].board.openCount,
  };
  return { usage, scores: techniques.map(({ score }) => score), hardest };
}
