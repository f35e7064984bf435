// One candidate keeps the grid from being a bivalue universal grave, so it is true.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { loneRoof, NO_AVOIDANCES } from './search/escapes.ts';
import { graveOf, hasOneExtra } from './search/grave.ts';

export const bugPlusOne: Technique<Avoidance> = {
  id: 'bug-plus-one',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['naked-pair', 'hidden-single'],
    otherNames: ['BUG', 'Bivalue Universal Grave', 'BUG Type 1'],
    gist: 'Every open cell has two possible digits, but one has three. Without one of those three the puzzle could not have just one solution.',
    idea: 'Every open cell has two candidates, except one that has three. That cell takes the candidate that appears three times in its row, column and box.',
    why: 'Without that candidate, every cell would have two candidates and every candidate two places in each house. This is called a bivalue universal grave, or BUG: any solution of it has a twin, with the other candidate in every cell. A proper puzzle has just one solution, so the extra candidate is true.',
    spot: 'Late in a solve, when nearly all cells are down to two candidates, look for the lone cell with three. Count each of its candidates along its row.',
    mistake:
      'Using it while a second cell still has three candidates, or while some other digit has three places in a house.',
  },
  find(board) {
    const grave = hasOneExtra(board) && graveOf(board);
    return grave ? loneRoof(board, grave) : NO_AVOIDANCES;
  },
  ...avoidance('BUG+1'),
};
