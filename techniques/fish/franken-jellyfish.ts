// Four houses with no place in common hold the digit four times, which uses up any four that cover their places.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { frankenFish } from './search/kinds.ts';

export const frankenJellyfish: Technique<FinnedFish> = {
  id: 'franken-jellyfish',
  level: 'unfair',
  score: 370,
  optional: true,
  lesson: {
    buildsOn: ['franken-swordfish', 'jellyfish'],
    gist: 'Four rows, columns or boxes each need a digit, and it fits only where four others cross them. Cross it out of the rest of those others.',
    along: 'row',
    idea: 'Four base houses, rows or boxes, have all their places for a digit inside four covers, columns or boxes. The digit is removed from the covers outside the base, and from any base cell that lies in two covers. Rows and columns can swap roles.',
    why: 'The base houses share no candidate, so they hold the digit four times. That is one for each cover, and leaves none of them room for another.',
    spot: 'Find three rows whose places lie in four columns, one too many for a Swordfish. Look for a box, clear of those rows, whose places lie in the same four columns.',
    mistake:
      'Adding a base box that shares a candidate with one of the base rows. That candidate is an endo fin, and most of the removals are then lost.',
  },
  ...frankenFish('Franken Jellyfish', 4),
};
