import { describe, expect, it } from 'vitest';
import { createGrid } from '../../src/grid/grid.ts';
import { examine } from '../../src/solver/examine.ts';
import { examineCopy, slipIn } from '../../src/solver/slips.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

const { rules, givens } = gridOf(PUZZLES.xWing);
const { solution } = examine(gridOf(PUZZLES.xWing)) as { solution: number[] };
const blanks = givens.flatMap((given, cell) => (given ? [] : cell));
const clues = givens.flatMap((given, cell) => (given ? cell : []));
const entered = (cells: number[]) => solution.map((digit, cell) => (cells.includes(cell) ? digit : 0));

describe('a copy from paper', () => {
  it('has no slip when it is right', () => {
    expect(slipIn({ rules, givens, entries: entered(blanks.slice(0, 9)) })).toBeUndefined();
  });

  it('names every wrong entry, also one that clashes', () => {
    const entries = entered(blanks.slice(5, 20))
      .with(1, 9)
      .with(79, 0)
      .with(80, (solution[80] % 9) + 1);
    expect(slipIn({ rules, givens, entries })).toMatchObject({
      wrongEntries: [1, 80],
      message: expect.stringContaining('two entries are wrong: the 9 at r1c2 and the'),
    });
  });

  it('finds any given that was misread, or typed in the next cell', () => {
    const entries = entered(blanks.filter((_, at) => at % 3 === 0));
    const copies = clues.flatMap((cell) => [
      { at: cell, cell, copy: givens.with(cell, (givens[cell] % 9) + 1) },
      ...(givens[cell + 1] === 0 && !entries[cell + 1]
        ? [{ at: cell + 1, cell, copy: givens.with(cell, 0).with(cell + 1, givens[cell]) }]
        : []),
    ]);
    const slips = copies.map(({ at, cell, copy }) => ({ at, cell, slip: slipIn({ rules, givens: copy, entries }) }));
    // A slip that leaves another sound puzzle, and hardly an entry wrong, cannot be seen.
    const visible = slips.filter(({ slip }) => slip && ![1, 2].includes(slip.wrongEntries.length));
    expect(visible.length).toBeGreaterThan(0.9 * slips.length);
    for (const { at, cell, slip } of visible) {
      expect(slip.suspects).toContainEqual({
        cell: at,
        digit: expect.any(Number),
        meant: { cell, digit: givens[cell] },
      });
    }
  });

  it.each([
    ['a stray 2 in r1c2', givens.with(1, 2), /r1c2/],
    ['two clashes', givens.with(1, 9).with(80, 6), /Check it against the original\.$/],
  ])('says where to look for %s', (_, copy, advice) => {
    expect(slipIn({ rules, givens: copy }).message).toMatch(advice);
  });

  it('adds the advice to the error of a puzzle with no solution', () => {
    expect(() => examineCopy(createGrid({ rules, givens: givens.with(1, 2) }))).toThrow(/no solution.*r1c2/);
  });
});
