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
    gist: 'In a row, column or box, two digits fit only in the same two cells. They need both, so cross every other digit out of those two.',
    idea: 'Two digits have the same two places in a house. The pair is hidden among the other candidates of those cells.',
    why: 'The house needs both digits. Any other digit in one of the two cells would leave one of them nowhere to go.',
    spot: 'In one house, note each digit that has exactly two places. Two digits with the same two places are a pair. In a box, Snyder marks show it at once.',
    mistake: 'Removing from the rest of the house, as for a naked pair. A hidden pair cleans its own two cells.',
  },
  ...hiddenSubset('Hidden Pair', 2),
};
