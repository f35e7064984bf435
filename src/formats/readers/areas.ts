import { cellName } from '../../grid/cell-names.ts';
import type { CageRule } from '../../grid/rules.ts';
import { damaged } from '../reading.ts';
import { cellsByLabel } from '../rule-parts.ts';

/** The cages that areas make, when each has its sum in one of its cells and 0 in the others. */
export function cagesOf(areas: readonly number[], sums: readonly number[], format: string): CageRule[] {
  return [...cellsByLabel(areas).values()].map((cells) => {
    const totals = cells.map((cell) => sums[cell]).filter(Boolean);
    if (totals.length === 1) return { sum: totals[0], cells };
    const at = cellName(cells[0], Math.sqrt(areas.length));
    throw damaged(format, `the cage at ${at} has ${totals.length === 0 ? 'no sum' : 'more than one sum'}`);
  });
}
