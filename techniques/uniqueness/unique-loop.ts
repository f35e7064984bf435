// Two digits can be swapped round a longer loop just as round a rectangle, so one of its roofs takes an extra.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { everyEscape } from './search/escapes.ts';
import { loopsOf } from './search/loops.ts';

export const uniqueLoop: Technique<Avoidance> = {
  id: 'unique-loop',
  level: 'hard',
  score: 140,
  optional: true,
  lesson: {
    buildsOn: ['unique-rectangle-3', 'unique-rectangle-4'],
    gist: 'A ring of six or more cells of only X and Y could swap them for a second solution. So one of the cells takes another digit.',
    idea: 'Six or more cells that all hold the same two digits form a loop, with exactly two of them in every row, column and box that it enters. Like a rectangle, it must have an extra in some cell, and Types 1 to 4 work in the same way.',
    why: 'With no extra, the two digits would alternate round the loop. Each house that it enters would have one of each, so swapping them all would give a second solution.',
    spot: 'When many cells show the same two candidates, walk from one to the next through shared houses, and see whether one or two more cells would close the walk.',
    mistake:
      'Overlooking a box that holds only one cell of the loop. The swap would change that box, so the loop is harmless.',
  },
  *find(board, budget) {
    const loops = loopsOf(board, budget).filter(({ shape }) => shape === 'loop');
    for (const loop of loops.sort((a, b) => a.cells.length - b.cells.length)) yield* everyEscape(board, loop);
  },
  ...avoidance('Unique Loop'),
};
