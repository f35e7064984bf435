// Four lines with the digit confined to four crossing lines supply all four, which can have it nowhere else.
import type { Technique } from '../../src/step/technique.ts';
import { basicFish } from './search/basic.ts';
import type { Fish } from './search/finned.ts';

export const jellyfish: Technique<Fish> = {
  id: 'jellyfish',
  level: 'hard',
  score: 160,
  lesson: {
    buildsOn: ['swordfish'],
    gist: 'In four rows, a digit fits only in the same four columns. So cross it out of the rest of those columns. Rows and columns can swap.',
    along: 'row',
    idea: 'It is a fish with a base of four rows, and four columns as covers. Rows and columns can swap roles.',
    why: 'Each of the four rows needs the digit, and each must use a different column. That uses up all four columns.',
    spot: 'Try a digit that is placed once or not at all; with more placed, a smaller fish lies the other way. List the columns used by each row that has at most four places.',
    mistake:
      'Overlooking one candidate in a base row that lies outside the four columns. One is enough to break the fish.',
  },
  ...basicFish('Jellyfish', 4),
};
