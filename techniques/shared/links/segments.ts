import { CellSet } from '../../../src/grid/cell-set.ts';
import { bitsOf, MAX_SIZE, type Places } from '../../../src/grid/digits.ts';
import { type Group, type Layout, MOST_HOUSES, perLayout } from '../../../src/grid/layout.ts';
import { commonPeers, placesOf, sharedGroup } from '../../../src/grid/sight.ts';

/** One or more cells of a house or cage, with the geometry that chains ask about. Equal cells give the same object. */
export interface Segment {
  readonly id: number;
  readonly cells: readonly number[];
  readonly size: number;
  readonly set: CellSet;
  /** The cells that see all of these. */
  readonly peers: CellSet;
  /** The first house or cage that holds them. */
  readonly home: Group;
}

/** The segments of one layout, made as they are asked for. */
class Segments {
  private readonly layout: Layout;
  private readonly tables: (Segment | undefined)[][];
  private readonly singles: readonly Segment[];
  private count = 0;

  constructor(layout: Layout) {
    this.layout = layout;
    this.tables = layout.groups.map(({ cells }) => new Array(1 << cells.length).fill(undefined));
    this.singles = layout.allCells.cells().map((cell) => this.of([cell]) as Segment);
  }

  only(cell: number): Segment {
    return this.singles[cell];
  }

  /** The cells at these places of a house or cage. */
  at(group: Group, places: Places): Segment {
    const table = this.tableOf(group);
    table[places] ??= this.of(bitsOf(places).map((place) => group.cells[place])) as Segment;
    return table[places];
  }

  /** Nothing if no house or cage holds all the cells. They must be in reading order. */
  of(cells: readonly number[]): Segment | undefined {
    const home = sharedGroup(this.layout, cells);
    if (!home) return undefined;
    const table = this.tableOf(home);
    const set = CellSet.of(cells);
    const places = placesOf(home, set);
    table[places] ??= {
      id: this.count++,
      cells,
      size: cells.length,
      set,
      peers: commonPeers(this.layout, cells),
      home,
    };
    return table[places];
  }

  private tableOf({ kind, index }: Group): (Segment | undefined)[] {
    return this.tables[kind === 'cage' ? this.layout.houses.length + index : index];
  }
}

/** No layout has more: its houses, and cages that at most cover the grid. */
export const MOST_SEGMENTS: number = (MOST_HOUSES + MAX_SIZE) << MAX_SIZE;

export const segmentsOf: (layout: Layout) => Segments = perLayout((layout) => new Segments(layout));

/** For each house, the places that it shares with each other house or cage that it meets in two cells or more. */
export const crossingsOf: (layout: Layout) => readonly (readonly Places[])[] = perLayout(({ houses, groups }) =>
  houses.map((house) =>
    groups
      .filter((group) => group !== house && group.set.and(house.set).size > 1)
      .map(({ set }) => placesOf(house, set)),
  ),
);
