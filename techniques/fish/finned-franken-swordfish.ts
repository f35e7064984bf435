// Either a fin is true or the Franken Swordfish holds, so what it would remove goes if it also sees every fin.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { finnedFrankenFish } from './search/kinds.ts';

export const finnedFrankenSwordfish: Technique<FinnedFish> = {
  id: 'finned-franken-swordfish',
  level: 'unfair',
  score: 410,
  lesson: {
    buildsOn: ['finned-franken-x-wing', 'franken-swordfish', 'finned-swordfish'],
    gist: 'In three rows, columns or boxes a digit fits only where three others cross them, or in a stray cell. Cross out what both cases rule out.',
    along: 'row',
    idea: 'Three base houses, rows or boxes, have a digit only in three covers, columns or boxes, apart from some fins. The digit is removed from the cells of the covers, outside the base, that see every fin. Rows and columns can swap roles.',
    why: 'If no fin is true, the three base houses hold the digit in three different cells and use up the three covers. If a fin is true, it rules out every cell that sees it.',
    spot: 'Work backwards. Suppose that a candidate is true and hide all that it sees. Look for three rows or boxes whose remaining places lie in only two columns or boxes.',
    mistake:
      'Expecting all the fins in one box. A fin of a base box may be seen along a line, so test each fin against the cell to clear.',
  },
  ...finnedFrankenFish('Finned Franken Swordfish', 3),
};
