import { describe, expect, it } from 'vitest';
import { clustersOf, nearest, trimmed } from '../../../techniques/coloring/search/clusters.ts';

// A ring 1-2-3-4-5-6 with a tail 3-7-8, and a link 20-21 apart from it.
const ties = '1-2 2-3 3-4 4-5 5-6 6-1 3-7 7-8 20-21'.split(' ').map((tie) => {
  const [a, b] = tie.split('-').map(Number);
  return { a, b };
});
const [apart, ring] = clustersOf(ties);

describe('clusters', () => {
  it('take two colours by turns, and come smallest first', () => {
    expect(apart.colours).toEqual([[20], [21]]);
    expect(ring.colours.map((colour) => colour.toSorted())).toEqual([
      [1, 3, 5, 8],
      [2, 4, 6, 7],
    ]);
  });

  it('give the witnesses that have the fewest links between them', () => {
    expect(nearest(ring, [1, 8], [4, 7])).toEqual([8, 7]);
  });

  it.each([
    [[1, 7], '1-2 2-3 3-7'],
    [[1, 5, 20], '1-6 6-5'],
    [[2, 4, 8], '2-3 3-4 3-7 7-8'],
  ])('are trimmed to the links that join %j', (wanted, expected) => {
    expect(trimmed(ring, wanted).ties.map(({ a, b }) => `${a}-${b}`)).toEqual(expected.split(' '));
  });
});
