// A cage must be filled from its cells' own candidates. A candidate that no such filling uses is false.
import { NONE, type Technique } from '../../src/step/technique.ts';
import { candidatesBeyond } from '../shared/facts/restrictions.ts';
import { openCages, type Sum } from '../shared/sums/sum.ts';
import { describeSum, ON_ONE_SUM, sayPruning } from './search/pruning.ts';

export const cagePermutations: Technique<Sum> = {
  id: 'cage-permutations',
  name: 'Cage Permutations',
  level: 'easy',
  score: 6,
  lesson: {
    buildsOn: ['cage-combinations'],
    gist: 'Cross a digit out of a cell if the other cells of its cage could not then make up the sum.',
    idea: 'A combination says which digits a cage holds; a permutation says which cell gets which. Keep a candidate only if the other cells can complete the sum from their own candidates.',
    why: 'Suppose two cells total 10 and the first cannot be 3. Then the second cannot be 7, although 3+7 is still a combination the other way round.',
    spot: 'When a cell of a cage loses a candidate, look at its partners. In a larger cage add up the lowest candidates of the other cells, and then the highest: that caps this cell from above and from below.',
    mistake:
      'Dropping the whole combination when only one order of it fails. Try the digits in the other cells before you remove them there too.',
  },

  *find(board) {
    for (const remainder of openCages(board)) {
      const eliminations = remainder.cells.length > 1 ? candidatesBeyond(remainder, remainder.usable) : NONE;
      if (eliminations.length > 0) yield { placements: NONE, eliminations, pattern: remainder.sum };
    }
  },
  ...ON_ONE_SUM,
  describe: (finding, board) => describeSum(board, finding.pattern, ...sayPruning(board, finding)),
};
