// The ways to set a run of lines against as many regions, with few cells left over.
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, countOf } from '../../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';

/** Some houses, and their cells that the houses of the other side do not have. */
export interface Side {
  readonly houses: readonly House[];
  readonly cells: readonly number[];
}

export interface Leftovers {
  /** The side of the lines. */
  readonly innies: Side;
  /** The side of the regions. */
  readonly outies: Side;
}

/** Those with the fewest leftovers come first. A side with as many cells as a house seldom lacks a digit. */
export const leftoversOf: (layout: Layout) => readonly Leftovers[] = perLayout((layout) => {
  const regionSets = [CellSet.EMPTY];
  for (const { set } of layout.boxes) regionSets.push(...regionSets.map((earlier) => earlier.or(set)));
  const found = new Map<string, Leftovers>();
  for (const lines of runsOfLines(layout)) {
    const area = CellSet.ofAll(lines);
    for (let chosen = 0; chosen < regionSets.length; chosen++) {
      if (countOf(chosen) !== lines.length) continue;
      const left = area.minus(regionSets[chosen]);
      if (left.isEmpty || left.size >= layout.size - 1) continue;
      const over = regionSets[chosen].minus(area);
      // The other lines and regions have the same leftovers, with the sides swapped.
      const key = left.or(over).cells().join();
      if (found.has(key)) continue;
      const regions = bitsOf(chosen).map((at) => layout.boxes[at]);
      found.set(key, {
        innies: { houses: lines, cells: left.cells() },
        outies: { houses: regions, cells: over.cells() },
      });
    }
  }
  return [...found.values()].sort((a, b) => a.innies.cells.length - b.innies.cells.length);
});

function* runsOfLines({ size, rows, columns }: Layout): Generator<House[]> {
  for (let length = 1; length < size; length++) {
    for (const lines of [rows, columns]) {
      for (let first = 0; first + length <= size; first++) yield lines.slice(first, first + length);
    }
  }
}
