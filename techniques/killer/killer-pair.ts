// Two separate parts of a house that each hold one of the same two digits use both up.
import type { Technique } from '../../src/step/technique.ts';
import { type KillerSubset, killerSubset } from './search/killer-subsets.ts';

export const killerPair: Technique<KillerSubset> = {
  id: 'killer-pair',
  name: 'Killer Pair',
  level: 'hard',
  score: 60,
  lesson: {
    buildsOn: ['cage-pointing', 'naked-pair'],
    gist: 'Two cages or cells in a row, column or box each need X or Y. So no other cell there can be X or Y.',
    idea: 'Two parts of a house must each hold at least one of the same two digits. A part is a cage, the cells of a cage that lie in the house, or a single cell. Those digits are removed from the rest of the house.',
    why: 'A two-cell 5 cage is 1+4 or 2+3, so it has a 1 or a 2. A two-cell 6 cage is 1+5 or 2+4, so it has one too. In one row they take the 1 and the 2 between them, as the cells of a naked pair would.',
    spot: 'For each cage with two combinations, pick one digit from each. Look in the same house for another cage that needs one of that pair, or a cell with just those two candidates.',
    mistake:
      'Counting a cage that could hold its digit outside the house. The digit must fall in the cells that are in the house.',
  },
  ...killerSubset(2),
};
