import { fillGrid } from '../../../src/generator/fill.ts';
import { Board } from '../../../src/grid/board.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { Random } from '../../../src/grid/random.ts';
import type { Rules } from '../../../src/grid/rules.ts';

/** An empty grid in which 1 is a candidate in the cells of one solution, and in this percentage of the others. */
export function scatter(rules: Rules, seed: number, percent: number): Board {
  const layout = layoutOf(rules);
  const random = new Random(seed);
  const solution = fillGrid(layout, 'backtrack', random) ?? [];
  const candidates = solution.map((digit) => layout.allDigits - (digit === 1 || random.below(100) < percent ? 0 : 1));
  return Board.of(createGrid({ rules, givens: solution.map(() => 0), candidates }));
}
