import { type Dispatch, useEffect, useReducer } from 'react';
import type { Grid } from '../../grid/grid.ts';
import type { Uniqueness } from '../../solver/examine.ts';
import { isSingleStep } from '../../step/technique.ts';
import type { Failure } from '../engine/messages.ts';
import { useIsActive, useShell } from '../frame/shell.ts';
import { pageOf, reduceStepper, type StepperEvent, type StepperState, startStepper } from './state.ts';

/** A step beyond singles stays on the screen this many times as long. */
const HARD_STEP_PAUSE = 3;

/** The stepper's state, fed by the solver and, in autoplay, by a clock that gives a single `pauseMs`. */
export function useStepper(grid: Grid, pauseMs: number): [StepperState, Dispatch<StepperEvent>] {
  const { engine } = useShell();
  const [state, dispatch] = useReducer(reduceStepper, grid, startStepper);
  const { solving } = state;
  useEffect(() => {
    if (!solving) return undefined;
    const onFailure = (failure: Failure): void => dispatch({ type: 'failed', failure });
    const solve = (uniqueness: Uniqueness): void => {
      if (uniqueness.kind === 'multiple') dispatch({ type: 'ambiguous' });
      cancel = engine.run(
        'solve',
        { grid: solving, uniqueness },
        {
          onSteps: (steps) => dispatch({ type: 'found', steps }),
          onResult: (outcome) => dispatch({ type: 'finished', outcome }),
          onFailure,
        },
      );
    };
    // The solutions are counted first: with many, the steps can take long to run out, and the user should know at once.
    let cancel = engine.run('examine', solving, { onResult: solve, onFailure });
    return () => cancel();
  }, [engine, solving]);

  const isPlaying = useIsActive() && state.isPlaying;
  const step = state.path.steps[pageOf(state) - 1];
  useEffect(() => {
    if (!isPlaying) return undefined;
    const pause = step && !isSingleStep(step) ? HARD_STEP_PAUSE * pauseMs : pauseMs;
    const timer = setInterval(() => dispatch({ type: 'tick' }), pause);
    return () => clearInterval(timer);
  }, [isPlaying, step, pauseMs]);
  return [state, dispatch];
}
