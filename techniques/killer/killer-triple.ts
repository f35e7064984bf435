// Three separate parts of a house that each hold one of the same three digits use all three up.
import type { Technique } from '../../src/step/technique.ts';
import { type KillerSubset, killerSubset } from './search/killer-subsets.ts';

export const killerTriple: Technique<KillerSubset> = {
  id: 'killer-triple',
  name: 'Killer Triple',
  level: 'hard',
  score: 90,
  lesson: {
    buildsOn: ['killer-pair', 'naked-triple'],
    gist: 'Three cages or cells in a row, column or box each need X, Y or Z. So no other cell there can be one of those.',
    idea: 'Three parts of a house, cages or single cells, must each hold at least one of the same three digits. Those digits are removed from the rest of the house.',
    why: 'Three parts need three different digits, and only these three are on offer. A two-cell 12 cage (3+9, 4+8 or 5+7) always has one of 7, 8 and 9; two more parts like that leave none for any other cell.',
    spot: 'Try 1, 2 and 3 in a house with several low cages, and 7, 8 and 9 in one with several high cages. Cells with only those candidates count as parts.',
    mistake:
      'Overlooking one combination that has none of the three digits. A single such combination lets that part off.',
  },
  ...killerSubset(3),
};
