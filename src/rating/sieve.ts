import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { examine } from '../solver/examine.ts';
import { named } from '../solver/selection.ts';
import { solveBare } from '../solver/solve.ts';
import { type Limits, running } from '../step/budget.ts';
import { guessesIn, type Level, levelRank, type Technique } from '../step/technique.ts';
import { hodokuRating } from './hodoku.ts';
import type { SeRange } from './ranges.ts';
import { type Rating, rate } from './rate.ts';

export const SORT_FIGURES = ['level', 'score', 'se', 'time'] as const;

/** What a puzzle of a collection must be like to be kept. */
export interface Criteria {
  readonly levels?: readonly Level[];
  readonly se?: SeRange;
  /** Ids, families or other names. The log must have a step of each. */
  readonly uses?: readonly string[];
  /** The techniques must solve it without a guess. */
  readonly mustSolve?: boolean;
  readonly sort?: (typeof SORT_FIGURES)[number];
}

interface Passed {
  readonly solution: readonly number[];
  /** Only the scales that the criteria needed. */
  readonly rating: Pick<Rating, 'hodoku' | 'se' | 'time'>;
  /** On the scale to sort by, if that scale covers such a puzzle. */
  readonly figure?: number;
}

/** Only a rating from here up needs the nested chains, which can take many seconds. */
const NESTED_FROM = 9.5;
const ABOVE_ANY_SCORE = 1e9;

/**
 * A test of puzzles, which works out no more than it needs, and the cheapest thing first. It throws a PuzzleError
 * unless the puzzle has one solution. Making it throws one if `uses` names no technique of the pipeline.
 */
export function sieveOf(
  { levels, se: range, uses = [], mustSolve, sort }: Criteria,
  techniques: readonly Technique[],
  catalogue: readonly Technique[],
  limits?: Limits,
): (puzzle: Grid) => Passed | undefined {
  const wanted = uses.map((name) => inPipeline(name, techniques, catalogue));
  const needsLog = levels || mustSolve || uses.length > 0 || sort === 'level' || sort === 'score';
  const nested = !range || range.most >= NESTED_FROM;
  return (puzzle) => {
    const timed = running(limits);
    const uniqueness = examine(puzzle, timed);
    if (uniqueness.kind === 'multiple') {
      throw new PuzzleError('multiple-solutions', 'The puzzle has more than one solution.', { solutions: 2 });
    }
    if (uniqueness.kind !== 'unique') throw undecided();

    const log = needsLog ? solveBare(puzzle, techniques, { uniqueness, limits: timed }) : undefined;
    if (log?.status === 'limit') throw undecided();
    const hodoku = log && hodokuRating(log.steps);
    const isUsed = (group: readonly Technique[]): boolean =>
      !!log?.steps.some((step) => group.includes(step.technique));
    if (log?.status === 'stalled' || !wanted.every(isUsed)) return undefined;
    if (mustSolve && log && guessesIn(log.steps) > 0) return undefined;
    if (levels && hodoku && !levels.includes(hodoku.level)) return undefined;

    const se =
      range || sort === 'se'
        ? rate(puzzle, techniques, { scales: ['se'], limits: timed, uniqueness, nested }).se
        : undefined;
    if (range) {
      if (!se || se.er > range.most) return undefined;
      if (se.lowerBound) throw undecided();
      if (se.er < range.least) return undefined;
    }

    const time =
      sort === 'time' ? rate(puzzle, techniques, { scales: ['time'], limits: timed, uniqueness }).time : undefined;
    const level = hodoku && levelRank(hodoku.level) * ABOVE_ANY_SCORE + hodoku.score;
    const figure = sort && { level, score: hodoku?.score, se: se?.er, time: time?.seconds }[sort];
    return { solution: uniqueness.solution, rating: { hodoku, se, time }, figure };
  };
}

function inPipeline(name: string, techniques: readonly Technique[], catalogue: readonly Technique[]): Technique[] {
  const found = named(catalogue, name).filter((technique) => techniques.includes(technique));
  if (found.length > 0) return found;
  throw new PuzzleError('impossible-request', `No log can use ${name}, which is switched off. Add --with ${name}.`);
}

function undecided(): PuzzleError {
  return new PuzzleError('limit', 'The work on this puzzle reached its limit before it could be judged.');
}
