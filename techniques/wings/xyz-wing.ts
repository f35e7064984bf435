// The pivot is the common digit itself, or else forces one of the two pincers to it.
import { noteDigits } from '../../src/step/notation.ts';
import type { Technique } from '../../src/step/technique.ts';
import { sayDigits } from '../../src/step/wording.ts';
import { drawWing, findWings, proveWing, sayPincers, type Wing } from './search/wing.ts';

export const xyzWing: Technique<Wing> = {
  id: 'xyz-wing',
  name: 'XYZ-Wing',
  family: 'wings',
  level: 'hard',
  score: 180,
  lesson: {
    buildsOn: ['xy-wing'],
    gist: 'One cell is X, Y or Z. If it is X, a second cell must be Z; if Y, a third must be Z. Cross out any Z that all three would rule out.',
    idea: 'It is an XY-Wing whose pivot also holds Z. Then Z is removed only from the cells that see all three.',
    why: 'If the pivot is X or Y, one of the pincers is Z, as in an XY-Wing. Otherwise the pivot is Z itself.',
    spot: 'Start from a cell with three candidates. Look for one pincer in its box and the other in its row or column. The cells to clear lie in both that box and that line, so there are at most two.',
    mistake: 'Removing Z from a cell that sees only the pincers. Here the pivot can be the Z, so it must be seen too.',
  },
  find: (board) => findWings(board, 3),
  prove: proveWing,
  describe({ pattern }, board) {
    const { pivot, pincers, z } = pattern;
    const { layout } = board;
    const cells = [pivot, ...pincers];
    return {
      title: `XYZ-Wing on ${z}`,
      notation: cells.map((cell) => `(${noteDigits(board.candidates(cell))})${layout.nameOf[cell]}`).join(' '),
      reasoning:
        `The pivot ${layout.nameOf[pivot]} is ${sayDigits(board.candidates(pivot), 'or')}. ${sayPincers(pattern, board)} ` +
        `Otherwise the pivot is ${z} itself. So a cell that sees all three cannot be ${z}.`,
      picture: drawWing(pattern, board),
    };
  },
};
