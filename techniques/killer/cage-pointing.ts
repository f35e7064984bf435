// A digit that is in every combination of a cage is in one of its places there, so it leaves the cells that see them all.
import { NONE, type Technique } from '../../src/step/technique.ts';
import { openCages, remainderOf, type Sum } from '../shared/sums/sum.ts';
import { sayHeld } from './search/filling-wording.ts';
import { describeSum, ON_ONE_SUM, pointedAt } from './search/pruning.ts';

export const cagePointing: Technique<Sum> = {
  id: 'cage-pointing',
  name: 'Cage Pointing',
  level: 'easy',
  score: 8,
  lesson: {
    buildsOn: ['cage-combinations'],
    otherNames: ['Cage/Unit Overlap'],
    gist: 'A cage needs a digit, which fits only in one row, column or box. Cross it out of the rest of that.',
    idea: 'If every combination left for a cage has a certain digit, the cage must hold it. When its places in the cage all lie in one row, column or box, it is removed from the rest of that house.',
    why: 'Three cells that total 8 are 1+2+5 or 1+3+4, so one of them is 1. If all three are in one row, that is the 1 of the row. The same goes for any cell that sees all the places, that is, shares a house or cage with each.',
    spot: 'Look for cages with one or two combinations, and ask what those have in common. A cage with a single combination points with all its digits.',
    mistake:
      'Treating a cage as a house. A house holds every digit, but a cage need not: a digit with two places in a cage points nowhere unless every combination has it.',
  },

  *find(board) {
    for (const remainder of openCages(board)) {
      const eliminations = remainder.cells.length > 1 ? pointedAt(board, remainder, remainder.options) : NONE;
      if (eliminations.length > 0) yield { placements: NONE, eliminations, pattern: remainder.sum };
    }
  },
  ...ON_ONE_SUM,
  describe({ pattern: sum, eliminations }, board) {
    const remainder = remainderOf(board, sum);
    return describeSum(board, sum, sayHeld(board.layout, remainder, remainder.options, eliminations));
  },
};
