import { cellName } from '../../grid/cell-names.ts';
import type { CageRule } from '../../grid/rules.ts';
import { damaged } from '../reading.ts';
import { cellsByLabel } from '../rule-parts.ts';

/** Labels each cell with the first cell of its area. `joins` is asked of each cell and the one right of or below it. */
export function areasOf(size: number, joins: (cell: number, next: number) => boolean): number[] {
  let labels = Array.from({ length: size * size }, (_, cell) => cell);
  for (let cell = 0; cell < labels.length; cell++) {
    const neighbours = [
      ...(cell % size < size - 1 ? [cell + 1] : []),
      ...(cell + size < labels.length ? [cell + size] : []),
    ];
    for (const next of neighbours.filter((other) => joins(cell, other))) {
      const [kept, dropped] = [Math.min(labels[cell], labels[next]), Math.max(labels[cell], labels[next])];
      labels = labels.map((label) => (label === dropped ? kept : label));
    }
  }
  return labels;
}

/** The cages that areas make, when each has its sum in one of its cells and 0 in the others. */
export function cagesOf(areas: readonly number[], sums: readonly number[], format: string): CageRule[] {
  return [...cellsByLabel(areas).values()].map((cells) => {
    const totals = cells.map((cell) => sums[cell]).filter(Boolean);
    if (totals.length === 1) return { sum: totals[0], cells };
    const at = cellName(cells[0], Math.sqrt(areas.length));
    throw damaged(format, `the cage at ${at} has ${totals.length === 0 ? 'no sum' : 'more than one sum'}`);
  });
}
