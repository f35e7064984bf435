// Two houses with no place in common hold the digit twice, which uses up any two houses that cover their places.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { frankenFish } from './search/kinds.ts';

export const frankenXWing: Technique<FinnedFish> = {
  id: 'franken-x-wing',
  level: 'unfair',
  score: 300,
  lesson: {
    buildsOn: ['x-wing', 'pointing'],
    otherNames: ['Franken Fish'],
    gist: 'Two rows, columns or boxes each need a digit, and it fits only where two others cross them. So cross it out of the rest of those others.',
    along: 'row',
    idea: 'A fish has base houses, whose places for a digit you list, and as many cover houses, which between them hold all those places. In a Franken fish, boxes may join the rows on one side or the columns on the other. With two of each, the digit is removed from the covers wherever they lie outside the base.',
    why: 'The two base houses share no candidate, so they hold the digit in two different cells. Both cells lie in the two covers, and a house takes a digit only once, so neither cover has room for another.',
    spot: 'Look for two rows whose places lie in two boxes, or a row and a box whose places lie in two columns. On a classic grid pointing and claiming usually get there first; in a jigsaw the pattern comes into its own.',
    mistake:
      'Choosing base houses that share a candidate. One digit there would serve both, and the count of two fails.',
  },
  ...frankenFish('Franken X-Wing', 2),
};
