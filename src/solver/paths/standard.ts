import type { Board } from '../../grid/board.ts';
import type { Step } from '../../step/technique.ts';
import { nextStep } from '../pipeline.ts';
import type { Repertoire } from '../repertoire.ts';

/** Starts again from the first technique after every step. */
export function* standardPath(start: Board, { techniques, budget }: Repertoire): Generator<Step> {
  for (let board = start; board.openCount > 0 && !budget.exhausted; ) {
    const step = nextStep(board, techniques, budget);
    if (!step) return;
    yield step;
    board = board.after(step.finding);
  }
}
