// Whichever of its two digits the pivot takes, it forces one of the two pincers to their common digit.

import type { Technique } from '../../src/step/technique.ts';
import { sayCells } from '../../src/step/wording.ts';
import { cellLink, sketchChain } from '../shared/links/chain.ts';
import { drawWing, findWings, proveWing, sayPincers, type Wing } from './search/wing.ts';

export const xyWing: Technique<Wing> = {
  id: 'xy-wing',
  name: 'XY-Wing',
  family: 'wings',
  level: 'hard',
  score: 160,
  lesson: {
    buildsOn: ['naked-triple'],
    otherNames: ['Y-Wing', 'Bent Triple'],
    gist: 'One cell is X or Y. If it is X, a second cell must be Z; if it is Y, a third must be Z. Cross out any Z that both of those would rule out.',
    idea: 'Three cells have two candidates each. The pivot has X and Y; one pincer has X and Z, and the other Y and Z. Then Z is removed from every cell that sees both pincers.',
    why: 'If the pivot is X, the first pincer loses its X and is Z. If the pivot is Y, the second pincer is Z. You do not know which, but a cell that sees both pincers sees a Z either way.',
    spot: 'Look only at cells with two candidates. Find three that would be a naked triple, such as 12, 13 and 23, if they were not bent round a corner. The cell at the corner is the pivot.',
    mistake:
      'Clearing a cell that sees the pivot and one pincer. It must see both pincers, and need not see the pivot.',
  },
  find: (board) => findWings(board, 2),
  prove: proveWing,
  describe({ pattern }, board) {
    const { pivot, pincers, x, y, z } = pattern;
    const { nameOf } = board.layout;
    const links = [cellLink(pincers[0], z, x), cellLink(pivot, x, y), cellLink(pincers[1], y, z)];
    return {
      title: `XY-Wing on ${z}`,
      notation: sketchChain(board, links).notation,
      reasoning:
        `The pivot ${nameOf[pivot]} is ${x} or ${y}. ${sayPincers(pattern, board)} ` +
        `Either way ${sayCells(board.layout, pincers, 'or')} is ${z}, so a cell that sees both cannot be.`,
      picture: drawWing(pattern, board),
    };
  },
};
