// Sudoku Explainer breaks ties by position, so its ratings depend on the order in which it scans the grid.
import { type House, perLayout } from '../../../src/grid/layout.ts';

/** Boxes, then columns, then rows. */
export const scannedHouses = perLayout(({ boxes, columns, rows, diagonals }) => [
  ...boxes,
  ...columns,
  ...rows,
  ...diagonals,
]);

export function boxFirst(houses: readonly House[]): House[] {
  return houses.toSorted((a, b) => Number(b.kind === 'box') - Number(a.kind === 'box'));
}

/** For each cell: its box, row and column. */
export const scannedHousesOf = perLayout(({ housesOf }) => housesOf.map(boxFirst));

/** For each cell: its box, then the rest of its row, then the rest of its column. */
export const scannedPeersOf = perLayout((layout) =>
  scannedHousesOf(layout).map((houses, cell) =>
    [...new Set([...houses.flatMap(({ cells }) => cells), ...layout.peersOf[cell]])].filter((peer) => peer !== cell),
  ),
);
