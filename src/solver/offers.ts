import type { Board } from '../grid/board.ts';
import { cellsOf } from '../grid/candidate.ts';
import { proofOf } from '../step/explained.ts';
import type { Prospect } from '../step/prospect.ts';
import type { Step } from '../step/technique.ts';
import { effortOf } from './effort.ts';
import { allSteps } from './pipeline.ts';
import { withoutRepeats } from './repeats.ts';
import type { Repertoire } from './repertoire.ts';
import { unlocksOf } from './unlocks.ts';

/** A step with what it asks and gives. */
export interface Offer extends Prospect {
  readonly step: Step;
}

export function offerOf(step: Step, repertoire: Repertoire): Offer {
  const { placements, eliminations } = step.finding;
  return {
    step,
    size: proofOf(step).length,
    effort: effortOf(step),
    unlocks: unlocksOf(step, repertoire),
    removes: eliminations.length,
    cells: cellsOf([...placements, ...eliminations]),
  };
}

/** The open steps in pipeline order, each argument once. */
export function* offersAt(board: Board, repertoire: Repertoire): Generator<Offer> {
  if (board.openCount === 0) return;
  for (const step of withoutRepeats(allSteps(board, repertoire.techniques, repertoire.budget))) {
    yield offerOf(step, repertoire);
  }
}
