// Either a fin is true or the X-Wing holds, so what the X-Wing would remove goes if it also sees every fin.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { finnedFish } from './search/kinds.ts';

export const finnedXWing: Technique<FinnedFish> = {
  id: 'finned-x-wing',
  level: 'hard',
  score: 130,
  lesson: {
    buildsOn: ['x-wing', 'pointing'],
    gist: "In two rows a digit fits only in two columns (or the reverse), or in a stray cell. Cross it out of those columns in the stray's box.",
    along: 'row',
    idea: 'Two rows would make an X-Wing but for one or two extra candidates beside one corner, in the same box. These are the fins. The digit is still removed from those cells of the two columns, outside the two rows, that see every fin. Rows and columns can swap roles.',
    why: 'Either a fin is true or none is. If none is, the X-Wing is real and clears its columns. If one is, it clears its own box. A cell that is cleared both ways cannot hold the digit.',
    spot: 'Highlight one digit and find a row with two places. Look for another row that has the same two, and whose other places all lie in the box of one of them. Check that box for candidates in the column of the corner.',
    mistake: 'Clearing the whole of both columns. Only the cells in the box of the fins lose the digit.',
  },
  ...finnedFish('Finned X-Wing', 2),
};
