// Two lines with the digit in the same two crossing lines take one each, so those lines can have it nowhere else.
import type { Technique } from '../../src/step/technique.ts';
import { basicFish } from './search/basic.ts';
import type { Fish } from './search/finned.ts';

export const xWing: Technique<Fish> = {
  id: 'x-wing',
  level: 'hard',
  score: 140,
  lesson: {
    buildsOn: ['claiming', 'naked-pair'],
    gist: 'In two rows, a digit fits only in the same two columns. So cross it out of the rest of those columns. Rows and columns can swap.',
    along: 'row',
    idea: 'A digit has just two places in each of two rows, and the four are the corners of a rectangle. Rows and columns can swap roles.',
    why: 'The digit takes two opposite corners, so each column gets it from a corner. The short form reads: digit, base / covers.',
    spot: 'Highlight one digit (in a game, press f and the digit). Find the rows where it has exactly two places, and look for two that match. Then try the columns.',
    mistake:
      'Removing along the wrong lines. The lines with only two places are the base and lose nothing; the lines that cross them do.',
  },
  ...basicFish('X-Wing', 2),
};
