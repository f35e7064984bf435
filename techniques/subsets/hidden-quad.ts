// Four digits with four places between them in a house fill those cells, which can hold nothing else.
import type { Technique } from '../../src/step/technique.ts';
import { type HiddenSubset, hiddenSubset } from './search/hidden.ts';

export const hiddenQuad: Technique<HiddenSubset> = {
  id: 'hidden-quad',
  level: 'hard',
  score: 150,
  lesson: {
    buildsOn: ['hidden-triple', 'naked-quad'],
    otherNames: ['Hidden Quadruple', 'Hidden Subset'],
    gist: 'Four digits fit in only four cells of a row, column or box, so nothing else can go in those.',
    idea: 'Four digits that can only go in the same four cells of a house take those cells. Every other candidate is removed from them.',
    why: 'The house needs all four digits, and they have four cells between them. No cell can be spared for another digit.',
    spot: 'Try a house that is wholly empty. Look for four digits that the crossing houses shut out of the same five cells.',
    mistake:
      'Missing one more place for one of the digits. Check each of the four against every other cell of the house.',
  },
  ...hiddenSubset('Hidden Quad', 4),
};
