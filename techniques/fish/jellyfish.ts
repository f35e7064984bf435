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
    gist: 'Four lines must put a digit in the same four crossing lines, which then have no room for more.',
    along: 'row',
    idea: 'If all the places for a digit in four rows lie in four columns, the digit is removed from the rest of those columns. Rows and columns can swap roles.',
    why: 'Each of the four rows needs the digit, and each must use a different column. That uses up all four columns.',
    spot: 'Try a digit that is placed once or not at all; with more placed, a smaller fish lies the other way. List the columns used by each row that has at most four places.',
    mistake:
      'Overlooking one candidate in a base row that lies outside the four columns. One is enough to break the fish.',
  },
  ...basicFish('Jellyfish', 4),
};
