// Where the rule of 45 gives the total of part of a cage, that part is a smaller cage, and so is the rest.
import type { Cage } from '../../src/grid/layout.ts';
import type { Technique } from '../../src/step/technique.ts';
import { cageAround, hiddenSums } from '../shared/sums/derived-sums.ts';
import { remainderOf, type Sum } from '../shared/sums/sum.ts';
import { describeSum, likeCages, sayPruning } from './search/pruning.ts';

export const splitCage: Technique<Sum> = {
  id: 'split-cage',
  name: 'Split Cage',
  level: 'medium',
  score: 20,
  lesson: {
    buildsOn: ['innies-outies', 'cage-permutations', 'cage-pointing'],
    otherNames: ['Cage Splitting'],
    gist: 'A row, column or box has a known total. That gives the sum of the part of a cage inside it, and so of the rest.',
    idea: 'If all the innies of an area belong to one cage, the rule of 45 gives their total and so cuts the cage in two. Each part is a smaller cage with a sum of its own.',
    why: 'Say a 20 cage has two cells in a row, and the row leaves 4 for them. They are 1+3, and the rest of the cage totals 20 - 4 = 16. Both parts still may not repeat a digit, and small cages have few combinations.',
    spot: 'Look for an area whose edge cuts only one cage. Large cages with middling sums, which say little alone, gain the most.',
    mistake:
      'Forgetting the other part. Once you have the total inside, subtract it from the sum of the cage and work on the cells outside too.',
  },
  ...likeCages((board) => hiddenSums(board).filter(({ size, added }) => size > 1 && cageAround(board.layout, added))),

  describe(finding, board) {
    const { set, total } = remainderOf(board, finding.pattern);
    const { name, sum = 0 } = cageAround(board.layout, set) as Cage;
    const rest = sum > total ? `, and leave ${sum} - ${total} = ${sum - total} for the rest of it` : '';
    const split = `These cells lie in ${name}, so they work like a cage of their own${rest}.`;
    return describeSum(board, finding.pattern, split, ...sayPruning(board, finding));
  },
};
