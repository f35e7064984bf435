// Three houses with no place in common hold the digit three times, which uses up any three that cover their places.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { frankenFish } from './search/kinds.ts';

export const frankenSwordfish: Technique<FinnedFish> = {
  id: 'franken-swordfish',
  level: 'unfair',
  score: 350,
  lesson: {
    buildsOn: ['franken-x-wing', 'swordfish'],
    otherNames: ['Franken Fish'],
    gist: 'Three rows, columns or boxes each need a digit, and it fits only where three others cross them. Cross it out of the rest of those others.',
    along: 'row',
    idea: 'Three base houses, rows or boxes, have all their places for a digit inside three covers, columns or boxes. The digit is removed from the covers outside the base. A base candidate that lies in two covers is removed as well: the fish is then called cannibalistic. Rows and columns can swap roles.',
    why: 'The base houses share no candidate, so they hold the digit three times, once for each cover. A digit anywhere else in a cover, or one that took up two covers at once, would leave too few for them.',
    spot: 'Find two rows whose places lie in the three columns of one stack of boxes. Any box of that stack which the rows do not cross is the third base house.',
    mistake: 'Covering only some of the candidates of a base box. Every one of them must lie in a cover.',
  },
  ...frankenFish('Franken Swordfish', 3),
};
