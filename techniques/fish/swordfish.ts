// Three lines with the digit confined to three crossing lines supply all three, which can have it nowhere else.
import type { Technique } from '../../src/step/technique.ts';
import { basicFish } from './search/basic.ts';
import type { Fish } from './search/finned.ts';

export const swordfish: Technique<Fish> = {
  id: 'swordfish',
  level: 'hard',
  score: 150,
  lesson: {
    buildsOn: ['x-wing', 'naked-triple'],
    gist: 'Three lines must put a digit in the same three crossing lines, which then have no room for more.',
    along: 'row',
    idea: 'If all the places for a digit in three rows lie in three columns, the digit is removed from the rest of those columns. Rows and columns can swap roles.',
    why: 'Each of the three rows needs the digit, and each must use a different column. That uses up all three columns.',
    spot: 'Highlight one digit and list, for each row with two or three places, the columns it uses. Look for three rows that use three columns in all, as you would for a naked triple.',
    mistake:
      'Looking for nine candidates. A row may have only two of the three places, and most real swordfish have six or seven in all.',
  },
  ...basicFish('Swordfish', 3),
};
