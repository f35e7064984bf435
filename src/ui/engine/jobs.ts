import { Board } from '../../grid/board.ts';
import type { Effects } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import { rate, type Scale } from '../../rating/rate.ts';
import { examine, mended, type Uniqueness } from '../../solver/examine.ts';
import { allSteps, fitting } from '../../solver/pipeline.ts';
import { examineCopy } from '../../solver/slips.ts';
import { type Status, solve } from '../../solver/solve.ts';
import { sayVerdict } from '../../solver/verdict.ts';
import { why } from '../../solver/why.ts';
import { Budget, type Limits } from '../../step/budget.ts';
import { type ExplainedStep, explain } from '../../step/explained.ts';
import type { Step, Technique } from '../../step/technique.ts';
import { LEARN_JOBS } from '../learn/jobs.ts';
import { PLAY_JOBS } from '../play/jobs.ts';

export interface JobContext {
  readonly techniques: readonly Technique[];
  readonly limits?: Limits;
  /** Sends a step to the screen at once. */
  readonly emit: (step: ExplainedStep) => void;
}

export interface Outcome {
  readonly status: Status;
  /** Some search was cut short. */
  readonly truncated: boolean;
}

export type Report = ReturnType<typeof rate>;

/** A step as little as it takes to find it again. */
export interface Move extends Effects {
  readonly technique: string;
}

export interface Question {
  readonly start: Grid;
  readonly moves: readonly Move[];
  readonly cell: number;
  readonly digit?: number;
}

/** What the worker thread can do. Inputs and results are plain data. */
export const JOBS = {
  examine: (grid: Grid, { limits }: JobContext): Uniqueness => examineCopy(grid, limits),

  solve(
    { grid, uniqueness }: { grid: Grid; uniqueness: Uniqueness },
    { techniques, limits, emit }: JobContext,
  ): Outcome {
    const onStep = (step: Step): void => emit(explain(step));
    const { status, truncated } = solve(grid, techniques, { limits, uniqueness, onStep });
    return { status, truncated };
  },

  allSteps(grid: Grid, { techniques, limits, emit }: JobContext): Pick<Outcome, 'truncated'> {
    const board = Board.of(grid);
    const budget = new Budget(limits);
    const pipeline = fitting(techniques, board.layout, examine(grid).kind === 'unique');
    for (const step of allSteps(board, pipeline, budget)) emit(explain(step));
    return { truncated: budget.truncated };
  },

  /** Returns the answer in a sentence. */
  why({ start, cell, digit }: Question, { techniques, limits, emit }: JobContext): string {
    const log = why(start, techniques, { cell, digit }, { limits });
    for (const step of log.steps) emit(explain(step));
    return sayVerdict(log, { cell, digit });
  },

  rate({ grid, scales }: { grid: Grid; scales?: readonly Scale[] }, { techniques, limits }: JobContext): Report {
    return rate(grid, techniques, { scales, limits, detail: true });
  },

  mend: (grid: Grid): Grid => mended(grid),

  ...PLAY_JOBS,
  ...LEARN_JOBS,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
