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
    gist: 'Three cells of a row, column or box have only three digits between them. They take one each, so no other cell there can have one.',
    idea: 'It is a naked pair with one more cell and one more digit. A cell need not have all three digits.',
    why: 'The three cells need three different digits, and have only these to choose from. So all three are used there.',
    spot: 'In one house, pick out the cells with two or three candidates, and see whether some three of them have only three digits between them.',
    mistake: 'Passing over cells such as 12, 23 and 13. They make a triple too.',
  },
  ...nakedSubset('Naked Triple', 3),
};
