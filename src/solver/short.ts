import { Board } from '../grid/board.ts';
import { candidate } from '../grid/candidate.ts';
import { countOf } from '../grid/digits.ts';
import { Budget, type Limits } from '../step/budget.ts';
import { proofOf } from '../step/explained.ts';
import { isSingleStep, levelRank, type Step, type Technique } from '../step/technique.ts';
import { stepsBehind } from './dependencies.ts';
import { fitting, nextStep, stepsOf } from './pipeline.ts';
import { replay } from './replay.ts';
import { guessesIn, type Log } from './solve.ts';

/** How many steps of each technique are weighed at a position. They come simplest first. */
const WEIGHED = 40;
/** A proof of this many truths halves a step's worth, so that the log does not become a few monstrous nets. */
const HALVING_TRUTHS = 12;

/**
 * A log to the same end with fewer steps beyond singles, and no technique harder than the given log needs.
 * At each stall it takes the step that opens the puzzle most, and then drops the steps that nothing needed.
 */
export function shortened(log: Log, techniques: readonly Technique[], limits?: Limits): Log {
  if (log.status !== 'solved' || hardCount(log.steps) === 0) return log;
  const pipeline = allowed(log, techniques);
  const goals = log.end.values().map((digit, cell) => candidate(cell, digit));
  const greedy = greedySteps(Board.of(log.start), pipeline, new Budget(limits));
  const rivals = greedy && guessesIn(greedy) <= guessesIn(log.steps) ? [log.steps, greedy] : [log.steps];
  const [best] = rivals.map((steps) => stepsBehind(steps, goals)).sort((a, b) => hardCount(a) - hardCount(b));
  return { ...log, steps: replay(log.start, best, techniques) };
}

function hardCount(steps: readonly Step[]): number {
  return steps.filter(({ technique }) => !isSingleStep(technique)).length;
}

/** The techniques up to the log's highest level; in the top level, only as far down the pipeline as the log went. */
function allowed({ steps, end, uniqueness }: Log, techniques: readonly Technique[]): Technique[] {
  const rank = Math.max(...steps.map(({ technique }) => levelRank(technique.level)));
  const last = Math.max(...steps.map(({ technique }) => techniques.indexOf(technique)));
  const within = techniques.filter(
    ({ level }, index) => levelRank(level) <= rank && (level !== 'extreme' || index <= last),
  );
  return fitting(within, end.layout, uniqueness.kind === 'unique');
}

function greedySteps(start: Board, pipeline: readonly Technique[], budget: Budget): Step[] | undefined {
  const singles = pipeline.filter(isSingleStep);
  const rest = pipeline.filter((technique) => !isSingleStep(technique));
  const steps: Step[] = [];
  for (let board = start; board.openCount > 0; ) {
    const step = nextStep(board, singles, budget) ?? bestStep(board, rest, singles, budget);
    if (!step || budget.exhausted) return undefined;
    steps.push(step);
    board = board.after(step.finding);
  }
  return steps;
}

function bestStep(
  board: Board,
  techniques: readonly Technique[],
  singles: readonly Technique[],
  budget: Budget,
): Step | undefined {
  const before = candidateCount(board);
  let best: Step | undefined;
  let bestWorth = 0;
  for (const technique of techniques) {
    if (technique.guesses && best) continue;
    let weighed = 0;
    for (const step of stepsOf(board, technique, budget)) {
      const left = candidateCount(afterSingles(board.after(step.finding), singles, budget));
      if (left === 0) return step;
      const gain = before - left;
      const worth = gain > bestWorth ? gain / (1 + proofOf(step).length / HALVING_TRUTHS) : 0;
      if (worth > bestWorth) {
        best = step;
        bestWorth = worth;
      }
      if (++weighed === WEIGHED) break;
    }
  }
  return best;
}

function afterSingles(start: Board, singles: readonly Technique[], budget: Budget): Board {
  let board = start;
  for (let step = nextStep(board, singles, budget); step; step = nextStep(board, singles, budget))
    board = board.after(step.finding);
  return board;
}

function candidateCount(board: Board): number {
  let count = 0;
  for (let cell = 0; cell < board.layout.cellCount; cell++) count += countOf(board.candidates(cell));
  return count;
}
