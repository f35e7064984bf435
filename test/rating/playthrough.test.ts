import { expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { Board } from '../../src/grid/board.ts';
import { countOf } from '../../src/grid/digits.ts';
import { PLAYERS, playThrough } from '../../src/rating/playthrough.ts';
import { solve } from '../../src/solver/solve.ts';
import { isSingleStep } from '../../src/step/technique.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

function outlooksFrom(board: Board): number[][] {
  const outlooks = [];
  playThrough([board], (...outlook) => outlooks.push(outlook));
  return outlooks;
}

it('first sees the singles that the board has', () => {
  const board = Board.of(gridOf(PUZZLES.singles));
  const { boxes, rows, columns } = board.layout;
  const hidden = (houses) =>
    houses.flatMap((house) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => countOf(board.places(house, digit)) === 1))
      .length;
  const naked = board.cellsOfCount(1).length;
  expect(outlooksFrom(board)[0]).toEqual([board.openCount, hidden(boxes), hidden([...rows, ...columns]), naked]);
});

it('has every player finish a puzzle of singles, with the last digit on view in every way', () => {
  const last = outlooksFrom(Board.of(gridOf(PUZZLES.singles))).filter(([blanks]) => blanks === 1);
  expect(last).toEqual(new Array(PLAYERS).fill([1, 1, 2, 1]));
});

it('has every player stall where the solver does', () => {
  const { steps } = solve(gridOf(PUZZLES.xWing), DEFAULT_PIPELINE);
  const moves = steps.findIndex(({ technique }) => !isSingleStep(technique));
  expect(moves).toBeGreaterThan(0);
  expect(outlooksFrom(steps[0].board)).toHaveLength(PLAYERS * moves);
});
