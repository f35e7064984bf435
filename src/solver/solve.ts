import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget, type Limits } from '../step/budget.ts';
import type { Step, Technique } from '../step/technique.ts';
import { examine, type Uniqueness } from './examine.ts';
import { fitting, nextStep } from './pipeline.ts';

/** `multiple`: the puzzle has several solutions, and the steps hold in all. `limit`: work or time ran out. */
export type Status = 'solved' | 'stalled' | 'multiple' | 'limit';

export interface Log {
  readonly start: Grid;
  readonly uniqueness: Uniqueness;
  readonly status: Status;
  readonly steps: readonly Step[];
  readonly end: Board;
  /** Some search was cut short, so a simpler step may have been missed. */
  readonly truncated: boolean;
}

export interface SolveOptions {
  readonly limits?: Limits;
  /** The result of `examine`, where the caller has it already. */
  readonly uniqueness?: Uniqueness;
  /** Called with each step as it is found. */
  readonly onStep?: (step: Step) => void;
}

/** Takes the simplest step again and again. Throws a PuzzleError if the position leads to no solution. */
export function solve(start: Grid, techniques: readonly Technique[], options: SolveOptions = {}): Log {
  const uniqueness = options.uniqueness ?? examine(start);
  const budget = new Budget(options.limits);
  const steps: Step[] = [];
  let board = Board.of(start);
  const pipeline = fitting(techniques, board.layout, uniqueness.kind === 'unique');
  while (board.openCount > 0 && !budget.exhausted) {
    const step = nextStep(board, pipeline, budget);
    if (!step) break;
    steps.push(step);
    options.onStep?.(step);
    board = board.after(step.finding);
  }
  return {
    start,
    uniqueness,
    status: statusOf(board, uniqueness, budget),
    steps,
    end: board,
    truncated: budget.truncated,
  };
}

function statusOf(end: Board, { kind }: Uniqueness, budget: Budget): Status {
  if (kind === 'multiple') return 'multiple';
  if (end.openCount === 0) return 'solved';
  return budget.exhausted || kind === 'unknown' ? 'limit' : 'stalled';
}

export function guessesIn(steps: readonly Step[]): number {
  return steps.filter(({ technique }) => technique.guesses).length;
}
