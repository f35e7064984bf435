import { type Grid, valuesOf } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';

/** Why a cell cannot take a digit that one of its peers holds: "row 1 already has one, in r1c5". */
export function sayHolder(grid: Grid, cell: number, digit: number): string | undefined {
  const { groupsOf, nameOf } = layoutOf(grid.rules);
  const values = valuesOf(grid);
  for (const { cells, name } of groupsOf[cell]) {
    const holder = cells.find((other) => other !== cell && values[other] === digit);
    if (holder !== undefined) return `${name} already has one, in ${nameOf[holder]}`;
  }
  return undefined;
}
