// One roof takes a digit of the pair that is confined to the two, and the other must take an extra.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { lockedInRoofs, NO_AVOIDANCES } from './search/escapes.ts';
import { hasRoofSide, onRectangles } from './search/rectangles.ts';

export const uniqueRectangle4: Technique<Avoidance> = {
  id: 'unique-rectangle-4',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['unique-rectangle-2'],
    otherNames: ['Unique Rectangle', 'UR', 'UR Type 4', 'Uniqueness Test 4', 'Unique Pair'],
    gist: 'Four corners of only X and Y would allow two solutions. One of two corners must be X, so neither of those can be Y.',
    idea: 'If one of the two digits of a rectangle has no place but the roof in a house that holds both roof cells, the other digit is removed from both of them.',
    why: 'One roof cell takes the confined digit. If the second took the other digit, the floor would complete a deadly pattern. So the second takes an extra.',
    spot: 'When the extras of a roof are too many to be of use, ignore them. Count the places for each of the two digits in the line and the box of the roof.',
    mistake: 'Removing the confined digit. That one stays: it is the other digit that is removed.',
  },
  find: onRectangles((board, rectangle) => (hasRoofSide(rectangle) ? lockedInRoofs(board, rectangle) : NO_AVOIDANCES)),
  ...avoidance('Unique Rectangle Type 4'),
};
