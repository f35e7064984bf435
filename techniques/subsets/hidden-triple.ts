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
    gist: 'Three digits fit in only three cells of a row, column or box, so nothing else can go in those.',
    idea: 'Three digits that can only go in the same three cells of a house take those cells. Every other candidate is removed from them.',
    why: 'The house needs all three digits, and they have three cells between them. No cell can be spared for another digit.',
    spot: 'In one house, note the digits that have two or three places, and see whether some three of them cover only three cells.',
    mistake:
      'Expecting each digit in all three cells. It is enough that none of them appears anywhere else in the house.',
  },
  ...hiddenSubset('Hidden Triple', 3),
};
