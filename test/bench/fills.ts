// Compares the ways to make a full grid, in speed and in variety: npx tsx test/bench/fills.ts [GRIDS]
import { FILLS, fillGrid } from '../../src/generator/fill.ts';
import { type Layout, layoutOf } from '../../src/grid/layout.ts';
import { Random } from '../../src/grid/random.ts';

const count = Number(process.argv[2] ?? 2000);

/** The sizes of the separate sets of cells in which two digits could trade places. */
function swapSets({ peersOf }: Layout, grid: readonly number[], digits: number[]) {
  const left = new Set([...grid.keys()].filter((cell) => digits.includes(grid[cell])));
  const sizes: number[] = [];
  for (const first of left) {
    const set = new Set([first]);
    for (const cell of set) for (const peer of peersOf[cell]) if (left.has(peer)) set.add(peer);
    for (const cell of set) left.delete(cell);
    sizes.push(set.size);
  }
  return sizes.sort().join();
}

/** The same for a grid however it is relabelled or permuted, so grids that differ in it are truly different. */
function fingerprint(layout: Layout, grid: readonly number[]) {
  const digits = grid.slice(0, layout.size);
  const byDigit = digits.map((a) =>
    digits
      .filter((b) => b !== a)
      .map((b) => swapSets(layout, grid, [a, b]))
      .sort()
      .join(' '),
  );
  return byDigit.sort().join('/');
}

const row = (cells: (string | number)[]) => console.log(cells.map((cell) => String(cell).padStart(18)).join(''));

row(['grid', 'fill', 'microseconds', `distinct of ${count}`, 'unrelated']);
for (const boxes of [true, false]) {
  const layout = layoutOf({ size: 9, boxes });
  for (const fill of FILLS) {
    const started = process.cpuUsage();
    const grids = Array.from({ length: count }, (_, at) => fillGrid(layout, fill, new Random(1, at)) ?? []);
    const { user, system } = process.cpuUsage(started);
    const distinct = new Set(grids.map(String)).size;
    const unrelated = new Set(grids.map((grid) => fingerprint(layout, grid))).size;
    row([boxes ? 'classic' : 'Latin', fill, Math.round((user + system) / count), distinct, unrelated]);
  }
}
