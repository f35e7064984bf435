// Sums that the rule of 45 gives. Take an area's total and subtract the cages inside it. Each cage across its edge is
// either left alone, so that its cells inside remain as innies, or subtracted too, so that its cells outside come in
// as outies. Filled cells are only numbers, so which sums are short enough to use depends on which cells are open.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, countOf } from '../../../src/grid/digits.ts';
import { type Cage, type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { sumTruth } from '../../../src/step/proof/truth.ts';
import { createSum, type Sum } from './sum.ts';

// An area is one or more houses that share no cell, so its total is known: 45 a house on a 9x9 grid.

/** A cage that lies across the edge of an area. */
interface StraddlingCage {
  readonly cage: Cage;
  readonly inside: CellSet;
  readonly outside: CellSet;
}

interface Area {
  readonly houses: readonly House[];
  /** The cages wholly inside. */
  readonly inner: readonly Cage[];
  readonly crossings: readonly StraddlingCage[];
  /** Its cells that are in no cage with a sum. */
  readonly bare: CellSet;
}

/** The areas that a person would try, smallest first: runs of rows or columns, boxes that touch, and diagonals. */
const areasOf: (layout: Layout) => readonly Area[] = perLayout((layout) => {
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

/** The most open cells in a sum of innies or of outies, unless they share a house or cage. */
const MOST_LOOSE = 5;
/** The most open cells in a sum that adds some and subtracts others. */
const MOST_MIXED = 4;

/** A sum with its open cells. A hidden sum adds them all; in any other, `subtracted` are those of the opposite sign. */
interface Derived {
  readonly sum: Sum;
  readonly added: CellSet;
  readonly subtracted: CellSet;
  readonly size: number;
}

const openCells = perBoard((board) => CellSet.of(board.layout.allCells.cells().filter((cell) => !board.value(cell))));

/** Wraps a function of the open cells so that it runs again only after a placement. */
function perOpenCells<T>(compute: (board: Board, open: CellSet) => T): (board: Board) => T {
  const latest = perLayout((): { known?: { open: CellSet; result: T } } => ({}));
  return (board) => {
    const slot = latest(board.layout);
    const open = openCells(board);
    if (!slot.known?.open.equals(open)) slot.known = { open, result: compute(board, open) };
    return slot.known.result;
  };
}

/** The sums made so far for each area, by which of its crossing cages they subtract. */
const madeSums = perLayout((layout) => new Map(areasOf(layout).map((area) => [area, new Map<number, Sum>()])));

/** `taken` says for each crossing cage whether it is subtracted. `turned` puts the outies on the plus side. */
function areaSum(layout: Layout, area: Area, taken: readonly boolean[], turned: boolean): Sum {
  const made = madeSums(layout).get(area) as Map<number, Sum>;
  const key = taken.reduce((bits, take) => bits * 2 + Number(take), Number(turned));
  let sum = made.get(key);
  if (!sum) {
    const { houses, inner, crossings } = area;
    const cages = [...inner, ...crossings.filter((_, at) => taken[at]).map(({ cage }) => cage)];
    cages.sort((a, b) => a.set.first - b.set.first);
    sum = createSum(
      layout,
      { kind: 'area', houses, cages },
      turned ? sumTruth(cages, houses) : sumTruth(houses, cages),
    );
    made.set(key, sum);
  }
  return sum;
}

/** The way round that makes the total positive. */
function positiveSum(layout: Layout, area: Area, taken: readonly boolean[]): Sum {
  const sum = areaSum(layout, area, taken, false);
  return sum.total < 0 ? areaSum(layout, area, taken, true) : sum;
}

/** Gathers sums, keeping the first for each set of cells, and lists them shortest first. */
class Gathering {
  private readonly found = new Map<string, Derived>();

  add(added: CellSet, subtracted: CellSet, make: () => Sum): void {
    const { lo, mid, hi } = added.or(subtracted);
    const side = added.has(new CellSet(lo, mid, hi).first) ? subtracted : added;
    const key = `${lo} ${mid} ${hi} ${side.lo ^ side.mid ^ side.hi}`;
    if (!this.found.has(key))
      this.found.set(key, { sum: make(), added, subtracted, size: added.size + subtracted.size });
  }

  list(): Derived[] {
    return [...this.found.values()].sort((a, b) => a.size - b.size);
  }
}

function isUseful(layout: Layout, cells: CellSet, open: CellSet): boolean {
  const { size, first } = cells;
  if (size === 0 || size >= layout.size) return false;
  if (size > MOST_LOOSE && !layout.groupsOf[first].some(({ set }) => cells.isWithin(set))) return false;
  // The total of all the open cells of a house is no news.
  return !layout.housesOf[first].some(({ set }) => set.and(open).equals(cells));
}

/** The sums whose open cells are all innies, or all outies. */
export const hiddenSums: (board: Board) => readonly Derived[] = perOpenCells(({ layout }, open) => {
  const sums = new Gathering();
  for (const area of areasOf(layout)) {
    const { crossings, bare } = area;
    let innies = bare;
    let outies = CellSet.EMPTY;
    for (const { inside, outside } of crossings) {
      if (!inside.meets(open) || !outside.meets(open)) continue;
      innies = innies.or(inside);
      outies = outies.or(outside);
    }
    innies = innies.and(open);
    outies = outies.and(open);
    if (isUseful(layout, innies, open)) {
      const taken = (): boolean[] => crossings.map(({ inside, outside }) => inside.meets(open) && !outside.meets(open));
      sums.add(innies, CellSet.EMPTY, () => areaSum(layout, area, taken(), false));
    }
    if (!bare.meets(open) && isUseful(layout, outies, open)) {
      const taken = (): boolean[] => crossings.map(({ inside, outside }) => inside.meets(open) || !outside.meets(open));
      sums.add(outies, CellSet.EMPTY, () => areaSum(layout, area, taken(), true));
    }
  }
  return sums.list();
});

/** The sums that have both open innies and open outies. */
export const differenceSums: (board: Board) => readonly Derived[] = perOpenCells(({ layout }, open) => {
  const sums = new Gathering();
  for (const area of areasOf(layout)) {
    const taken: boolean[] = [];
    const choose = (at: number, innies: CellSet, outies: CellSet): void => {
      if (innies.size + outies.size > MOST_MIXED) return;
      if (at === area.crossings.length) {
        if (!innies.isEmpty && !outies.isEmpty) sums.add(innies, outies, () => positiveSum(layout, area, taken));
        return;
      }
      const { inside, outside } = area.crossings[at];
      taken[at] = false;
      if (outside.meets(open) || !inside.meets(open)) choose(at + 1, innies.or(inside.and(open)), outies);
      taken[at] = true;
      if (inside.meets(open)) choose(at + 1, innies, outies.or(outside.and(open)));
    };
    choose(0, area.bare.and(open), CellSet.EMPTY);
  }
  return sums.list();
});

/** One hidden sum less another, where that leaves fewer cells than the larger of them has. */
export const overlapSums: (board: Board) => readonly Derived[] = perOpenCells((board) => {
  const sums = new Gathering();
  const hidden = hiddenSums(board);
  for (const [at, first] of hidden.entries()) {
    for (const second of hidden.slice(0, at)) {
      if (!first.added.meets(second.added)) continue;
      const added = first.added.minus(second.added);
      const subtracted = second.added.minus(first.added);
      const size = added.size + subtracted.size;
      if (size >= first.size || size > (subtracted.isEmpty ? MOST_LOOSE : MOST_MIXED)) continue;
      sums.add(added, subtracted, () => overlapSum(board.layout, first.sum, second.sum));
    }
  }
  return sums.list();
});

function overlapSum(layout: Layout, first: Sum, second: Sum): Sum {
  const add = [...first.truth.add, ...second.truth.subtract];
  const subtract = [...first.truth.subtract, ...second.truth.add];
  return createSum(layout, { kind: 'overlap', first, second }, sumTruth(add, subtract));
}

/** The cage with a sum that holds all of these cells, if there is one. */
export function cageAround(layout: Layout, cells: CellSet): Cage | undefined {
  const cage = layout.cageOf[cells.first];
  return cage?.sum !== undefined && cells.isWithin(cage.set) ? cage : undefined;
}
