import { expect, it } from 'vitest';
import { Board } from '../../../src/grid/board.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import { CLASSIC } from '../../../src/grid/rules.ts';
import { nextStep } from '../../../src/solver/pipeline.ts';
import { Budget } from '../../../src/step/budget.ts';
import { proofFault } from '../../../src/step/proof/checker.ts';
import { cellTruth } from '../../../src/step/proof/truth.ts';
import { tridagon } from '../../../techniques/exotic/tridagon.ts';

const ORDERS = ['012', '120', '201', '210', '102', '021'];
const CORNERS = [0, 3, 27, 30];

it('fires on just those diagonals that the checker cannot fill with three digits', () => {
  let fired = 0;
  for (let shape = 0; shape < ORDERS.length ** 3; shape++) {
    const orders = [...shape.toString(ORDERS.length).padStart(4, '0')].map((order) => ORDERS[order]);
    const cells = orders.flatMap((order, box) => [...order].map((column, row) => CORNERS[box] + 9 * row + +column));
    const candidates = new Array(81).fill(0x1ff);
    for (const cell of cells) candidates[cell] = digitSet(cell === 0 ? [1, 2, 3, 4] : [1, 2, 3]);
    const board = Board.of(createGrid({ rules: CLASSIC, givens: new Array(81).fill(0), candidates }));
    const guardian = { placements: board.candidatesIn([0], digitSet([4])), eliminations: [] };
    const step = nextStep(board, [tridagon], new Budget());
    const isForced = proofFault(board, guardian, cells.map(cellTruth), false) === undefined;
    expect(step?.finding.placements).toEqual(isForced ? guardian.placements : undefined);
    if (step) fired++;
  }
  expect(fired).toBe(108);
});
