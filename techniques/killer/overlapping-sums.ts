// Two innie or outie sums are both true, so their difference is too, and the cells that they share cancel out of it.
import type { Technique } from '../../src/step/technique.ts';
import { overlapSums } from '../shared/sums/derived-sums.ts';
import type { Sum } from '../shared/sums/sum.ts';
import { likeCages } from './search/pruning.ts';

export const overlappingSums: Technique<Sum> = {
  id: 'overlapping-sums',
  name: 'Overlapping Sums',
  level: 'hard',
  score: 90,
  lesson: {
    buildsOn: ['innie-outie-difference'],
    gist: 'Two sets of cells with known totals overlap. Take one total from the other, and the shared cells drop out.',
    idea: 'When two hidden cages share cells, subtract one from the other. The shared cells drop out, and a shorter sum is left.',
    why: 'If a row shows that four cells total 22, and a box shows that two of them total 5, the other two total 17. You need not know the shared digits, since they count the same in both sums.',
    spot: 'Keep a list of the hidden cages that you have found. Compare those of a row or column with those of the boxes that it passes through.',
    mistake:
      'Dropping a cell that only the smaller sum has. It does not cancel: it stays in the result with a minus sign.',
  },
  ...likeCages(overlapSums),
};
