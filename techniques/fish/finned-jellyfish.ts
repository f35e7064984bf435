// Either a fin is true or the Jellyfish holds, so what the Jellyfish would remove goes if it also sees every fin.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { finnedFish } from './search/kinds.ts';

export const finnedJellyfish: Technique<FinnedFish> = {
  id: 'finned-jellyfish',
  level: 'unfair',
  score: 250,
  lesson: {
    buildsOn: ['finned-swordfish', 'jellyfish'],
    gist: "In four rows a digit fits only in four columns (or the reverse), or in a stray cell. Cross it out of those columns in the stray's box.",
    along: 'row',
    idea: 'Four rows have a digit only in four columns, apart from some fins in one box. The digit is removed from the cells of those columns, outside the four rows, that see every fin. Rows and columns can swap roles.',
    why: 'With every fin false, the four rows use up the four columns. With a fin true, its box has the digit. A cell in one of the columns and in that box is ruled out in both cases.',
    spot: 'Work backwards from a candidate that you would like to remove. Hide its column and its box, and look for four other rows whose remaining places lie in only three columns.',
    mistake:
      'Removing a candidate of one of the four rows. Those belong to the fish; the cells to clear lie in the other rows.',
  },
  ...finnedFish('Finned Jellyfish', 4),
};
