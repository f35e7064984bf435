// Two opposite corners, or three, have the same one extra. One of them takes it, so no cell that sees them all can.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { NO_AVOIDANCES, sharedExtra } from './search/escapes.ts';
import { hasRoofSide, onRectangles } from './search/rectangles.ts';

export const uniqueRectangle5: Technique<Avoidance> = {
  id: 'unique-rectangle-5',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['unique-rectangle-2'],
    otherNames: ['Unique Rectangle', 'UR', 'UR Type 5', 'Uniqueness Test 5'],
    gist: 'Four corners of only X and Y would allow two solutions. Z is the only other digit that any of them can take, so one is Z.',
    idea: 'The only extra of a rectangle is one digit, found in two opposite corners or in three corners. That digit is removed from every cell that sees all of them.',
    why: 'As in Type 2, one of those corners must take the extra digit, or the rectangle is a deadly pattern.',
    spot: 'Look for a rectangle whose corners show only three digits in all. The cells that see every extra lie inside its two boxes, on its lines.',
    mistake: 'Removing from a cell that sees only two of three extras. The third might be the true one.',
  },
  find: onRectangles((board, rectangle) => (hasRoofSide(rectangle) ? NO_AVOIDANCES : sharedExtra(board, rectangle))),
  ...avoidance('Unique Rectangle Type 5'),
};
