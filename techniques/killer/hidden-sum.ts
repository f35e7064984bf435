// The innies of an area have a known total, and so have its outies. They may repeat a digit unless they see each other.
import type { Technique } from '../../src/step/technique.ts';
import { hiddenSums } from '../shared/sums/derived-sums.ts';
import { allSee, type Sum } from '../shared/sums/sum.ts';
import { likeCages } from './search/pruning.ts';

export const hiddenSum: Technique<Sum> = {
  id: 'hidden-sum',
  name: 'Hidden Sum',
  level: 'medium',
  score: 50,
  lesson: {
    buildsOn: ['hidden-cage'],
    gist: "Take the cages' sums from the total of some rows or columns. The cells left over must add up to the rest.",
    idea: 'Innies or outies that do not all see each other still have a known total, but they are no cage: two of them may hold the same digit. Keep a candidate only if the other cells can make up the rest.',
    why: 'The rule of 45 says nothing about repeats. Only a shared house or cage forbids one, so two outies far apart that total 4 can be 2+2 as well as 1+3. The total still caps each cell from above and below.',
    spot: 'Add up the lowest candidates of the cells, and then the highest. If the total is close to either, most candidates are out of reach.',
    mistake:
      'Using the table of cage combinations. It leaves out the repeats, so it would remove digits that may be true.',
  },
  ...likeCages((board) => hiddenSums(board).filter(({ added }) => !allSee(board.layout, added))),
};
