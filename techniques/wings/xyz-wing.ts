// The pivot is the common digit itself, or else forces one of the two pincers to it.
import { noteDigits } from '../../src/step/notation.ts';
import type { Technique } from '../../src/step/technique.ts';
import { sayCells, sayDigits } from '../../src/step/wording.ts';
import { drawWing, findWings, proveWing, sayPincers, type Wing } from './search/wing.ts';

export const xyzWing: Technique<Wing> = {
  id: 'xyz-wing',
  name: 'XYZ-Wing',
  family: 'wings',
  level: 'hard',
  score: 180,
  lesson: {
    buildsOn: ['xy-wing'],
    gist: 'Three cells share three digits in such a way that one of them must take the digit common to all.',
    idea: 'This is an XY-Wing whose pivot also holds Z. The pivot has X, Y and Z, and sees one pincer with X and Z and another with Y and Z. Then Z is removed from every cell that sees all three.',
    why: 'If the pivot is X or Y, one of the pincers is Z, as in an XY-Wing. Otherwise the pivot is Z itself. One of the three cells is Z in every case.',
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
        `Otherwise the pivot is ${z} itself. In every case ${sayCells(layout, cells, 'or')} is ${z}, so a cell that sees all three cannot be.`,
      picture: drawWing(pattern, board),
    };
  },
};
