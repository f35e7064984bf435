// The open cells of a cage hold different digits with a known total. A digit that is in no such set cannot be there.

import type { Digits } from '../../src/grid/digits.ts';
import { NONE, type Technique } from '../../src/step/technique.ts';
import { capitalised, sayCount, sayDigits } from '../../src/step/wording.ts';
import { candidatesBeyond } from '../shared/facts/restrictions.ts';
import { combinationsOf } from '../shared/sums/combinations.ts';
import { openCages, remainderOf, type Sum } from '../shared/sums/sum.ts';
import { sayCombinations } from './search/filling-wording.ts';
import { describeSum, ON_ONE_SUM } from './search/pruning.ts';

function union(sets: readonly Digits[]): Digits {
  return sets.reduce((all, digits) => all | digits, 0);
}

function within(combinations: readonly Digits[], digits: Digits): Digits[] {
  return combinations.filter((combination) => !(combination & ~digits));
}

export const cageCombinations: Technique<Sum> = {
  id: 'cage-combinations',
  name: 'Cage Combinations',
  level: 'easy',
  score: 4,
  lesson: {
    buildsOn: ['cage-last-cell'],
    otherNames: ['Killer Combinations', 'Sum Elimination'],
    gist: 'Only a few sets of digits add up to the sum of a cage. Cross out any digit that is in none of them.',
    idea: 'A combination is a set of different digits with the right size and total for a cage. Two cells that total 16 can only be 7+9, and three that total 8 only 1+2+5 or 1+3+4. A digit that is in no combination is removed from the cage.',
    why: 'The cage must end up as one of its combinations. If some cells are filled, take their digits off the sum and work with the rest. A combination is also out if it needs a digit that no open cell of the cage can take.',
    spot: 'Start with sums that are very low or very high for their size: 3, 4, 16 and 17 in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. Each has just one combination.',
    mistake:
      'Repeating a digit. Two cells that total 10 cannot be 5+5, and this holds even where two cells of a cage share no row, column or box.',
  },

  *find(board) {
    for (const remainder of openCages(board)) {
      const { cells, total, options, sum } = remainder;
      const offered = union(options);
      const used = union(within(combinationsOf(cells.length, total), offered));
      if (cells.length < 2 || used === offered) continue;
      yield {
        placements: NONE,
        eliminations: candidatesBeyond(
          remainder,
          cells.map(() => used),
        ),
        pattern: sum,
      };
    }
  },

  ...ON_ONE_SUM,

  describe({ pattern: sum }, board) {
    const { cells, total, options } = remainderOf(board, sum);
    const all = within(combinationsOf(cells.length, total), board.layout.allDigits);
    const left = within(all, union(options));
    const missing = union(all) & ~union(options);
    const opening = missing
      ? `${cells.length === 2 ? 'Neither cell' : 'None of these cells'} can be ${sayDigits(missing, 'or')}, so ${sayCount(cells.length)}`
      : capitalised(sayCount(cells.length));
    return describeSum(board, sum, `${opening} different digits can make ${total} only as ${sayCombinations(left)}.`);
  },
};
