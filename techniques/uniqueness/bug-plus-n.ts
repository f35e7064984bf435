// A few candidates keep the grid from being a bivalue universal grave, so one of them is true.
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance } from './search/deadly.ts';
import { everyEscape } from './search/escapes.ts';
import { graveOf, hasOneExtra } from './search/grave.ts';

export const bugPlusN: Technique<Avoidance> = {
  id: 'bug-plus-n',
  level: 'unfair',
  score: 200,
  optional: true,
  lesson: {
    buildsOn: ['bug-plus-one', 'unique-rectangle-3', 'unique-rectangle-4'],
    otherNames: ['BUG Type 2', 'BUG Type 3', 'BUG Type 4', 'BUG+2'],
    gist: 'Nearly every open cell has two possible digits. If all had, there could not be just one solution, so one of the few spare digits is right.',
    idea: 'When several extra candidates keep the grid from being a BUG, at least one of them is true. Use them as you would the extras of a Unique Rectangle.',
    why: 'If all the extras were false, the grid would be a BUG, and could not have just one solution. So extras of one digit clear the cells that see them all, and extras in one house act as one cell of a naked subset.',
    spot: 'When only a few cells have more than two candidates, find in each the candidate that appears three times in one of its houses.',
    mistake: 'Placing one of the extras. With more than one, you do not know which is true.',
  },
  *find(board) {
    const grave = !hasOneExtra(board) && graveOf(board);
    if (!grave) return;
    yield* everyEscape(board, grave);
  },
  ...avoidance('BUG+n'),
};
