import { advance } from '../grid/advance.ts';
import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import type { BareStep, Step, Technique } from '../step/technique.ts';
import { examine, type Uniqueness } from './examine.ts';
import { fitting, nextStep } from './pipeline.ts';

/** `multiple`: the puzzle has several solutions, and the steps hold in all. `limit`: work or time ran out. */
export type Status = 'solved' | 'stalled' | 'multiple' | 'limit';

export interface Log<Entry extends BareStep = Step> {
  readonly start: Grid;
  readonly uniqueness: Uniqueness;
  readonly status: Status;
  readonly steps: readonly Entry[];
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
  return takeSteps(start, techniques, options, true);
}

/** The same solve for a caller that only scores the steps, and so needs no copy of the position before each. */
export function skim(
  start: Grid,
  techniques: readonly Technique[],
  options: Omit<SolveOptions, 'onStep'> = {},
): Log<BareStep> {
  return takeSteps(start, techniques, options, false);
}

function takeSteps(start: Grid, techniques: readonly Technique[], options: SolveOptions, keepBoards: boolean): Log {
  const limits = running(options.limits);
  const uniqueness = options.uniqueness ?? examine(start, limits);
  const budget = new Budget(limits);
  const steps: Step[] = [];
  let board = Board.of(start);
  const pipeline = fitting(techniques, board.layout, uniqueness.kind === 'unique');
  while (board.openCount > 0 && !budget.exhausted) {
    const step = nextStep(board, pipeline, budget);
    if (!step) break;
    steps.push(step);
    options.onStep?.(step);
    board = keepBoards ? board.after(step.finding) : advance(board, step.finding);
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

export function guessesIn(steps: readonly BareStep[]): number {
  return steps.filter(({ technique }) => technique.guesses).length;
}
