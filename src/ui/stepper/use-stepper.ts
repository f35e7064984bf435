import { type Dispatch, useEffect, useReducer, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Uniqueness } from '../../solver/examine.ts';
import type { Failure } from '../engine/engine.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import { useIsActive, useShell } from '../frame/shell.ts';
import {
  isRoutine,
  PAUSES,
  pageOf,
  reduceStepper,
  type StepperEvent,
  type StepperState,
  startStepper,
} from './state.ts';

/** A step that is more than routine stays on the screen this many times as long. */
const HARD_STEP_PAUSE = 3;

/** The stepper's state, fed by the solver and, in autoplay, by a clock. */
export function useStepper(grid: Grid): [StepperState, Dispatch<StepperEvent>] {
  const { engine, choices } = useShell();
  const { path } = choices;
  const [state, dispatch] = useReducer(reduceStepper, undefined, () => startStepper(grid, path));
  const isActive = useIsActive();
  // Settings that were changed on a screen above take hold on the way back.
  const { techniques } = choices.config.settings;
  const [followed, setFollowed] = useState({ path, techniques });
  if (isActive && (followed.path !== path || followed.techniques !== techniques)) {
    setFollowed({ path, techniques });
    dispatch({ type: 'solveAnew', path: followed.path === path ? state.log.path : path });
  }

  const { solving } = state;
  useEffect(() => {
    if (!solving) return undefined;
    const report = (event: StepperEvent): void => dispatch({ ...event, about: solving });
    const onFailure = (failure: Failure): void => report({ type: 'failed', failure });
    const solve = (uniqueness: Uniqueness): void => {
      if (uniqueness.kind === 'multiple') dispatch({ type: 'ambiguous' });
      cancel = engine.run(
        'solve',
        { ...solving, uniqueness },
        {
          onSteps: (steps) => report({ type: 'found', steps }),
          onResult: (outcome) => report({ type: 'finished', outcome }),
          onFailure,
        },
      );
    };
    // The solutions are counted first: with many, the steps can take long to run out, and the user should know at once.
    let cancel = engine.run('examine', solving.grid, { onResult: solve, onFailure });
    return () => cancel();
  }, [engine, solving]);

  const isPlaying = isActive && state.isPlaying;
  const step = state.log.steps[pageOf(state) - 1];
  const pause = PAUSES[state.pace] * (step && !isRoutine(state.log, step) ? HARD_STEP_PAUSE : 1);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => dispatch({ type: 'tick' }), pause);
    return () => clearInterval(timer);
  }, [isPlaying, pause]);
  return [state, dispatch];
}

/** How long the solve has the processor to itself. */
const HEAD_START_MS = 1000;
const QUICK_SCALES = ['hodoku'] as const;

/**
 * A puzzle's rating, better as time goes on: HoDoKu's scale, then Sudoku Explainer's short of its nested chains, and
 * then, where that is only a bound, the exact figure. The last can take minutes, so it waits until the steps are found.
 */
export function useRating(grid: Grid, isSolving: boolean): Job<'rate'> {
  const [hasSolved, setSolved] = useState(false);
  if (!hasSolved && !isSolving) setSolved(true);
  const [hasWaited, setWaited] = useState(false);
  const hasBegun = hasSolved || hasWaited;
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  const quick = useJob('rate', hasBegun ? { grid, scales: QUICK_SCALES } : undefined);
  const bound = useJob('rate', quick.result && layoutOf(grid.rules).isClassic ? { grid, nested: false } : undefined);
  const isBound = bound.result?.se?.lowerBound === true;
  const exact = useJob('rate', isBound && hasSolved ? { grid } : undefined);
  const best = [exact, bound].find(({ result }) => result) ?? quick;
  return {
    ...best,
    isRunning: !hasBegun || quick.isRunning || bound.isRunning || (isBound && !hasSolved) || exact.isRunning,
  };
}
