// Four cells of a house with four candidates between them use up those digits in that house.
import type { Technique } from '../../src/step/technique.ts';
import { type NakedSubset, nakedSubset } from './search/naked.ts';

export const nakedQuad: Technique<NakedSubset> = {
  id: 'naked-quad',
  level: 'hard',
  score: 120,
  lesson: {
    buildsOn: ['naked-triple'],
    otherNames: ['Naked Quadruple', 'Naked Subset'],
    gist: 'Four cells can only be four digits, so they use them up for their row, column or box.',
    idea: 'Four cells of one house that have only four digits between them keep those digits from the rest of the house.',
    why: 'The four cells need four different digits, and have only these to choose from. So all four are used there.',
    spot: 'Try houses with eight or nine empty cells; in a fuller house the same removals show up as a smaller hidden subset. Start from a cell with few candidates and add cells that bring the fewest new digits.',
    mistake: 'Letting a fifth digit slip in. List the digits of all four cells before you remove anything.',
  },
  ...nakedSubset('Naked Quad', 4),
};
