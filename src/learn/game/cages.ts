import { cageCombinations } from '../../../techniques/shared/sums/combinations.ts';
import { Board } from '../../grid/board.ts';
import type { Digits } from '../../grid/digits.ts';
import { type Grid, valuesOf } from '../../grid/grid.ts';
import { type Cage, layoutOf } from '../../grid/layout.ts';

/** What the digits in a cage add up to so far. */
export function totalOf(grid: Grid, { cells }: Cage): number {
  const values = valuesOf(grid);
  return cells.reduce((total, cell) => total + values[cell], 0);
}

/** The cages that are full with another total than their sum, or have used it up too soon. */
export function brokenCages(grid: Grid): Cage[] {
  const values = valuesOf(grid);
  return layoutOf(grid.rules).cages.filter((cage) => {
    if (cage.sum === undefined) return false;
    return cage.cells.every((cell) => values[cell])
      ? totalOf(grid, cage) !== cage.sum
      : totalOf(grid, cage) >= cage.sum;
  });
}

/** The combinations that the entries and the candidates not ruled out still leave to a cage. */
export function combinationsLeft(grid: Grid, cage: Cage): Digits[] {
  return cageCombinations(Board.of(grid), cage);
}
