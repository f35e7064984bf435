// Three corners hold only the two digits. The fourth must take something else, or the two could be swapped.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { loneRoof } from './search/escapes.ts';
import { onRectangles } from './search/rectangles.ts';

export const uniqueRectangle1: Technique<Avoidance> = {
  id: 'unique-rectangle-1',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['naked-pair'],
    otherNames: ['Unique Rectangle', 'UR', 'UR Type 1', 'Uniqueness Test 1', 'Unique Corner'],
    gist: 'Three corners of a rectangle are each X or Y. If the fourth were too, X and Y could swap for a second solution. So it is neither.',
    idea: 'Take four open cells at the corners of a rectangle that lies in just two boxes. If three of them have the same two candidates and no others, the fourth can be neither of those digits.',
    why: 'If all four corners held those two digits, you could swap them, and each row, column and box would still have one of each. The puzzle would have two solutions. Such a set of cells is called a deadly pattern, and a proper puzzle never ends in one. The other candidates of a corner are its extras, and some corner must take an extra. A step writes the rectangle as 58 r79c58: the digits 5 and 8, where rows 7 and 9 cross columns 5 and 8.',
    spot: 'When you find a naked pair along a line, look for a third cell with the same two candidates, square to it. Then look at the fourth corner.',
    mistake:
      'Using a rectangle that lies in four boxes. A swap would then change what each box holds, so nothing follows. Nor does the argument work in a puzzle that may have several solutions.',
  },
  find: onRectangles(loneRoof),
  ...avoidance('Unique Rectangle Type 1'),
};
