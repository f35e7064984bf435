// Opposite a corner with only the pair, one digit is confined to the rectangle in both lines. The other digit there
// would force it into both neighbours, and so force the deadly pattern.

import type { Board } from '../../src/grid/board.ts';
import { digitBit, digitsOf } from '../../src/grid/digits.ts';
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance, Deadly } from './search/deadly.ts';
import { digitsAt } from './search/deadly.ts';
import { type Avoidances, avoiding, isConfined, NO_AVOIDANCES } from './search/escapes.ts';
import { onRectangles } from './search/rectangles.ts';

function cornered(board: Board, rectangle: Deadly): Avoidances {
  const { cells, roofs } = rectangle;
  if (!roofs.includes(cells[1]) || !roofs.includes(cells[3])) return NO_AVOIDANCES;
  const opposite = atCorner(board, rectangle, cells[2], cells[3], cells[1]);
  return roofs.length > 2 ? opposite : opposite.concat(atCorner(board, rectangle, cells[0], cells[1], cells[3]));
}

function atCorner(board: Board, rectangle: Deadly, corner: number, inRow: number, inColumn: number): Avoidances {
  const row = board.layout.rowOf[corner];
  const column = board.layout.columnOf[corner];
  const pair = digitsAt(rectangle, corner);
  let findings = NO_AVOIDANCES;
  for (const digit of digitsOf(pair)) {
    if (!isConfined(board, row, digit, corner, inRow) || !isConfined(board, column, digit, corner, inColumn)) continue;
    const eliminations = board.candidatesIn([corner], pair & ~digitBit(digit));
    findings = findings.concat(avoiding(rectangle, { kind: 'cornered', houses: [row, column], digit }, eliminations));
  }
  return findings;
}

export const hiddenRectangle: Technique<Avoidance> = {
  id: 'hidden-rectangle',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['unique-rectangle-4'],
    otherNames: ['Hidden Unique Rectangle', 'HUR'],
    gist: 'Four corners of only X and Y would allow two solutions. Writing Y in one corner would force just that, so it is not Y.',
    idea: 'Start from a corner that has only the two digits of a rectangle, and go to the opposite corner. If one of the digits has no place outside the rectangle in the row and the column of that corner, the other digit is removed from it.',
    why: 'If the opposite corner took the other digit, its row and its column would each put the confined digit in the next corner. The starting corner would take what is left, and complete the deadly pattern.',
    spot: 'It needs only one cell with two candidates, so the other corners may be crowded. Highlight one of its digits, and look for a cell that has just one partner in its row and one in its column.',
    mistake: 'Checking the row and column of the starting corner. It is the lines of the opposite corner that count.',
  },
  find: onRectangles(cornered),
  ...avoidance('Hidden Rectangle'),
};
