// An area is one or more houses that share no cell, so its total is known: 45 a house on a 9x9 grid.
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, countOf } from '../../../src/grid/digits.ts';
import { type Cage, type House, type Layout, perLayout } from '../../../src/grid/layout.ts';

/** A cage that lies across the edge of an area. */
interface StraddlingCage {
  readonly cage: Cage;
  readonly inside: CellSet;
  readonly outside: CellSet;
}

export interface Area {
  readonly houses: readonly House[];
  /** The cages wholly inside. */
  readonly inner: readonly Cage[];
  readonly crossings: readonly StraddlingCage[];
  /** Its cells that are in no cage with a sum. */
  readonly bare: CellSet;
}

/** The areas that a person would try, smallest first: runs of rows or columns, boxes that touch, and diagonals. */
export const areasOf: (layout: Layout) => readonly Area[] = perLayout((layout) => {
  const cages = layout.cages.filter(({ sum }) => sum !== undefined);
  const caged = CellSet.ofAll(cages);
  const choices = [
    ...touchingGroups(layout, layout.boxes),
    ...touchingGroups(layout, layout.rows),
    ...touchingGroups(layout, layout.columns),
    ...layout.diagonals.map((diagonal) => [diagonal]),
  ].sort((a, b) => a.length - b.length);
  const seen = new Set<string>();
  const keyOf = ({ lo, mid, hi }: CellSet): string => `${lo} ${mid} ${hi}`;
  const areas: Area[] = [];
  for (const houses of choices) {
    const set = CellSet.ofAll(houses);
    if (seen.has(keyOf(set))) continue;
    seen.add(keyOf(set));
    // Where cages cover the grid, an area's innies are the outies of the rest, which so has nothing to add.
    if (caged.equals(layout.allCells)) seen.add(keyOf(caged.minus(set)));
    const crossings = cages
      .filter((cage) => cage.set.meets(set) && !cage.set.isWithin(set))
      .map((cage) => ({ cage, inside: cage.set.and(set), outside: cage.set.minus(set) }));
    areas.push({ houses, inner: cages.filter((cage) => cage.set.isWithin(set)), crossings, bare: set.minus(caged) });
  }
  return areas;
});

/** Every choice of these houses that makes one piece. */
function touchingGroups(layout: Layout, houses: readonly House[]): House[][] {
  const { size } = layout;
  const borders = houses.map(({ cells }) =>
    CellSet.of(
      cells.flatMap((cell) => [cell + size, (cell + 1) % size ? cell + 1 : cell]).filter((cell) => cell < size * size),
    ),
  );
  const touch = (a: number, b: number): boolean => borders[a].meets(houses[b].set) || borders[b].meets(houses[a].set);
  const neighbours = houses.map((_, a) => houses.reduce((mask, __, b) => (touch(a, b) ? mask | (1 << b) : mask), 0));
  const masks = new Set(houses.map((_, at) => 1 << at));
  for (const mask of masks) {
    const near = bitsOf(mask).reduce((all, at) => all | neighbours[at], 0);
    for (const at of bitsOf(near & ~mask)) masks.add(mask | (1 << at));
  }
  return [...masks].sort((a, b) => countOf(a) - countOf(b)).map((mask) => bitsOf(mask).map((at) => houses[at]));
}
