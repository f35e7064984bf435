// Two digits with the same two places in a house fill both cells, so those cells can hold nothing else.
import type { Technique } from '../../src/step/technique.ts';
import { type HiddenSubset, hiddenSubset } from './search/hidden.ts';

export const hiddenPair: Technique<HiddenSubset> = {
  id: 'hidden-pair',
  level: 'medium',
  score: 70,
  lesson: {
    buildsOn: ['hidden-single', 'naked-pair'],
    otherNames: ['Hidden Twins', 'Hidden Subset'],
    gist: 'Two digits fit in only two cells of a row, column or box, so nothing else can go in those.',
    idea: 'Two digits that can only go in the same two cells of a house take those cells. Every other candidate is removed from them.',
    why: 'The house needs both digits, and they have two cells between them. Any other digit in one of the cells would leave one of them with nowhere to go. The same works for three digits in three cells, or four in four. Any such set is called a hidden subset.',
    spot: 'In one house, note each digit that has exactly two places. Two digits with the same two places are a pair.',
    mistake: 'Removing from the rest of the house, as for a naked pair. A hidden pair cleans its own two cells.',
  },
  ...hiddenSubset('Hidden Pair', 2),
};
