import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { hodokuRating } from '../rating/hodoku.ts';
import type { SeRange } from '../rating/ranges.ts';
import { fitting, nextStep } from '../solver/pipeline.ts';
import { Budget } from '../step/budget.ts';
import { isSingleStep, type Level, levelRank, type Step, type Technique } from '../step/technique.ts';
import { type Goal, MET } from './steer.ts';

/** A puzzle that takes more work than this to judge is passed over. */
const WORK_A_TRY = 50_000_000;

/** The start of the normal log, up to where these techniques stall or `isEnough` says so. */
export function logStart(
  puzzle: Grid,
  pipeline: readonly Technique[],
  isEnough: (last: Step, steps: readonly Step[]) => boolean = () => false,
): { steps: Step[]; end: Board } {
  const budget = new Budget({ work: WORK_A_TRY });
  const steps: Step[] = [];
  let end = Board.of(puzzle);
  const techniques = fitting(pipeline, end.layout, true);
  while (end.openCount > 0) {
    const step = nextStep(end, techniques, budget);
    if (!step || budget.exhausted) break;
    steps.push(step);
    if (isEnough(step, steps)) break;
    end = end.after(step.finding);
  }
  return { steps, end };
}

/** From 0 for a full grid to 1 for an empty one. */
function openness(board: Board): number {
  const { cellCount, size } = board.layout;
  return board.candidateCount / (cellCount * size);
}

/** These techniques solve the puzzle without a guess. */
export function solvedGoal(pipeline: readonly Technique[]): Goal {
  const logic = pipeline.filter(({ guesses }) => !guesses);
  return (puzzle) => {
    const { end } = logStart(puzzle, logic);
    return end.openCount === 0 ? MET : -30 * openness(end);
  };
}

/** The puzzle is rated at this level, and solved without a guess. */
export function levelGoal(level: Level, pipeline: readonly Technique[]): Goal {
  const wanted = levelRank(level);
  const last = pipeline.findLastIndex((technique) => !technique.guesses && levelRank(technique.level) <= wanted);
  const allowed = pipeline.slice(0, last + 1).filter(({ guesses }) => !guesses);
  const isTooHard = (steps: readonly Step[]): boolean => levelRank(hodokuRating(steps).level) > wanted;
  return (puzzle) => {
    const { steps, end } = logStart(
      puzzle,
      allowed,
      (last, taken) => !isSingleStep(last.technique) && isTooHard(taken),
    );
    const { level: reached, score } = hodokuRating(steps);
    if (end.openCount === 0 && reached === level) return MET;
    if (end.openCount > 0 || isTooHard(steps)) return -1 - 30 * openness(end);
    return levelRank(reached) - wanted + Math.min(score / 2000, 0.9) - 1;
  };
}

/** The hardest step under the Sudoku Explainer preset is rated within this range. */
export function seGoal({ least, most }: SeRange, preset: readonly Technique[]): Goal {
  const ratingOf = ({ finding }: Step): number => (finding.rating ?? 0) / 10;
  return (puzzle) => {
    const { steps, end } = logStart(puzzle, preset, (last) => ratingOf(last) > most);
    const rating = Math.max(...steps.map(ratingOf));
    if (end.openCount > 0) return -3 - 10 * openness(end);
    return rating >= least ? MET : 3 * (rating - least);
  };
}

/** What makes a log that lacks a technique a near miss, and by how much. */
const NEARNESS = {
  /** It gets far down the pipeline. */
  reach: 3,
  /** Much is still open at its hardest point, which large patterns need. */
  openness: 8,
  /** Each step that is not easy is one more position in which the pattern could turn up. */
  step: 0.3,
  /** The pattern is on the board, but something simpler goes first. */
  masked: 3,
};

function isEasy({ level }: Technique): boolean {
  return level === 'easy';
}

/** The normal log uses this technique, and before that none that comes later in the pipeline or is of a higher level. */
export function needsGoal(target: Technique, pipeline: readonly Technique[]): Goal {
  // No easy step is harder than a single: a killer cannot even begin with singles alone.
  const allowed = pipeline.slice(
    0,
    1 + (isSingleStep(target) ? pipeline.findLastIndex(isEasy) : pipeline.indexOf(target)),
  );
  const ends = (last: Technique): boolean => last === target || levelRank(last.level) > levelRank(target.level);
  return (puzzle) => {
    const { steps, end } = logStart(puzzle, allowed, (last) => ends(last.technique));
    if (steps.at(-1)?.technique === target) return MET;
    const notEasy = steps.filter(({ technique }) => !isEasy(technique));
    const ranks = notEasy.map(({ technique }) => allowed.indexOf(technique));
    const reach = end.openCount > 0 ? allowed.length : Math.max(0, ...ranks);
    const crux = notEasy[ranks.indexOf(reach)]?.board ?? end;
    const isMasked = !target.guesses && notEasy.some(({ board }) => nextStep(board, [target], new Budget()));
    return (
      NEARNESS.reach * (reach / allowed.length) +
      NEARNESS.openness * openness(crux) +
      NEARNESS.step * notEasy.length +
      (isMasked ? NEARNESS.masked : 0)
    );
  };
}

/** Every one of these goals. Each is judged only once those before it are met, so put the cheapest first. */
export function allOf(goals: readonly Goal[]): Goal {
  const STAGE = 1000;
  return (puzzle) => {
    for (const [stage, goal] of goals.entries()) {
      const score = goal(puzzle);
      if (score !== MET) return stage * STAGE + score;
    }
    return MET;
  };
}
