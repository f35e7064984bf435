// Cages that miss some cells of an area and stick out at others differ from its total by the innies less the outies.
import type { Technique } from '../../src/step/technique.ts';
import { differenceSums } from '../shared/sums/derived-sums.ts';
import type { Sum } from '../shared/sums/sum.ts';
import { likeCages } from './search/pruning.ts';

export const innieOutieDifference: Technique<Sum> = {
  id: 'innie-outie-difference',
  name: 'Innie-Outie Difference',
  level: 'hard',
  score: 60,
  lesson: {
    buildsOn: ['hidden-cage'],
    otherNames: ['IOD'],
    gist: "The cages' sums tell how much more a cell inside some rows or columns is than a cell that sticks out.",
    idea: 'Choose cages that nearly match an area: they miss a cell or two inside it and stick out by a cell or two. The innies less the outies equal the total of the area less the sums of those cages.',
    why: "If the cages total 39 against a row's 45, the one innie is 6 more than the one outie. So the innie is 7, 8 or 9, and the outie is 1, 2 or 3. From then on they go in step: if the innie loses its 9, the outie loses its 3.",
    spot: 'For each cage that crosses the edge, take whichever side has fewer open cells. A large difference bites at once. With two innies and an outie that sees one of them, the other innie cannot equal the difference, or those two would be equal.',
    mistake:
      'Getting the sign wrong. If the cages total less than the area, the innies are the larger side; if more, the outies are.',
  },
  ...likeCages(differenceSums),
};
