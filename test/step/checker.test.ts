import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/grid/board.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { parseCell } from '../../src/grid/cell-names.ts';
import { digitSet } from '../../src/grid/digits.ts';
import { createGrid, type GridParts } from '../../src/grid/grid.ts';
import { CLASSIC } from '../../src/grid/rules.ts';
import { examine } from '../../src/solver/examine.ts';
import { proofFault } from '../../src/step/proof/checker.ts';
import { cellTruth, houseTruth } from '../../src/step/proof/truth.ts';
import { readCandidates, readProof } from '../../src/step/proof/truth-object.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

/** An empty grid with the candidates of a few cells narrowed. */
function boardWith(marks: Record<string, string>, parts: Partial<GridParts> = {}) {
  const candidates = new Array(81).fill(511);
  for (const [cell, digits] of Object.entries(marks))
    candidates[parseCell(cell, 9)] = digitSet([...digits].map(Number));
  return Board.of(createGrid({ rules: CLASSIC, givens: new Array(81).fill(0), candidates, ...parts }));
}

function fault(board: Board, conclusion: string, proof: object[], unique = true) {
  const items = readCandidates(board.layout, [{ cell: conclusion.slice(0, 4), digit: Number(conclusion.at(-1)) }]);
  const places = conclusion.includes('=');
  return proofFault(
    board,
    { placements: places ? items : [], eliminations: places ? [] : items },
    readProof(board.layout, proof),
    unique,
  );
}

const cells = (...names: string[]) => names.map((cell) => ({ cell }));
const deadly = (...names: string[]) => [{ deadly: names.map((cell) => ({ cell, digits: [1, 2] })) }];

describe('the checker', () => {
  const wing = boardWith({ r1c1: '12', r1c5: '13', r5c1: '23' });

  it('accepts an XY-Wing, and no less', () => {
    expect(fault(wing, 'r5c5<>3', cells('r1c1', 'r1c5', 'r5c1'))).toBeUndefined();
    expect(fault(wing, 'r5c5<>3', cells('r1c5', 'r5c1'))).toBe('its proof does not show that r5c5 is not 3');
    expect(fault(wing, 'r5c6<>3', cells('r1c1', 'r1c5', 'r5c1'))).toMatch(/does not show/);
  });

  it('uses no truth that is not listed', () => {
    const single = boardWith({ r1c1: '4' });
    expect(fault(single, 'r1c1=4', cells('r1c1'))).toBeUndefined();
    expect(fault(single, 'r1c1=4', [])).toMatch(/does not show that r1c1 is 4/);
    expect(fault(single, 'r1c2<>4', [])).toMatch(/does not show/);
  });

  it('refuses a step that changes nothing', () => {
    expect(fault(wing, 'r1c1<>9', cells('r1c1'))).toBe('9 in r1c1 is not a candidate at that point');
    expect(proofFault(wing, { placements: [], eliminations: [] }, [], true)).toBe('it changes nothing');
  });

  const floor = { r1c1: '12', r1c4: '12', r2c1: '12', r4c1: '12' };
  const rectangle = deadly('r1c1', 'r1c4', 'r2c1', 'r2c4');

  it.each([
    ['in two boxes', {}, rectangle, 'r2c4<>1', undefined],
    ['in four boxes', {}, deadly('r1c1', 'r1c4', 'r4c1', 'r4c4'), 'r4c4<>1', 'cannot be swapped'],
    [
      'in a Latin square',
      { rules: { size: 9, boxes: false } },
      deadly('r1c1', 'r1c4', 'r4c1', 'r4c4'),
      'r4c4<>1',
      undefined,
    ],
    ['on a diagonal', { rules: { ...CLASSIC, diagonals: 'main' } }, rectangle, 'r2c4<>1', 'cannot be swapped'],
    [
      'with a corner in a cage',
      { rules: { ...CLASSIC, cages: [{ sum: 9, cells: [0, 1] }] } },
      rectangle,
      'r2c4<>1',
      'cannot be swapped',
    ],
    ['on a given', { givens: new Array(81).fill(0).with(0, 1) }, rectangle, 'r2c4<>1', 'clue in r1c1'],
    [
      'against the clues of a Sukaku',
      { clues: new Array(81).fill(511).with(0, 509) },
      rectangle,
      'r2c4<>1',
      'clue in r1c1',
    ],
  ] as const)('judges a rectangle %s', (_, parts, proof, conclusion, expected) => {
    expect(fault(boardWith(floor, parts), conclusion, proof)).toEqual(expected && expect.stringContaining(expected));
  });

  it('accepts no deadly pattern until one solution is counted', () => {
    expect(fault(boardWith(floor), 'r2c4<>1', rectangle, false)).toMatch(/assumes one solution/);
  });

  it('works out sums from the cages and houses named', () => {
    const cages = [{ sum: 4, cells: [0, 1] }, { sum: 34, cells: [2, 3, 4, 5, 6, 7] }, { cells: [9, 10] }];
    const killer = boardWith({}, { rules: { ...CLASSIC, cages } });
    expect(fault(killer, 'r1c1<>2', [{ sum: ['k1'] }])).toBeUndefined();
    expect(fault(killer, 'r1c1<>3', [{ sum: ['k1'] }])).toMatch(/does not show/);
    expect(fault(killer, 'r1c9=7', [{ sum: ['r1'], minus: ['k1', 'k2'] }])).toBeUndefined();
    expect(fault(killer, 'r1c9=7', [{ sum: ['r1'], minus: ['k2'] }])).toMatch(/does not show/);
    expect(fault(killer, 'r2c1<>9', [{ sum: ['k3'] }])).toMatch(/no sum/);
  });

  it('never accepts the removal of a true digit, whatever truths are listed', () => {
    const grid = gridOf(PUZZLES.chain);
    const board = Board.of(grid);
    const { solution } = examine(grid) as { solution: number[] };
    const truths = fc.oneof(
      fc.nat(80).map(cellTruth),
      fc
        .tuple(fc.nat(26), fc.integer({ min: 1, max: 9 }))
        .map(([house, digit]) => houseTruth(board.layout.houses[house], digit)),
    );
    const trueOnes = board
      .candidatesIn(board.layout.allCells.cells())
      .filter((item) => solution[cellOf(item)] === digitOf(item));
    const property = fc.property(
      fc.array(truths, { maxLength: 120, size: 'max' }),
      fc.constantFrom(...trueOnes),
      (proof, item) => {
        expect(proofFault(board, { placements: [], eliminations: [item] }, proof, true)).toMatch(/does not show/);
      },
    );
    fc.assert(property, { seed: 3, numRuns: 60 });
  });
});
