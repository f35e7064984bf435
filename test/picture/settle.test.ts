import { describe, expect, it } from 'vitest';
import { settle } from '../../src/picture/settle.ts';
import { examine } from '../../src/solver/examine.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

const grid = gridOf(PUZZLES.singles);
const cell = grid.givens.indexOf(0);
const right = examine(grid).solution[cell];
const wrong = (right % 9) + 1;

/** Settles the puzzle with one more digit, an entry, that was seen with these odds. */
function seen(odds: Record<number, number>) {
  const cells = grid.givens.map((given, at) =>
    Array.from({ length: 10 }, (_, digit) => (at === cell ? (odds[digit] ?? 0) : Number(digit === given))),
  );
  const { digits, unsure, verdict } = settle(grid.rules, cells, [], [new Set([cell])]);
  return { digit: digits[cell], unsure, verdict };
}

describe('the rules', () => {
  it('settle a digit that could be either of two', () => {
    expect(seen({ [wrong]: 0.6, [right]: 0.4 })).toEqual({ digit: right, unsure: [], verdict: 'unique' });
  });

  it('do not mend a clear slip', () => {
    expect(seen({ [wrong]: 0.995, [right]: 0.005 })).toEqual({ digit: wrong, unsure: [], verdict: 'slip' });
  });

  it('leave in doubt what may be a slip', () => {
    expect(seen({ [wrong]: 0.95, [right]: 0.05 }).unsure).toEqual([cell]);
  });

  it('leave in doubt what they cannot decide', () => {
    expect(seen({ 0: 0.5, [right]: 0.5 }).unsure).toEqual([cell]);
  });
});
