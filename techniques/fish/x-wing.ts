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
    gist: 'Two lines must put a digit in the same two crossing lines, which then have no room for more.',
    along: 'row',
    idea: 'If a digit has just two places in each of two rows, and they lie in the same two columns, the digit is removed from the rest of those columns. Rows and columns can swap roles.',
    why: 'The four places are the corners of a rectangle. Each row needs the digit and they cannot use the same column, so the digit sits on one diagonal or the other. Both ways, each column gets its digit from a corner. A pattern like this is called a fish: its rows are the base, and its columns the covers. A step writes it as 5 r2,r7 / c3,c8: digit, base and covers.',
    spot: 'Highlight one digit. Find the rows where it has exactly two places, and look for two that match. Then try the columns.',
    mistake:
      'Removing along the wrong lines. The lines with only two places are the base and lose nothing; the lines that cross them do.',
  },
  ...basicFish('X-Wing', 2),
};
