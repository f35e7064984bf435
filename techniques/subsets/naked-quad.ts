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
    gist: 'Four cells of a row, column or box have only four digits between them. They take one each, so no other cell there can have one.',
    idea: 'It is a naked triple with one more cell and one more digit.',
    why: 'The four cells need four different digits, so they use all four. The short form lists the digits, and then their cells.',
    spot: 'Try houses with eight or nine empty cells; in a fuller house the same removals show up as a smaller hidden subset. Start from a cell with few candidates and add cells that bring the fewest new digits.',
    mistake: 'Letting a fifth digit slip in. List the digits of all four cells before you remove anything.',
  },
  ...nakedSubset('Naked Quad', 4),
};
