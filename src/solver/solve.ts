import { advance } from '../grid/advance.ts';
import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import type { BareStep, Step, Technique } from '../step/technique.ts';
import { examine, type Uniqueness } from './examine.ts';
import { footingOf } from './footing.ts';
import type { Path } from './paths/names.ts';
import { walk } from './paths/walk.ts';
import { fitting, nextStep } from './pipeline.ts';

/** `multiple`: the puzzle has several solutions, and the steps hold in all. `limit`: work or time ran out. */
export type Status = 'solved' | 'stalled' | 'multiple' | 'limit';

export interface Log<Entry extends BareStep = Step> {
  readonly start: Grid;
  readonly uniqueness: Uniqueness;
  /** `standard` by default. */
  readonly path?: Path;
  readonly status: Status;
  readonly steps: readonly Entry[];
  readonly end: Board;
  /** Some search was cut short, so a simpler step may have been missed. */
  readonly truncated: boolean;
}

export interface SolveOptions {
  readonly path?: Path;
  readonly limits?: Limits;
  /** The result of `examine`, where the caller has it already. */
  readonly uniqueness?: Uniqueness;
  /** Called with each step as it is found. */
  readonly onStep?: (step: Step) => void;
}

/** Follows a path to its end. Throws a PuzzleError if the position leads to no solution. */
export function solve(start: Grid, techniques: readonly Technique[], options: SolveOptions = {}): Log {
  const { path = 'standard' } = options;
  const { board, uniqueness, repertoire } = footingOf(start, techniques, options.limits, options.uniqueness);
  const steps: Step[] = [];
  for (const step of walk(path, board, repertoire)) {
    steps.push(step);
    options.onStep?.(step);
  }
  const last = steps.at(-1);
  const end = last ? last.board.after(last.finding) : board;
  const { budget } = repertoire;
  return {
    start,
    uniqueness,
    path,
    status: statusOf(end, uniqueness, budget),
    steps,
    end,
    truncated: budget.truncated,
  };
}

/**
 * The standard path for a caller that only scores the steps, and so needs no copy of the position before each.
 * The board that `onStep` is given is spoilt once it returns.
 */
export function solveBare(
  start: Grid,
  techniques: readonly Technique[],
  options: Omit<SolveOptions, 'path'> = {},
): Log<BareStep> {
  const limits = running(options.limits);
  const uniqueness = options.uniqueness ?? examine(start, limits);
  const budget = new Budget(limits);
  const steps: BareStep[] = [];
  let end = Board.of(start);
  const pipeline = fitting(techniques, end.layout, uniqueness.kind === 'unique');
  while (end.openCount > 0 && !budget.exhausted) {
    const step = nextStep(end, pipeline, budget);
    if (!step) break;
    steps.push(step);
    options.onStep?.(step);
    end = advance(end, step.finding);
  }
  return { start, uniqueness, status: statusOf(end, uniqueness, budget), steps, end, truncated: budget.truncated };
}

export function statusOf(end: Board, { kind }: Uniqueness, budget: Budget): Status {
  if (kind === 'multiple') return 'multiple';
  if (end.openCount === 0) return 'solved';
  return budget.exhausted || kind === 'unknown' ? 'limit' : 'stalled';
}
