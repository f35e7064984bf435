import { applyEffects, type Grid } from '../../grid/grid.ts';
import type { Path } from '../../solver/paths/names.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { isBasic, isSingleStep } from '../../step/technique.ts';
import type { Failure } from '../engine/engine.ts';
import type { Outcome } from '../engine/jobs.ts';
import { clamp } from '../frame/text.ts';

/** One way through a puzzle, as far as it is known. */
export interface StepLog {
  /** The path that it follows, from the latest change on. */
  readonly path: Path;
  readonly steps: readonly ExplainedStep[];
  /** The position before each step, and then the one after the last. */
  readonly grids: readonly Grid[];
  /** The numbers of the steps that the user chose. */
  readonly chosen: readonly number[];
  readonly outcome?: Outcome;
  readonly failure?: Failure;
}

/** Page 0 is the start, page n is step n, and the page after the last step is the end, or the wait for the next step. */
export interface StepperState {
  readonly log: StepLog;
  /** What the solver is at, until it is done. A new object starts it anew. */
  readonly solving?: { readonly grid: Grid; readonly path: Path };
  /** The puzzle has more than one solution. */
  readonly isAmbiguous?: boolean;
  /** The page asked for, which may not have been found yet. */
  readonly wanted: number;
  /** The next hard step was asked for before the solver had found it. */
  readonly isSeeking: boolean;
  readonly isPlaying: boolean;
  /** An index of `PAUSES`. */
  readonly pace: number;
  /** Where each choice of a step was made, latest last. */
  readonly earlier: readonly { readonly log: StepLog; readonly page: number }[];
}

export type StepperEvent =
  | { readonly type: 'found'; readonly steps: readonly ExplainedStep[] }
  | { readonly type: 'finished'; readonly outcome: Outcome }
  | { readonly type: 'failed'; readonly failure: Failure }
  | { readonly type: 'go'; readonly page: number }
  /** The last is the user's choice, and any others lead up to it. */
  | { readonly type: 'take'; readonly steps: readonly ExplainedStep[] }
  /** Keeps the steps that lead to the position on show, and finds the rest again. */
  | { readonly type: 'solveAnew'; readonly path: Path }
  | { readonly type: 'pace'; readonly pace: number }
  | { readonly type: 'forward' | 'nextHard' | 'previousHard' }
  | { readonly type: 'ambiguous' | 'togglePlay' | 'tick' | 'undo' };

/** How long autoplay shows a routine step, in milliseconds, from slowest to fastest. */
export const PAUSES = [2400, 1400, 800, 400, 150];

export function startStepper(grid: Grid, path: Path): StepperState {
  const log = { path, steps: [], grids: [grid], chosen: [] };
  return {
    log,
    solving: { grid, path },
    wanted: 0,
    pace: PAUSES.length >> 1,
    isSeeking: false,
    isPlaying: false,
    earlier: [],
  };
}

export function lastPage({ log }: StepperState): number {
  return log.failure && log.steps.length === 0 ? 0 : log.steps.length + 1;
}

export function pageOf(state: StepperState): number {
  return Math.min(state.wanted, lastPage(state));
}

/** How many steps lie behind the position on the board. */
export function stepsTaken(state: StepperState): number {
  return Math.max(0, pageOf(state) - 1);
}

/** Singles are routine and, in a killer, so are the basic and the easy steps that every few digits need. */
export function isRoutine({ grids: [start] }: StepLog, step: ExplainedStep): boolean {
  if (!start.rules.cages?.length) return isSingleStep(step);
  return step.level === 'easy' || isBasic({ id: step.technique, family: step.family });
}

/** The page of the nearest step in a direction that is more than routine. */
export function hardPage(state: StepperState, direction: 1 | -1): number | undefined {
  const page = pageOf(state);
  const isHard = (step: ExplainedStep, index: number): boolean =>
    !isRoutine(state.log, step) && Math.sign(index + 1 - page) === direction;
  const index = direction > 0 ? state.log.steps.findIndex(isHard) : state.log.steps.findLastIndex(isHard);
  return index < 0 ? undefined : index + 1;
}

