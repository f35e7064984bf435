// A house has a known total. If cages match it but for one open cell, inside or out, the difference is that cell.
import type { Technique } from '../../src/step/technique.ts';
import type { Sum } from '../shared/sums/sum.ts';
import { loneCells } from './search/pruning.ts';

export const ruleOf45: Technique<Sum> = {
  id: 'rule-of-45',
  name: 'Rule of 45',
  level: 'easy',
  score: 10,
  lesson: {
    buildsOn: ['cage-last-cell'],
    otherNames: ['45 Rule', '45 Test'],
    gist: "A row, column or box adds up to 45 (on 9x9). Take away its cages' sums to find the one cell left over.",
    idea: 'Every row, column and box holds 1 to 9, which total 45 (on a 6x6 grid, 21). If cages fill a house but for one cell, that cell, the innie, is 45 less their sums. If they cover the house and one cell more, that cell, the outie, is their sums less 45.',
    why: 'The same digits are added up in two ways, by house and by cage. The only cell that is counted one way and not the other must make up the difference. A step writes this as 45 b1: r3c1 = 9, the house and then what it shows.',
    spot: 'Run along each house and see which cages cross its edge. You want just one that does, with a single open cell on one side. Filled cells do no harm: add or subtract their digits.',
    mistake:
      'Adding in a cage that is partly outside the house as though it were inside. Either leave it out and count its inside cells as innies, or take it in and count its outside cells as outies.',
  },
  ...loneCells((houses) => houses === 1),
};
