// Two cells of a house with the same two candidates take one each, so the rest of the house can have neither.
import type { Technique } from '../../src/step/technique.ts';
import { type NakedSubset, nakedSubset } from './search/naked.ts';

export const nakedPair: Technique<NakedSubset> = {
  id: 'naked-pair',
  level: 'medium',
  score: 60,
  lesson: {
    buildsOn: ['naked-single'],
    otherNames: ['Obvious Pair', 'Naked Twins', 'Naked Subset'],
    gist: 'Two cells of a row, column or box can only be the same two digits. They take one each, so no other cell there can have either.',
    idea: 'Two cells of one house have the same two candidates, and no others.',
    why: 'If the first cell takes one digit, the second must take the other. Either way both are used up.',
    spot: 'Look for cells with exactly two candidates, and then for a twin in the same row, column or box.',
    mistake: 'Using two cells that share no house, or a cell that has a third candidate.',
  },
  ...nakedSubset('Naked Pair', 2),
};
