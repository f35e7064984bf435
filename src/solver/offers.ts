import type { Board } from '../grid/board.ts';
import { cellOf } from '../grid/candidate.ts';
import { proofOf } from '../step/explained.ts';
import { truthKey } from '../step/proof/truth.ts';
import type { Prospect } from '../step/prospect.ts';
import type { Step } from '../step/technique.ts';
import { effortOf } from './effort.ts';
import { allSteps } from './pipeline.ts';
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
    cells: [...new Set([...placements, ...eliminations].map(cellOf))],
  };
}

/**
 * The open steps in pipeline order, each argument once. A step is left out if an earlier one does all that it does
 * from some of the same truths: it is that step again, reversed, padded or under a wider name.
 */
export function* offersAt(board: Board, repertoire: Repertoire): Generator<Offer> {
  if (board.openCount === 0) return;
  const listed: { truths: string[]; after: Board }[] = [];
  for (const step of allSteps(board, repertoire.techniques, repertoire.budget)) {
    const truths = proofOf(step).map((truth) => truthKey(board.layout, truth));
    const after = board.after(step.finding);
    const isRepeat = listed.some(
      (earlier) => earlier.truths.every((truth) => truths.includes(truth)) && covers(earlier.after, after),
    );
    if (isRepeat) continue;
    listed.push({ truths, after });
    yield offerOf(step, repertoire);
  }
}

/** Whether one position has lost every candidate that the other has. */
function covers(one: Board, other: Board): boolean {
  const allowed = other.domains();
  return one.domains().every((digits, cell) => (digits & ~allowed[cell]) === 0);
}
