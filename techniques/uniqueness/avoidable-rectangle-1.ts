// Solved cells can be swapped just as open ones can. The last corner must not complete the deadly pattern.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { loneRoof } from './search/escapes.ts';
import { onAvoidableRectangles } from './search/rectangles.ts';

export const avoidableRectangle1: Technique<Avoidance> = {
  id: 'avoidable-rectangle-1',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['unique-rectangle-1'],
    otherNames: ['Avoidable Rectangle'],
    gist: 'You have filled three corners of a rectangle: X, Y, X. With Y in the fourth they could swap for a second solution, so it is not Y.',
    idea: 'Three corners of a rectangle in two boxes are solved, none of them given, and two opposite ones hold the same digit. The fourth corner cannot repeat the digit opposite it.',
    why: 'The finished rectangle would hold two digits crosswise with no given among them. Swapping them would fit the givens just as well, and make a second solution.',
    spot: 'Look among the digits that you entered yourself for the same digit twice in one band of boxes, with a third entry square to both.',
    mistake: 'Counting a given as a corner. A given cannot be swapped, so such a rectangle is harmless.',
  },
  find: onAvoidableRectangles(loneRoof),
  ...avoidance('Avoidable Rectangle Type 1'),
};
