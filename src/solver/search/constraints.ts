import { CellSet } from '../../grid/cell-set.ts';
import { type House, type Layout, perLayout } from '../../grid/layout.ts';

/**
 * What the search enforces besides peers being different. A `house` holds every digit, a `cage` holds different
 * digits with a total, and a `sum` has a total but may repeat digits. The two sides of `leftovers` hold the same digits.
 */
export interface Constraint {
  readonly kind: 'house' | 'cage' | 'sum' | 'leftovers';
  readonly cells: readonly number[];
  /** The first so many cells are added, or are one side; the rest are subtracted, or are the other. */
  readonly added: number;
  readonly total: number;
}

/** A longer sum that may repeat digits seldom rules anything out. */
const LONGEST_SUM = 6;
const LONGEST_LEFTOVERS = 6;

/** The houses, the cages, and the innies and outies that follow from them. */
export const constraintsOf = perLayout((layout): Constraint[] => {
  const houses = layout.houses.map(({ cells }): Constraint => {
    return { kind: 'house', cells, added: cells.length, total: layout.houseSum };
  });
  const sums = new Map<string, Constraint>();
  const add = (plus: CellSet, minus: CellSet, total: number): void => {
    const cells = [...plus.cells(), ...minus.cells()];
    const distinct = minus.isEmpty && cells.every((cell) => plus.without(cell).isWithin(layout.peerSetOf[cell]));
    if (cells.length === 0 ? total === 0 : !distinct && cells.length > LONGEST_SUM) return;
    sums.set(`${cells} ${plus.size} ${total}`, { kind: distinct ? 'cage' : 'sum', cells, added: plus.size, total });
  };
  for (const { set, sum } of layout.cages) if (sum !== undefined) add(set, CellSet.EMPTY, sum);
  if (sums.size > 0) for (const area of areasOf(layout)) addInniesAndOuties(layout, area, add);
  return [...houses, ...(layout.rules.regions ? leftoversOf(layout) : []), ...sums.values()];
});

/** A run of lines and as many regions hold the same digits, so the cells that only one of them has do too. */
function leftoversOf({ rows, columns, boxes, size }: Layout): Constraint[] {
  return [...runsOf(rows), ...runsOf(columns)].flatMap((run): Constraint[] => {
    const nearest = boxes.toSorted((a, b) => b.set.and(run).size - a.set.and(run).size).slice(0, run.size / size);
    const regions = CellSet.ofAll(nearest);
    const innies = run.minus(regions).cells();
    if (innies.length === 0 || innies.length > LONGEST_LEFTOVERS) return [];
    return [{ kind: 'leftovers', cells: [...innies, ...regions.minus(run).cells()], added: innies.length, total: 0 }];
  });
}

/** The cells of each run of one or more lines that lie side by side. */
function runsOf(lines: readonly House[]): CellSet[] {
  return lines.flatMap((_, first) => {
    let run = CellSet.EMPTY;
    return lines.slice(first).map(({ set }) => {
      run = run.or(set);
      return run;
    });
  });
}

/** Unions of disjoint houses: runs of rows, runs of columns, one or two boxes, and each diagonal. */
function areasOf({ rows, columns, boxes, diagonals }: Layout): CellSet[] {
  const boxPairs = boxes.flatMap((box, at) => boxes.slice(at).map((other) => box.set.or(other.set)));
  return [...runsOf(rows), ...runsOf(columns), ...boxPairs, ...diagonals.map(({ set }) => set)];
}

/** A cage across the area's edge counts by its part inside, or by its sum less its part outside. */
function addInniesAndOuties(
  layout: Layout,
  area: CellSet,
  add: (plus: CellSet, minus: CellSet, total: number) => void,
): void {
  const choices = [
    (inside: number, size: number): boolean => inside === size,
    (inside: number, size: number): boolean => 2 * inside > size,
    (inside: number): boolean => inside > 0,
  ];
  for (const isTaken of choices) {
    let taken = CellSet.EMPTY;
    let total = (area.size / layout.size) * layout.houseSum;
    for (const { set, sum, cells } of layout.cages) {
      if (sum === undefined || !set.meets(area) || !isTaken(set.and(area).size, cells.length)) continue;
      taken = taken.or(set);
      total -= sum;
    }
    const innies = area.minus(taken);
    const outies = taken.minus(area);
    if (innies.isEmpty) add(outies, innies, -total);
    else if (!taken.isEmpty) add(innies, outies, total);
  }
}
