// One side is solved, and the other two corners have one extra. One of them takes it, so no cell that sees both can.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { sharedExtra } from './search/escapes.ts';
import { onAvoidableRectangles } from './search/rectangles.ts';

export const avoidableRectangle2: Technique<Avoidance> = {
  id: 'avoidable-rectangle-2',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['avoidable-rectangle-1', 'unique-rectangle-2'],
    otherNames: ['Avoidable Rectangle'],
    gist: 'You have filled two corners of a rectangle with X and Y. Y and X in the other two could swap with them, so one takes its other digit.',
    idea: 'One side of a rectangle in two boxes is solved, with no given. Each of the other two corners has two candidates: the digit opposite it, and an extra that is the same in both. The extra is removed from every cell that sees both.',
    why: 'If neither open corner took the extra, the rectangle would hold two digits crosswise that could be swapped. So one of them takes it.',
    spot: 'Find two cells on a line that have two candidates each and share one. Look across for their other two digits among your own entries.',
    mistake: 'Forgetting that both solved corners must be your own entries, not givens.',
  },
  find: onAvoidableRectangles(sharedExtra),
  ...avoidance('Avoidable Rectangle Type 2'),
};
