import type { Board } from '../../../src/grid/board.ts';
import { MAX_SIZE } from '../../../src/grid/digits.ts';
import { perLayout } from '../../../src/grid/layout.ts';

/**
 * The candidates of every choice of open cells in each house and cage, numbered as in `layout.groups`. A step changes
 * few houses, so one table is brought up to date for each board. It is good only until it is asked for again.
 */
export interface Unions {
  /** At `(group << MAX_SIZE) + places`. */
  readonly digits: Uint16Array;
  /** The open places of each group. */
  readonly open: Uint16Array;
  /** For each group, a count that rises whenever its candidates change. */
  readonly versions: number[];
}

const tableOf = perLayout(
  ({ groups }): Unions => ({
    digits: new Uint16Array(groups.length << MAX_SIZE),
    open: new Uint16Array(groups.length),
    versions: groups.map(() => 0),
  }),
);

export function unionsOf(board: Board): Unions {
  const table = tableOf(board.layout);
  const { digits } = table;
  const { groups } = board.layout;
  for (let group = 0; group < groups.length; group++) {
    const { cells } = groups[group];
    const offset = group << MAX_SIZE;
    let open = 0;
    let changed = 0;
    for (let place = 0; place < cells.length; place++) {
      const own = board.candidates(cells[place]);
      if (own) open |= 1 << place;
      changed |= digits[offset + (1 << place)] ^ own;
      digits[offset + (1 << place)] = own;
    }
    if (!changed) continue;
    table.open[group] = open;
    table.versions[group]++;
    // Counts upwards through the subsets of `open`, so that each comes after the ones within it.
    for (let places = open & -open; places; places = (places - open) & open) {
      digits[offset + places] = digits[offset + (places & (places - 1))] | digits[offset + (places & -places)];
    }
  }
  return table;
}
