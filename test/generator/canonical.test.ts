import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { canonicalForm } from '../../src/generator/canonical.ts';
import { generate } from '../../src/generator/generate.ts';
import { shuffle } from '../../src/generator/shuffle.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { Random } from '../../src/grid/random.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

const cells = (size: number, digitAt: (row: number, column: number) => number) =>
  Array.from({ length: size * size }, (_, cell) => digitAt(Math.floor(cell / size), cell % size));

/** Full grids with hundreds of symmetries, in which nothing tells one row from another. */
const REGULAR = [
  createGrid({
    rules: { size: 9, boxes: true },
    givens: cells(9, (r, c) => ((3 * r + Math.floor(r / 3) + c) % 9) + 1),
  }),
  createGrid({ rules: { size: 5, boxes: false }, givens: cells(5, (r, c) => ((r + c) % 5) + 1) }),
];
const KINDS = [...examples.map(({ puzzle }) => fromPuzzleObject(puzzle)), ...Object.values(PUZZLES).map(gridOf)];

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

/** The least of all the disguises of a 4x4 puzzle, found by making each. */
function leastDisguise(givens: readonly number[], boxes: boolean): string {
  const orders = permutations([0, 1, 2, 3]).filter(([a, b]) => !boxes || a >> 1 === b >> 1);
  const texts = orders.flatMap((rows) =>
    orders.flatMap((columns) =>
      [cells(4, (r, c) => givens[4 * rows[r] + columns[c]]), cells(4, (r, c) => givens[4 * rows[c] + columns[r]])].map(
        (moved) => {
          const met = [...new Set([0, ...moved])];
          return moved.map((digit) => met.indexOf(digit)).join('');
        },
      ),
    ),
  );
  return texts.sort()[0];
}

describe('the canonical form', () => {
  it('is the same for every disguise, of every kind of puzzle', () => {
    const property = fc.property(fc.constantFrom(...KINDS), fc.nat(), (grid, seed) => {
      expect(canonicalForm(shuffle(grid, new Random(seed)))).toBe(canonicalForm(grid));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    for (const grid of REGULAR) expect(canonicalForm(shuffle(grid, new Random(1)))).toBe(canonicalForm(grid));
  });

  it.each([true, false])('groups 4x4 puzzles exactly as trying every disguise does (boxes: %s)', async (boxes) => {
    const pairs = [];
    for await (const { puzzle } of generate({ seed: 1, size: 4, variants: boxes ? [] : ['latin'] })) {
      if (pairs.push([canonicalForm(puzzle), leastDisguise(puzzle.givens, boxes)]) === 80) break;
    }
    const distinct = (pick: (pair: string[]) => string) => new Set(pairs.map(pick)).size;
    const classes = distinct(([, least]) => least);
    expect([distinct(([form]) => form), distinct((pair) => pair.join())]).toEqual([classes, classes]);
    expect([classes > 10, classes < 70]).toEqual([true, true]);
  });

  it('changes when two rows of different bands change places, or two givens swap their digits', () => {
    const { rules, givens } = gridOf(PUZZLES.net);
    const formOf = (moved: number[]) => canonicalForm({ ...gridOf(PUZZLES.net), rules, givens: moved });
    const rows = [0, 1, 3, 2, 4, 5, 6, 7, 8];
    const others = [cells(9, (r, c) => givens[9 * rows[r] + c]), givens.with(6, givens[7]).with(7, givens[6])];
    expect(new Set([[...givens], ...others].map(formOf)).size).toBe(3);
  });

  it('tells the rules apart, and keeps the values of summed digits', () => {
    const givens = (digit: number) => cells(4, (r, c) => (r + c === 0 ? digit : 0));
    const killer = (sum: number) => ({ size: 4, boxes: true, cages: [{ sum, cells: [0, 1] }] });
    const full = [...'1234341243212143'].map(Number);
    const grids = [
      createGrid({ rules: killer(5), givens: givens(1) }),
      createGrid({ rules: killer(5), givens: givens(2) }),
      createGrid({ rules: killer(4), givens: givens(1) }),
      ...[{}, { boxes: false }, { diagonals: 'main' }, { diagonals: 'both' }].map((rules) =>
        createGrid({ rules: { size: 4, boxes: true, ...rules }, givens: full }),
      ),
    ];
    expect(new Set(grids.map(canonicalForm)).size).toBe(grids.length);
  });
});
