// Three lines need three crossing lines however few places each has, so a finned Swordfish may lack corners.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { sashimiFish } from './search/kinds.ts';

export const sashimiSwordfish: Technique<FinnedFish> = {
  id: 'sashimi-swordfish',
  level: 'unfair',
  score: 240,
  lesson: {
    buildsOn: ['finned-swordfish', 'sashimi-x-wing'],
    gist: 'In three rows a digit fits only in three columns (or the reverse), or beside a missing corner. Cross out what both cases rule out.',
    along: 'row',
    idea: 'This is a Finned Swordfish in which some row, leaving its fins aside, has only one place in the three columns. It clears the same cells: those in the columns, outside the three rows, that see every fin.',
    why: 'If no fin is true, the three rows still need three different columns; that one of them has no choice only makes this plainer. If a fin is true, it rules out the cells that see it.',
    spot: 'Take two rows that have the digit in three columns between them. Look for a third with one place in those columns and the rest in one box that another of the columns crosses.',
    mistake:
      'Placing the digit in the lone cell of the thin row. It is forced only when the fins are false, and you do not know that they are.',
  },
  ...sashimiFish('Sashimi Swordfish', 3),
};
