import type { Board } from '../grid/board.ts';
import { cellsOf } from '../grid/candidate.ts';
import { proofOf } from '../step/explained.ts';
import type { Prospect } from '../step/prospect.ts';
import type { Step } from '../step/technique.ts';
import { effortOf } from './effort.ts';
import { areVariations, coreOf, distinctSteps } from './naming.ts';
import { allSteps } from './pipeline.ts';
import type { Repertoire } from './repertoire.ts';
import { unlocksOf } from './repertoire.ts';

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
    rank: repertoire.techniques.indexOf(step.technique),
  };
}

/** The open steps in pipeline order, each argument once. */
export function* offersAt(board: Board, repertoire: Repertoire): Generator<Offer> {
  if (board.openCount === 0) return;
  const themes: Step[] = [];
  const found = allSteps(board, repertoire.techniques, repertoire.budget);
  for (const step of distinctSteps(found, (each) => coreOf(each, repertoire, 'basics'))) {
    const offer = offerOf(step, repertoire);
    if (!step.technique.isNet && step.technique.family !== 'forcing') {
      yield offer;
      continue;
    }
    const known = themes.findIndex((first) => areVariations(first, step));
    yield { ...offer, theme: known < 0 ? themes.push(step) - 1 : known };
  }
}
