import { expect, test } from 'vitest';
import { candidate } from '../../src/grid/candidate.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { Random } from '../../src/grid/random.ts';
import { copyOf, refute } from '../../src/step/proof/refute.ts';

test('going digit by digit first gives the same verdict as one search', () => {
  const layout = layoutOf({ size: 6, boxes: true });
  const start = { possible: new Array(36).fill(layout.allDigits), taken: new Array(36).fill(0) };
  const verdicts = Array.from({ length: 200 }, (_, seed) => {
    const random = new Random(seed);
    const choices = [1, 2, 3].flatMap((digit) =>
      layout.rows.map(({ cells }) =>
        random
          .shuffled(cells)
          .slice(0, 3 - (seed % 2))
          .map((cell) => candidate(cell, digit)),
      ),
    );
    const claims = { choices, equations: [] };
    const verdict = refute(layout, claims, copyOf(start));
    expect(refute(layout, claims, copyOf(start), 0)).toBe(verdict);
    return verdict;
  });
  expect(new Set(verdicts)).toEqual(new Set(['holds', 'refuted']));
});
