import { applyEffects, type Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { isSingleStep } from '../../step/technique.ts';
import type { Outcome } from '../engine/jobs.ts';
import type { Failure } from '../engine/messages.ts';
import { clamp } from '../frame/size.ts';

/** One way through a puzzle, as far as it is known. */
export interface Path {
  readonly steps: readonly ExplainedStep[];
  /** The position before each step, and then the one after the last. */
  readonly grids: readonly Grid[];
  /** The numbers of the steps that the user chose. */
  readonly chosen: readonly number[];
  readonly outcome?: Outcome;
  readonly failure?: Failure;
}

/** Page 0 is the start, page n is step n, and the page after the last step is the end. */
export interface StepperState {
  readonly path: Path;
  /** The position that the solver is going on from, until it is done. */
  readonly solving?: Grid;
  /** The puzzle has more than one solution. */
  readonly isAmbiguous?: boolean;
  /** The page asked for, which may not have been found yet. */
  readonly wanted: number;
  /** The next hard step was asked for before the solver had found it. */
  readonly isSeeking: boolean;
  readonly isPlaying: boolean;
  readonly digit?: number;
  readonly hideMarks: boolean;
  /** Where each choice of a step was made, latest last. */
  readonly earlier: readonly { readonly path: Path; readonly page: number }[];
}

export type StepperEvent =
  | { readonly type: 'found'; readonly steps: readonly ExplainedStep[] }
  | { readonly type: 'finished'; readonly outcome: Outcome }
  | { readonly type: 'failed'; readonly failure: Failure }
  | { readonly type: 'go'; readonly page: number }
  | { readonly type: 'take'; readonly step: ExplainedStep }
  | { readonly type: 'highlight'; readonly digit: number }
  | { readonly type: 'forward' | 'backward' | 'nextHard' | 'previousHard' }
  | { readonly type: 'ambiguous' | 'togglePlay' | 'tick' | 'toggleMarks' | 'undo' };

export function startStepper(grid: Grid): StepperState {
  const path = { steps: [], grids: [grid], chosen: [] };
  return { path, solving: grid, wanted: 0, isSeeking: false, isPlaying: false, hideMarks: false, earlier: [] };
}

export function lastPage({ path, solving }: StepperState): number {
  if (path.failure && path.steps.length === 0) return 0;
  return path.steps.length + (solving ? 0 : 1);
}

export function pageOf(state: StepperState): number {
  return Math.min(state.wanted, lastPage(state));
}

/** How many steps lie behind the position on the board. */
export function stepsTaken(state: StepperState): number {
  return Math.max(0, pageOf(state) - 1);
}

/** The page of the nearest step in a direction that is more than a single. */
export function hardPage(state: StepperState, direction: 1 | -1): number | undefined {
  const page = pageOf(state);
  const isHard = (step: ExplainedStep, index: number): boolean =>
    !isSingleStep(step) && Math.sign(index + 1 - page) === direction;
  const index = direction > 0 ? state.path.steps.findIndex(isHard) : state.path.steps.findLastIndex(isHard);
  return index < 0 ? undefined : index + 1;
}

/** The position before each step, and then the one after the last. */
export function positionsAlong(start: Grid, steps: readonly ExplainedStep[]): Grid[] {
  const grids = [start];
  for (const [index, step] of steps.entries()) grids.push(applyEffects(grids[index], step));
  return grids;
}

function extended(path: Path, steps: readonly ExplainedStep[]): Path {
  const grids = [...path.grids.slice(0, -1), ...positionsAlong(path.grids[path.steps.length], steps)];
  return { ...path, steps: [...path.steps, ...steps], grids };
}

function goTo(state: StepperState, page: number): StepperState {
  const wanted = clamp(page, 0, state.solving ? Number.POSITIVE_INFINITY : lastPage(state));
  return { ...state, wanted, isSeeking: false, isPlaying: false };
}

function seek(state: StepperState): StepperState {
  const page = hardPage(state, 1);
  return { ...goTo(state, page ?? pageOf(state)), isSeeking: page === undefined && state.solving !== undefined };
}

function follow(state: StepperState, path: Path, page: number): StepperState {
  const solving = path.outcome || path.failure ? undefined : path.grids[path.steps.length];
  return goTo({ ...state, path, solving }, page);
}

function take(state: StepperState, step: ExplainedStep): StepperState {
  const { path } = state;
  const kept = stepsTaken(state);
  const stem = {
    steps: path.steps.slice(0, kept),
    grids: path.grids.slice(0, kept + 1),
    chosen: [...path.chosen.filter((number) => number <= kept), kept + 1],
  };
  const earlier = [...state.earlier, { path, page: pageOf(state) }];
  return follow({ ...state, earlier }, extended(stem, [step]), kept + 1);
}

export function reduceStepper(state: StepperState, event: StepperEvent): StepperState {
  const page = pageOf(state);
  const isAtEnd = !state.solving && page === lastPage(state);
  switch (event.type) {
    case 'found': {
      const next = { ...state, path: extended(state.path, event.steps) };
      return state.isSeeking ? seek(next) : next;
    }
    case 'ambiguous':
      return { ...state, isAmbiguous: true };
    case 'finished':
      return { ...state, path: { ...state.path, outcome: event.outcome }, solving: undefined, isSeeking: false };
    case 'failed':
      return { ...state, path: { ...state.path, failure: event.failure }, solving: undefined, isSeeking: false };
    case 'go':
      return goTo(state, event.page);
    case 'forward':
      return goTo(state, state.wanted + 1);
    case 'backward':
      return goTo(state, page - 1);
    case 'nextHard':
      return seek(state);
    case 'previousHard':
      return goTo(state, hardPage(state, -1) ?? page);
    case 'togglePlay':
      return { ...state, isPlaying: !state.isPlaying, wanted: isAtEnd && !state.isPlaying ? 0 : page };
    case 'tick':
      return { ...state, wanted: page + 1, isPlaying: state.solving !== undefined || page + 1 < lastPage(state) };
    case 'highlight':
      return { ...state, digit: event.digit === state.digit ? undefined : event.digit || undefined };
    case 'toggleMarks':
      return { ...state, hideMarks: !state.hideMarks };
    case 'take':
      return take(state, event.step);
    case 'undo': {
      const last = state.earlier.at(-1);
      return last ? follow({ ...state, earlier: state.earlier.slice(0, -1) }, last.path, last.page) : state;
    }
  }
}
