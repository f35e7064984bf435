// Two corners of a side have the same one extra. One of them takes it, so no cell that sees both can.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { NO_AVOIDANCES, sharedExtra } from './search/escapes.ts';
import { hasRoofSide, onRectangles } from './search/rectangles.ts';

export const uniqueRectangle2: Technique<Avoidance> = {
  id: 'unique-rectangle-2',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['unique-rectangle-1', 'pointing'],
    otherNames: ['Unique Rectangle', 'UR', 'UR Type 2', 'Uniqueness Test 2', 'Unique Side'],
    gist: 'Four corners of only X and Y would allow two solutions. Two corners side by side can also be Z, so one of those is Z.',
    idea: 'Two corners of a rectangle have only its two digits: call them the floor. The two along the other side, the roof, each have one extra, the same digit. That digit is removed from every cell that sees both roof cells.',
    why: 'Some corner must take an extra, or the rectangle is a deadly pattern. So one of the two roof cells is that digit, whichever it may be.',
    spot: 'From a naked pair, look across for two cells that both show the pair and the same third candidate. If they share a box as well as a line, clear both of those houses.',
    mistake: 'Removing the extra digit from a roof cell. You know that one of the two takes it, but not which.',
  },
  find: onRectangles((board, rectangle) => (hasRoofSide(rectangle) ? sharedExtra(board, rectangle) : NO_AVOIDANCES)),
  ...avoidance('Unique Rectangle Type 2'),
};
