// Four lines need four crossing lines however few places each has, so a finned Jellyfish may lack corners.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { sashimiFish } from './search/kinds.ts';

export const sashimiJellyfish: Technique<FinnedFish> = {
  id: 'sashimi-jellyfish',
  level: 'unfair',
  score: 260,
  lesson: {
    buildsOn: ['finned-jellyfish', 'sashimi-swordfish'],
    gist: 'In four rows a digit fits only in four columns (or the reverse), or beside a missing corner. Cross out what both cases rule out.',
    along: 'row',
    idea: 'This is a Finned Jellyfish in which some row, leaving its fins aside, has only one place in the four columns. The digit is removed from the cells of those columns, outside the four rows, that see every fin.',
    why: 'If no fin is true, the four rows need four different columns and so use them all, however few places each row has. If a fin is true, it rules out the cells that see it.',
    spot: 'Choose a candidate, and hide its column and its box. If some row is left with one place, follow what that forces through the other rows. When four rows end up with three columns, you have the fish.',
    mistake:
      'Counting the column of a fin as one of the four. The fins lie outside the four columns, in the box of the cells to clear.',
  },
  ...sashimiFish('Sashimi Jellyfish', 4),
};
