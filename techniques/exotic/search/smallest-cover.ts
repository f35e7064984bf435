import type { CellSet } from '../../../src/grid/cell-set.ts';
import type { House, Layout } from '../../../src/grid/layout.ts';

/** At most `limit` houses that hold all of these cells between them, so that one digit fits in at most that many. */
function coverWithin(layout: Layout, cells: CellSet, limit: number): House[] | undefined {
  if (cells.isEmpty) return [];
  if (limit === 0) return undefined;
  for (const house of layout.housesOf[cells.first]) {
    const rest = coverWithin(layout, cells.minus(house.set), limit - 1);
    if (rest) return [house, ...rest];
  }
  return undefined;
}

/** The fewest houses that hold all of these cells, unless that takes more than `limit`. */
export function smallestCover(layout: Layout, cells: CellSet, limit: number): House[] | undefined {
  let best: House[] | undefined;
  for (let cover = coverWithin(layout, cells, limit); cover; ) {
    best = cover;
    cover = cover.length > 0 ? coverWithin(layout, cells, cover.length - 1) : undefined;
  }
  return best?.sort((a, b) => a.index - b.index);
}
