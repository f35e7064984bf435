import { expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { digitsOf } from '../../src/grid/digits.ts';
import { Position } from '../../src/solver/position.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

it('takes no chain or net as a short cut where patterns decide a cell', () => {
  const grid = gridOf(PUZZLES.pointing);
  const questions = grid.candidates.flatMap((digits, cell) =>
    digits && cell % 4 === 0 ? [{ cell }, { cell, digit: digitsOf(digits)[0] }] : [],
  );
  const steps = questions.flatMap((question) => Position.open(grid, DEFAULT_PIPELINE).why(question).steps);
  expect(steps.length).toBeGreaterThan(100);
  expect(steps.map(({ technique }) => technique.level).filter((level) => /unfair|extreme/.test(level))).toEqual([]);
});
