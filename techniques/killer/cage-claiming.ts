// A house holds every digit. If all its places for one lie in a cage, the cage must hold that digit in those cells.
import type { Technique } from '../../src/step/technique.ts';
import { digitDemands, type Narrowing, narrowing } from './search/demands.ts';

export const cageClaiming: Technique<Narrowing> = {
  id: 'cage-claiming',
  name: 'Cage Claiming',
  level: 'medium',
  score: 30,
  lesson: {
    buildsOn: ['cage-pointing', 'cage-permutations', 'claiming'],
    gist: "In a row, column or box, a digit fits only inside one cage. So that cage's sum must be made with it.",
    idea: 'If all the places for a digit in a house lie in one cage, the cage must hold that digit. Drop the combinations without it, and remove it from the cells of the cage that are outside the house.',
    why: 'The house has to put the digit somewhere, and every choice is in the cage. If a row can have its 9 only in a two-cell 12 cage, that cage is 3+9, and 4+8 and 5+7 are out.',
    spot: 'Follow the 1s and the 9s first, as many cages cannot take them. In each house, see whether the places left for a digit fall within one outline. A hidden cage serves as well.',
    mistake:
      'Turning it round. That a cage can hold a digit does not mean that it must: the house must have no place for the digit outside the cage.',
  },
  ...narrowing('digit', digitDemands),
};
