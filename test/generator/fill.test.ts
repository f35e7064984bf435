import { expect, it } from 'vitest';
import { FILLS, fillGrid } from '../../src/generator/fill.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { Random } from '../../src/grid/random.ts';
import { CLASSIC } from '../../src/grid/rules.ts';

it.each(FILLS)('%s makes a different full grid from each stream', (fill) => {
  const grids = Array.from({ length: 100 }, (_, stream) => {
    const random = new Random(1, stream);
    return createGrid({ rules: CLASSIC, givens: fillGrid(layoutOf(CLASSIC), fill, random) ?? [] }).givens.join('');
  });
  expect(new Set(grids.filter((grid) => /^[1-9]{81}$/.test(grid))).size).toBe(100);
});
