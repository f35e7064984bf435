// Three cells of a house with three candidates between them use up those digits in that house.
import type { Technique } from '../../src/step/technique.ts';
import { type NakedSubset, nakedSubset } from './search/naked.ts';

export const nakedTriple: Technique<NakedSubset> = {
  id: 'naked-triple',
  level: 'medium',
  score: 80,
  lesson: {
    buildsOn: ['naked-pair'],
    otherNames: ['Obvious Triple', 'Naked Triplet', 'Naked Subset'],
    gist: 'Three cells can only be three digits, so they use them up for their row, column or box.',
    idea: 'Three cells of one house that have only three digits between them keep those digits from the rest of the house.',
    why: 'The three cells need three different digits, and have only these to choose from. So all three are used there.',
    spot: 'In one house, pick out the cells with two or three candidates and see whether some three of them add up to three digits.',
    mistake: 'Expecting every cell to show all three digits. Cells with 12, 23 and 13 make a triple too.',
  },
  ...nakedSubset('Naked Triple', 3),
};
