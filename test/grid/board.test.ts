import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { advance } from '../../src/grid/advance.ts';
import { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { digitsOf } from '../../src/grid/digits.ts';
import { applyEffects, createGrid } from '../../src/grid/grid.ts';
import { assertLimits, layoutOf } from '../../src/grid/layout.ts';
import { perDigit } from '../../src/grid/memo.ts';
import { CLASSIC, type Rules } from '../../src/grid/rules.ts';
import { solve, solveBare } from '../../src/solver/solve.ts';
import { gridOf } from '../support/puzzles.ts';

const REGIONS = [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
const blank = (rules: Rules) => createGrid({ rules, givens: new Array(rules.size ** 2).fill(0) });

describe('layout', () => {
  const classic = layoutOf(CLASSIC);
  it.each([
    ['at most 29 houses', { houses: [...classic.houses, ...classic.boxes.slice(0, 4)] }],
    ['one cell for each digit', { houses: classic.houses.with(0, { ...classic.rows[0], cells: [0, 1] }) }],
    ['at most 5 houses through a cell', { housesOf: classic.housesOf.with(0, classic.houses.slice(0, 6)) }],
    ['as peers exactly', { peerSetOf: classic.peerSetOf.with(2, classic.peerSetOf[2].with(13)) }],
  ])('must have %s', (limit, change) => {
    expect(() => assertLimits({ ...classic, ...change })).toThrow(limit);
  });

  it.each([
    ['classic', CLASSIC, 27, 20],
    ['Latin', { size: 9, boxes: false }, 18, 16],
    ['diagonal', { size: 9, boxes: true, diagonals: 'both' }, 29, 26],
    ['anti-diagonal', { size: 9, boxes: true, diagonals: 'anti' }, 28, 20],
    ['6x6', { size: 6, boxes: true }, 18, 12],
    ['5x5', { size: 5, boxes: true }, 10, 8],
    ['killer', { size: 9, boxes: true, cages: [{ sum: 3, cells: [0, 80] }] }, 27, 21],
  ] as const)('%s has its houses, and r1c1 its peers', (_, rules, houses, peers) => {
    expect(layoutOf(rules).houses).toHaveLength(houses);
    expect(layoutOf(rules).peersOf[0]).toHaveLength(peers);
  });

  it('gives a 6x6 grid boxes of two rows by three columns', () => {
    expect(layoutOf({ size: 6, boxes: true }).boxes[3].cells).toEqual([15, 16, 17, 21, 22, 23]);
  });

  it.each([
    [{ size: 16, boxes: true }, /size 16/],
    [{ size: 4, boxes: true, regions: REGIONS.with(3, 0) }, /region at r1c1 has 5 cells/],
    [{ size: 4, boxes: true, cages: [{ cells: [0, 1] }, { cells: [1, 2] }] }, /r1c2 is listed twice/],
    [{ size: 9, boxes: true, cages: [{ sum: 18, cells: [3, 4] }] }, /r1c4 cannot total 18.* 3 to 17/],
  ])('refuses %j', (rules, message) => {
    expect(() => layoutOf(rules)).toThrow(message);
  });
});

describe('grid', () => {
  it('names both cells of a repeated digit', () => {
    const givens = new Array(81).fill(0).with(0, 7).with(20, 7);
    expect(() => createGrid({ rules: CLASSIC, givens })).toThrow('Digit 7 appears twice in box 1, at r1c1 and r3c3.');
  });

  it('is frozen, and untouched by a step', () => {
    const grid = blank(CLASSIC);
    const next = applyEffects(grid, { placements: [0], eliminations: [] });
    expect([grid.entries[0], next.entries[0]]).toEqual([0, 1]);
    expect([next, next.candidates, next.entries, grid.givens].every(Object.isFrozen)).toBe(true);
  });
});

describe('board', () => {
  const variants = fc.constantFrom<Rules>(
    CLASSIC,
    { size: 6, boxes: true, diagonals: 'both' },
    { size: 4, boxes: true, regions: REGIONS, cages: [{ cells: [0, 15] }] },
  );

  it('keeps every index in step with the grid through any moves', () => {
    const moves = fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 25 });
    const property = fc.property(variants, moves, (rules, list) => {
      let grid = blank(rules);
      let board = Board.of(grid);
      const { layout } = board;
      for (const [places, choice] of list) {
        const open = board.candidatesIn(layout.allCells.cells());
        const items = open.slice(choice % open.length).slice(0, 1);
        const effects = { placements: places ? items : [], eliminations: places ? [] : items };
        [grid, board] = [applyEffects(grid, effects), board.after(effects)];
      }
      expect(board.toGrid()).toEqual(grid);
      for (const digit of digitsOf(layout.allDigits)) {
        const holds = (cell: number) => digitsOf(grid.candidates[cell]).includes(digit);
        expect(board.cellsWith(digit).cells()).toEqual(layout.allCells.cells().filter(holds));
        expect(layout.houses.map((house) => board.cellsIn(house, digit))).toEqual(
          layout.houses.map(({ cells }) => cells.filter(holds)),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("reuses a digit's result only while that digit is unchanged", () => {
    let runs = 0;
    const count = perDigit((board, digit) => ({ run: ++runs, cells: board.cellsWith(digit).size }));
    const start = Board.of(blank(CLASSIC));
    const next = start.after({ placements: [], eliminations: [0] });
    expect([count(start, 2), count(next, 2), count(start, 1), count(next, 1)]).toEqual([
      { run: 1, cells: 81 },
      { run: 1, cells: 81 },
      { run: 2, cells: 81 },
      { run: 3, cells: 80 },
    ]);
  });
});

it('a cell set acts as a set', () => {
  const cells = fc.uniqueArray(fc.nat(80)).map((list) => list.sort((a, b) => a - b));
  const property = fc.property(cells, cells, (a, b) => {
    const [left, right] = [CellSet.of(a), CellSet.of(b)];
    expect(left.and(right).cells()).toEqual(a.filter((cell) => b.includes(cell)));
    expect(left.minus(right).cells()).toEqual(a.filter((cell) => !b.includes(cell)));
    expect(left.or(right).size).toBe(new Set([...a, ...b]).size);
    expect([left.first, left.isWithin(right)]).toEqual([a[0] ?? -1, a.every((cell) => b.includes(cell))]);
  });
  fc.assert(property, { seed: 2 });
});

it('advances in place to the same position that it reaches by copying, and spares a copy', () => {
  const start = gridOf(examples[3].puzzle.givens);
  const { steps } = solve(start, DEFAULT_PIPELINE);
  let board = Board.of(start);
  const spare = board.copy();
  for (const step of steps) {
    expect(board.toGrid()).toEqual(step.board.toGrid());
    board = advance(board, step.finding);
  }
  expect(spare.toGrid()).toEqual(start);
  expect(solveBare(start, DEFAULT_PIPELINE).steps.map(({ finding }) => finding)).toEqual(
    steps.map(({ finding }) => finding),
  );
});
