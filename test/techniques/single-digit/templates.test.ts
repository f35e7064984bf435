import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { CLASSIC } from '../../../src/grid/rules.ts';
import { doomedCells } from '../../../techniques/shared/templates.ts';
import { overlaysOf, templatesOf } from '../../../techniques/single-digit/pattern-overlay.ts';
import { scatter } from './scatter.ts';

const regions = [...'000011002111222213423333444435455555'].map(Number);

/** Every choice of a cell a row that has the digit once in each house and at most once in each cage. */
function usedByBruteForce(board) {
  const { rows, houses, cages } = board.layout;
  let choices: number[][] = [[]];
  for (const row of rows) {
    choices = choices
      .flatMap((chosen) => board.cellsIn(row, 1).map((cell) => [...chosen, cell]))
      .filter((chosen) => [...houses, ...cages].every(({ set }) => CellSet.of(chosen).and(set).size <= 1));
  }
  return CellSet.of(choices.filter((chosen) => houses.every(({ set }) => set.meets(CellSet.of(chosen)))).flat());
}

describe('templates', () => {
  it.each([
    [46_656, CLASSIC],
    [9_288, { ...CLASSIC, diagonals: 'both' }],
    [288, { size: 6, boxes: true }],
    [120, { size: 5, boxes: false }],
    [16, { size: 4, boxes: true }],
  ] as const)('number %i on an empty grid', (count, rules) => {
    const board = scatter(rules, 1, 100);
    const [overlay] = overlaysOf(board);
    expect(templatesOf(board, overlay).length).toBe(count);
  });

  it.each([
    ['classic', CLASSIC],
    ['diagonal', { ...CLASSIC, diagonals: 'both' }],
    ['Latin', { size: 7, boxes: false }],
    ['jigsaw', { size: 6, boxes: true, regions }],
    ['caged', { size: 6, boxes: true, cages: [{ cells: [8, 9, 14, 15] }, { cells: [20, 21, 26, 27] }] }],
  ] as const)('leave exactly the doomed cells unused in a %s grid', (_, rules) => {
    const holds = (seed, percent) => {
      const board = scatter(rules, seed, percent);
      expect(doomedCells(board, 1).cells()).toEqual(board.cellsWith(1).minus(usedByBruteForce(board)).cells());
    };
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 15, max: 40 }), holds), { seed: 1, numRuns: 25 });
  });
});
