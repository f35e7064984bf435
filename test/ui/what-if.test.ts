import { expect, test } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { candidate } from '../../src/grid/candidate.ts';
import { digitsOf } from '../../src/grid/digits.ts';
import { whatIf } from '../../src/ui/engine/what-if.ts';
import { example } from './examples.ts';

test.each(['XY-Chain', 'Killer 6x6', 'Jigsaw', 'Diagonal'])(
  'in %s a true candidate breaks no rule, and a false one never fills the grid',
  (name) => {
    const { grids } = example(name);
    const [grid, { entries }] = [grids[Math.min(12, grids.length >> 2)], grids.at(-1)];
    const seen = new Set();
    for (const cell of [...grid.candidates.keys()].filter((cell) => grid.candidates[cell]).slice(0, 5)) {
      for (const digit of digitsOf(grid.candidates[cell])) {
        const context = { techniques: DEFAULT_PIPELINE, limits: {}, emit: () => undefined };
        const { kind } = whatIf({ grid, supposed: candidate(cell, digit) }, context);
        expect(kind).not.toBe(digit === entries[cell] ? 'contradiction' : 'solved');
        seen.add(kind);
      }
    }
    expect(seen).toContain('contradiction');
  },
);
