// If N cells of a line and the N facing them in another held the same N digits, each facing pair could be swapped.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { everyEscape } from './search/escapes.ts';
import { laddersOf } from './search/extended-rectangles.ts';

export const extendedRectangle: Technique<Avoidance> = {
  id: 'extended-rectangle',
  level: 'hard',
  score: 160,
  optional: true,
  lesson: {
    buildsOn: ['unique-rectangle-3'],
    otherNames: ['Extended Unique Rectangle'],
    gist: 'Six cells with the same three digits would allow two solutions, so one cell takes another.',
    idea: 'Three cells of one line face three of a parallel line, and but for an extra or two they hold just three digits. Either each facing pair shares a box, or each set of three does. Some cell must take an extra, and Types 1 to 4 work as in a rectangle. In Type 4, one of the three digits can only go in the two cells with extras, so the other two digits leave those cells. Four pairs with four digits work too.',
    why: 'With no extra, each line would hold all three digits in these cells. Swapping every facing pair would leave each row, column and box with the same digits, and give a second solution.',
    spot: 'From a naked triple, look along a parallel line for cells that show the same three digits.',
    mistake:
      'Using pairs that are split between boxes in some other way, so that a swap would change what a box holds.',
  },
  *find(board) {
    for (const ladder of laddersOf(board)) yield* everyEscape(board, ladder);
  },
  ...avoidance('Extended Rectangle'),
};
