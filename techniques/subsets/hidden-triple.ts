// Three digits with three places between them in a house fill those cells, which can hold nothing else.
import type { Technique } from '../../src/step/technique.ts';
import { type HiddenSubset, hiddenSubset } from './search/hidden.ts';

export const hiddenTriple: Technique<HiddenSubset> = {
  id: 'hidden-triple',
  level: 'medium',
  score: 100,
  lesson: {
    buildsOn: ['hidden-pair', 'naked-triple'],
    otherNames: ['Hidden Triplet', 'Hidden Subset'],
    gist: 'In a row, column or box, three digits fit only in the same three cells. So cross every other digit out of those three.',
    idea: 'It is a hidden pair with one more digit and one more cell. A digit need not fit in all three cells.',
    why: 'The house needs all three digits, and they have three cells between them. No cell can be spared for another digit.',
    spot: 'In one house, note the digits that have two or three places, and see whether some three of them cover only three cells.',
    mistake: 'Overlooking a fourth place in the house for one of the digits.',
  },
  ...hiddenSubset('Hidden Triple', 3),
};
