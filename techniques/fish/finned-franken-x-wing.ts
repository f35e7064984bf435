// Either a fin is true or the Franken X-Wing holds, so what it would remove goes if it also sees every fin.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { finnedFrankenFish } from './search/kinds.ts';

export const finnedFrankenXWing: Technique<FinnedFish> = {
  id: 'finned-franken-x-wing',
  level: 'unfair',
  score: 390,
  lesson: {
    buildsOn: ['franken-x-wing', 'sashimi-x-wing'],
    gist: 'In two rows, columns or boxes a digit fits only where two others cross them, or in a stray cell. Cross out what both cases rule out.',
    along: 'row',
    idea: 'Two base houses, say a row and a box, have a digit only in two covers, apart from some fins. A candidate that lies in both base houses counts as a fin too, and is called an endo fin. The digit is removed from the cells of the covers, outside the base, that see every fin.',
    why: 'If no fin is true, the base houses hold the digit in two different cells and use up both covers. If a fin is true, it rules out every cell that sees it.',
    spot: 'Look for a box whose places lie in one column, apart from a few in one row. Then find another row with just two places, one of them in that column. An Empty Rectangle is a fish of this kind.',
    mistake:
      'Forgetting the endo fin. If it is true it serves both base houses at once, so a cell to clear must see it.',
  },
  ...finnedFrankenFish('Finned Franken X-Wing', 2),
};
