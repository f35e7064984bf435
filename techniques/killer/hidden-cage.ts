// The innies of an area have a known total, and so have its outies. If they all see each other, they are a cage.
import type { Technique } from '../../src/step/technique.ts';
import { cageAround, hiddenSums } from '../shared/sums/derived-sums.ts';
import { allSee, type Sum } from '../shared/sums/sum.ts';
import { likeCages } from './search/pruning.ts';

export const hiddenCage: Technique<Sum> = {
  id: 'hidden-cage',
  name: 'Hidden Cage',
  level: 'medium',
  score: 30,
  lesson: {
    buildsOn: ['split-cage'],
    otherNames: ['Pseudo Cage', 'Virtual Cage'],
    gist: "Take the cages' sums from the total of a row, column or box. The cells left over work as one more cage.",
    idea: 'When an area has several innies, or several outies, the rule of 45 still gives their total. If they all see each other, they are a cage that is not drawn: drop the digits that fit none of its combinations, and use Cage Pointing on those that are in all of them.',
    why: 'If the cages inside a row total 28 and leave two cells over, those two total 17 and are 8 and 9, whichever cages they belong to.',
    spot: 'Work out the innies and the outies of each area, and note down any set of two to four cells. Totals that are very low or very high for their size pay at once; come back to the others as their cells lose candidates.',
    mistake:
      'Using cells that do not all see each other. Those may repeat a digit, so the combinations of a cage do not hold for them.',
  },
  ...likeCages((board) =>
    hiddenSums(board).filter(
      ({ size, added }) => size > 1 && allSee(board.layout, added) && !cageAround(board.layout, added),
    ),
  ),
};
