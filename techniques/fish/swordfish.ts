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
    gist: 'In three rows, a digit fits only in the same three columns. So cross it out of the rest of those columns. Rows and columns can swap.',
    along: 'row',
    idea: 'It is an X-Wing with a base of three rows, and three columns as covers. Rows and columns can swap roles.',
    why: 'Each of the three rows needs the digit, and each must use a different column. That uses up all three columns.',
    spot: 'Highlight one digit and list, for each row with two or three places, the columns it uses. Look for three rows that use three columns in all, as you would for a naked triple.',
    mistake:
      'Looking for nine candidates. A row may have only two of the three places, and most real swordfish have six or seven in all.',
  },
  ...basicFish('Swordfish', 3),
};
