import { describe, expect, it } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { cellName } from '../../src/grid/cell-names.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { check } from '../../src/library/checking.ts';
import { examine } from '../../src/solver/examine.ts';
import { corrected } from '../../src/solver/miscopies.ts';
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
        kind: 'given',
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

const example = (name: string) => fromPuzzleObject(examples.find((each) => each.name === name).puzzle);

describe('a killer from paper', () => {
  const killer = example('Killer');
  const { cages } = killer.rules;
  const truth = (examine(killer) as { solution: number[] }).solution;
  const withSum = (at: number, sum: number, from = cages) => ({
    ...killer,
    rules: { ...killer.rules, cages: from.with(at, { ...from[at], sum }) },
  });
  const at = cages.findIndex(({ cells }) => cells.length === 3);
  const { sum, cells } = cages[at];

  it('gives the total of the sums, and the cage to look at', () => {
    const { suspects, advice } = check(createGrid(withSum(at, sum + 1)));
    expect(advice).toMatch(/^The sums total 406, but a full grid totals 405\./);
    expect(suspects).toContainEqual({ cell: cellName(cells[0], 9), sum: sum + 1, meant: { sum } });
  });

  it('finds a sum that no cage of its size can have', () => {
    const { message, suspects } = slipIn(withSum(at, 41));
    expect(message).toMatch(/cannot total 41/);
    expect(suspects).toEqual([{ kind: 'sum', cell: cells[0], sum: 41, meant: sum }]);
  });

  it('finds a wrong sum where the cages leave gaps', () => {
    expect(slipIn(withSum(at, sum + 1, cages.slice(0, -1))).suspects).toContainEqual(
      expect.objectContaining({ cell: cells[0], meant: sum }),
    );
  });

  it('finds a cell in the wrong cage, or in none', () => {
    const cell = cells.at(-1);
    const wrong = corrected(killer, { kind: 'cage', cell, joins: cell + 9 });
    const left = { ...killer, rules: { ...killer.rules, cages: cages.with(at, { sum, cells: cells.slice(0, -1) }) } };
    for (const copy of [wrong, left]) {
      expect(slipIn(copy).suspects).toContainEqual({ kind: 'cage', cell, joins: cells[0] });
    }
  });

  it.each([[[40]], [[0, 40]]])('names the wrong digits among those typed over it: %j', (wrong) => {
    const typed = truth.map((digit, cell) => (wrong.includes(cell) ? (digit % 9) + 1 : cell % 5 ? 0 : digit));
    expect(slipIn({ ...killer, givens: typed })).toMatchObject({ cells: wrong, wrongEntries: wrong });
  });
});

describe('a jigsaw from paper', () => {
  const jigsaw = example('Jigsaw');
  const { regions } = jigsaw.rules;
  const cell = regions.findIndex((region, at) => at % 9 < 8 && region !== regions[at + 1]);

  it.each([
    ['a cell in the wrong region', false, /where 9 are needed\. It would have one solution if/],
    ['two cells that have changed regions', true, /changed regions/],
  ])('finds %s', (_, swaps, message) => {
    const copy = corrected(jigsaw, { kind: 'region', cell, joins: cell + 1, swaps });
    const slip = slipIn(copy);
    expect(slip.message).toMatch(message);
    expect(slip.suspects.map((suspect) => corrected(copy, suspect).rules.regions)).toContainEqual(regions);
  });
});
