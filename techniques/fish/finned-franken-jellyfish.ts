// Either a fin is true or the Franken Jellyfish holds, so what it would remove goes if it also sees every fin.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { finnedFrankenFish } from './search/kinds.ts';

export const finnedFrankenJellyfish: Technique<FinnedFish> = {
  id: 'finned-franken-jellyfish',
  level: 'unfair',
  score: 430,
  optional: true,
  lesson: {
    buildsOn: ['finned-franken-swordfish', 'franken-jellyfish'],
    gist: 'In four rows, columns or boxes a digit fits only where four others cross them, or in a stray cell. Cross out what both cases rule out.',
    along: 'row',
    idea: 'Four base houses, rows or boxes, have a digit only in four covers, columns or boxes, apart from some fins. The digit is removed from the cells of the covers, outside the base, that see every fin. Rows and columns can swap roles.',
    why: 'If no fin is true, the four base houses hold the digit in four different cells and use up the four covers. If a fin is true, it rules out every cell that sees it.',
    spot: 'Suppose that a candidate is true and hide all that it sees. Look for four rows or boxes, with no remaining place in common, that fit into three columns or boxes. Try the smaller fish first: one often makes the same removal.',
    mistake:
      'Losing count. There must be exactly as many covers as base houses, and each base candidate must be either in a cover or a fin.',
  },
  ...finnedFrankenFish('Finned Franken Jellyfish', 4),
};
