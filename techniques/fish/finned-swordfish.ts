// Either a fin is true or the Swordfish holds, so what the Swordfish would remove goes if it also sees every fin.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { finnedFish } from './search/kinds.ts';

export const finnedSwordfish: Technique<FinnedFish> = {
  id: 'finned-swordfish',
  level: 'unfair',
  score: 200,
  lesson: {
    buildsOn: ['finned-x-wing', 'swordfish'],
    gist: "In three rows a digit fits only in three columns (or the reverse), or in a stray cell. Cross it out of those columns in the stray's box.",
    along: 'row',
    idea: 'Three rows have a digit only in three columns, apart from some fins in one box. The digit is removed from the cells of those columns, outside the three rows, that see every fin. Rows and columns can swap roles.',
    why: 'With every fin false, the three rows use up the three columns. With a fin true, its box has the digit. A cell in one of the columns and in that box is ruled out in both cases.',
    spot: 'When a Swordfish fails by a candidate or two, see whether the extras share a box with one of its three columns. The fins may come from two different rows.',
    mistake:
      'Allowing fins in two boxes. To lose the digit a cell must see every fin, and no cell of the columns then does.',
  },
  ...finnedFish('Finned Swordfish', 3),
};
