// A digit confined to the corners takes one diagonal. On that of the roofs, it would force the deadly pattern.

import type { Board } from '../../src/grid/board.ts';
import { digitBit, digitsOf } from '../../src/grid/digits.ts';
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import type { Avoidance, Deadly } from './search/deadly.ts';
import { digitsAt } from './search/deadly.ts';
import { type Avoidances, avoiding, isConfined, NO_AVOIDANCES } from './search/escapes.ts';
import { hasRoofSide, onRectangles } from './search/rectangles.ts';

function crossed(board: Board, rectangle: Deadly): Avoidances {
  if (rectangle.roofs.length !== 2 || hasRoofSide(rectangle)) return NO_AVOIDANCES;
  const { rowOf, columnOf } = board.layout;
  const [a, b, c, d] = rectangle.cells;
  return digitsOf(digitsAt(rectangle, a)).flatMap((digit) => {
    const inRows = isConfined(board, rowOf[a], digit, a, b) && isConfined(board, rowOf[c], digit, c, d);
    const inColumns = isConfined(board, columnOf[a], digit, a, d) && isConfined(board, columnOf[c], digit, b, c);
    if (!inRows && !inColumns) return NO_AVOIDANCES;
    const houses = [a, c].map((cell) => (inRows ? rowOf : columnOf)[cell]).sort((x, y) => x.index - y.index);
    return avoiding(
      rectangle,
      { kind: 'crossed', houses, digit },
      board.candidatesIn(rectangle.roofs, digitBit(digit)),
    );
  });
}

export const uniqueRectangle6: Technique<Avoidance> = {
  id: 'unique-rectangle-6',
  level: 'hard',
  score: 100,
  lesson: {
    buildsOn: ['unique-rectangle-4', 'x-wing'],
    otherNames: ['Unique Rectangle', 'UR', 'UR Type 6', 'Uniqueness Test 6'],
    gist: 'Four corners of only X and Y would allow two solutions. X must take two opposite corners, and one such pair would force just that.',
    idea: 'Two opposite corners of a rectangle have only its two digits, and one of the digits forms an X-Wing on the four corners. That digit is removed from the two corners with extras.',
    why: 'The X-Wing puts the digit on one diagonal or the other. On the diagonal with the extras, it would leave the other digit for both plain corners, which is the deadly pattern.',
    spot: 'Look for two cells with the same two candidates that share no house but lie in one band of boxes. Then test each digit for an X-Wing.',
    mistake: 'Removing the digit from the plain corners. Those are the corners that take it.',
  },
  find: onRectangles(crossed),
  ...avoidance('Unique Rectangle Type 6'),
};
