// When only one cell of an innie or outie sum is open, its total is that cell's digit.
import type { Technique } from '../../../src/step/technique.ts';
import { hiddenSums } from '../../shared/sums/derived-sums.ts';
import { isOutieSum, remainderOf, type Sum } from '../../shared/sums/sum.ts';
import { describeSum, findLastCells, proveSum } from './pruning.ts';

/** Places the lone innie or outie of each area whose number of houses passes the test. */
export function loneCells(fits: (houses: number) => boolean): Pick<Technique<Sum>, 'find' | 'prove' | 'describe'> {
  return {
    find(board) {
      const lone = hiddenSums(board).filter(
        ({ size, sum: { source } }) => size === 1 && source.kind === 'area' && fits(source.houses.length),
      );
      return findLastCells(lone.map(({ sum }) => remainderOf(board, sum)));
    },
    prove: proveSum,
    describe: ({ pattern: sum }, board) => ({
      ...describeSum(board, sum),
      title: `Rule of ${board.layout.houseSum}: ${isOutieSum(sum) ? 'Outie' : 'Innie'}`,
    }),
  };
}