/** The position before each step, and then the one after the last. */
export function positionsAlong(start: Grid, steps: readonly ExplainedStep[]): Grid[] {
  const grids = [start];
  for (const [index, step] of steps.entries()) grids.push(applyEffects(grids[index], step));
  return grids;
}

function extended(log: StepLog, steps: readonly ExplainedStep[]): StepLog {
  const grids = [...log.grids.slice(0, -1), ...positionsAlong(log.grids[log.steps.length], steps)];
  return { ...log, steps: [...log.steps, ...steps], grids };
}

function goTo(state: StepperState, page: number): StepperState {
  const wanted = clamp(page, 0, state.solving ? Number.POSITIVE_INFINITY : lastPage(state));
  return { ...state, wanted, isSeeking: false, isPlaying: false };
}

function seek(state: StepperState): StepperState {
  const page = hardPage(state, 1);
  return { ...goTo(state, page ?? pageOf(state)), isSeeking: page === undefined && state.solving !== undefined };
}

function follow(state: StepperState, log: StepLog, page: number): StepperState {
  const solving = log.outcome || log.failure ? undefined : { grid: log.grids[log.steps.length], path: log.path };
  return goTo({ ...state, log, solving }, page);
}

/** The log up to the position on show. */
function stemOf(state: StepperState): StepLog {
  const { path, steps, grids, chosen } = state.log;
  const kept = stepsTaken(state);
  return {
    path,
    steps: steps.slice(0, kept),
    grids: grids.slice(0, kept + 1),
    chosen: chosen.filter((number) => number <= kept),
  };
}

function take(state: StepperState, steps: readonly ExplainedStep[]): StepperState {
  const stem = stemOf(state);
  const number = stem.steps.length + steps.length;
  const earlier = [...state.earlier, { log: state.log, page: pageOf(state) }];
  return follow({ ...state, earlier }, extended({ ...stem, chosen: [...stem.chosen, number] }, steps), number);
}

/** What the solver sends is `about` what it was at. It may still come after a key has started another solve. */
export function reduceStepper(state: StepperState, event: StepperEvent & { readonly about?: object }): StepperState {
  if (event.about && event.about !== state.solving) return state;
  const page = pageOf(state);
  const isAtEnd = !state.solving && page === lastPage(state);
  switch (event.type) {
    case 'found': {
      const next = { ...state, log: extended(state.log, event.steps) };
      return state.isSeeking ? seek(next) : next;
    }
    case 'ambiguous':
      return { ...state, isAmbiguous: true };
    case 'finished': {
      // A hard step was waited for, and there is none: the end says so.
      const wanted = state.isSeeking ? lastPage(state) : state.wanted;
      return { ...state, wanted, log: { ...state.log, outcome: event.outcome }, solving: undefined, isSeeking: false };
    }
    case 'failed':
      return { ...state, log: { ...state.log, failure: event.failure }, solving: undefined, isSeeking: false };
    case 'go':
      return goTo(state, event.page);
    case 'forward':
      return goTo(state, state.wanted + 1);
    case 'nextHard':
      return seek(state);
    case 'previousHard':
      return goTo(state, hardPage(state, -1) ?? page);
    case 'togglePlay':
      return { ...state, isPlaying: !state.isPlaying, wanted: isAtEnd && !state.isPlaying ? 0 : page };
    case 'tick':
      return {
        ...state,
        wanted: Math.min(page + 1, lastPage(state)),
        isPlaying: state.solving !== undefined || page + 1 < lastPage(state),
      };
    case 'pace':
      return { ...state, pace: event.pace };
    case 'solveAnew':
      return follow(state, { ...stemOf(state), path: event.path }, page);
    case 'take':
      return take(state, event.steps);
    case 'undo': {
      const last = state.earlier.at(-1);
      return last ? follow({ ...state, earlier: state.earlier.slice(0, -1) }, last.log, last.page) : state;
    }
  }
}

/** A solve that failed before its first step leaves nothing to go through. */
export function hasLog({ log }: StepperState): boolean {
  return !log.failure || log.steps.length > 0;
}
