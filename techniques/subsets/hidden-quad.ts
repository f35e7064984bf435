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
    gist: 'In a row, column or box, four digits fit only in the same four cells. So cross every other digit out of those four.',
    idea: 'It is a hidden triple with one more digit and one more cell.',
    why: 'The house needs all four digits, so no cell can be spared. The short form lists the digits, the house and the cells.',
    spot: 'Try a house that is wholly empty. Look for four digits that the crossing houses shut out of the same five cells.',
    mistake:
      'Missing one more place for one of the digits. Check each of the four against every other cell of the house.',
  },
  ...hiddenSubset('Hidden Quad', 4),
};
