// The argument of the Finned X-Wing never needs the corner beside the fins, so it holds without that corner.
import type { Technique } from '../../src/step/technique.ts';
import type { FinnedFish } from './search/finned.ts';
import { sashimiFish } from './search/kinds.ts';

export const sashimiXWing: Technique<FinnedFish> = {
  id: 'sashimi-x-wing',
  level: 'hard',
  score: 150,
  lesson: {
    buildsOn: ['finned-x-wing', 'skyscraper'],
    gist: "A digit fits at three corners of a rectangle, and beside the missing fourth. Whichever it takes, cells in that corner's box lose it.",
    along: 'row',
    idea: 'This is a Finned X-Wing in which the corner beside the fins is missing: that cell is filled, or has lost the digit. The same cells are cleared: those in the column of the missing corner that see every fin.',
    why: 'If no fin is true, the row with the fins has one place left and must use it. That pushes the other row into the column of the missing corner. If a fin is true, it clears its box. Cells in both that column and that box lose either way.',
    spot: 'Start from a row with two places. Look for a row that shares one of its columns, and has all its other places in one box that the second column passes through. With a single fin, it is half of a Skyscraper.',
    mistake:
      'Giving up because the rectangle has only three corners. What counts is that each row has nothing outside the two columns except fins.',
  },
  ...sashimiFish('Sashimi X-Wing', 2),
};
