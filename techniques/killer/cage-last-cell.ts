// The digits of a cage add up to its sum, so its one open cell holds what the others leave.
import type { Technique } from '../../src/step/technique.ts';
import { openCages, type Sum } from '../shared/sums/sum.ts';
import { describeSum, findLastCells, ON_ONE_SUM } from './search/pruning.ts';

export const cageLastCell: Technique<Sum> = {
  id: 'cage-last-cell',
  name: 'Last Cell of a Cage',
  level: 'easy',
  score: 4,
  lesson: {
    buildsOn: ['naked-single'],
    gist: 'A cage has one empty cell left, so it takes what is missing from the sum.',
    idea: 'A killer Sudoku has cages: outlined groups of cells, each with a small number in its corner. The digits of a cage add up to that number, its sum, and none may repeat. When one cell of a cage is still open, it holds the sum less the digits already there.',
    why: 'Only one digit brings the total up to the sum. A 15 cage that has 2 and 6 needs 15 - 2 - 6 = 7. A step writes a cage as 15(3) r1c123: a sum of 15 in three cells, r1c1, r1c2 and r1c3.',
    spot: 'Each time you fill a cell, glance at its cage. A cage of one cell simply gives you its digit.',
    mistake:
      'Overlooking a cell of the cage. Cages bend round corners and cross from box to box, so follow the outline all the way round.',
  },
  find: (board) => findLastCells(openCages(board)),
  ...ON_ONE_SUM,
  describe: ({ pattern }, board) => describeSum(board, pattern),
};
