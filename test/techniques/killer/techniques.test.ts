import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/catalogue.ts';
import type { Board } from '../../../src/grid/board.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { CLASSIC } from '../../../src/grid/rules.ts';
import { fitting, stepsOf } from '../../../src/solver/pipeline.ts';
import { named } from '../../../src/solver/selection.ts';
import { Budget } from '../../../src/step/budget.ts';
import { explain, proofOf } from '../../../src/step/explained.ts';
import { noteEffects } from '../../../src/step/notation.ts';
import { proofFault } from '../../../src/step/proof/checker.ts';
import { killerBoard } from './position.ts';

const steps = (id: string, board: Board) => [...stepsOf(board, named(CATALOGUE, id)[0], new Budget())];

/** Seven cells of row 1 in two cages, and its last two in cages that reach down. */
const ROW = ['12: r1c1 r1c2 r1c3', '26: r1c4 r1c5 r1c6 r1c7'];
/** Row 1 covered by cages that stick out at r2c1 and r2c9, which see each other. */
const HOOKED = ['10: r1c1 r1c2 r2c1', '25: r1c3 r1c4 r1c5 r1c6 r1c7'];

describe('killer steps on drawn cages', () => {
  it.each([
    ['cage-last-cell', 'a cage of one cell', ['7: r5c5'], {}, 'r5c5=7'],
    ['cage-combinations', 'a cage in two pieces', ['16: r1c1 r9c9'], {}, 'r1c1,r9c9<>1234568'],
    [
      'cage-permutations',
      'a partner that lacks a digit',
      ['16: r1c1 r1c2'],
      { r1c1: '78', r1c2: '79' },
      'r1c2<>7, r1c1<>8',
    ],
    ['rule-of-45', 'an innie in no cage', [...ROW, '3: r1c8'], {}, 'r1c9=4'],
    ['rule-of-45', 'an innie in a cage with no sum', [...ROW, '3: r1c8', '?: r1c9 r2c9'], {}, 'r1c9=4'],
    ['rule-of-45', 'an outie', [...ROW, '15: r1c8 r1c9 r2c9'], {}, 'r2c9=8'],
    ['rule-of-45', 'a filled outie', [...ROW, '12: r1c8 r2c8'], { r2c8: '=9' }, 'r1c9=4'],
    ['split-cage', 'two innies of one cage', [...ROW, '20: r1c8 r1c9 r2c8 r2c9'], {}, 'r1c8,r1c9<>789'],
    ['hidden-cage', 'outies that see each other', [...HOOKED, '16: r1c8 r1c9 r2c9'], {}, 'r2c1,r2c9<>36789'],
    ['hidden-sum', 'outies that may repeat', [...HOOKED, '16: r1c8 r1c9 r3c9'], {}, 'r2c1,r3c9<>6789'],
    ['innie-outie-difference', 'one cell each', [...ROW, '13: r1c8 r2c8'], {}, 'r2c8<>123, r1c9,r2c8<>456, r1c9<>789'],
    ['cage-pointing', 'a digit in every combination', ['8: r1c1 r1c4 r1c7'], {}, 'r1c2,r1c3,r1c5,r1c6,r1c8,r1c9<>1'],
    ['killer-pair', 'a 5 and a 6 cage', ['5: r1c1 r1c4', '6: r1c5 r1c7'], {}, 'r1c2,r1c3,r1c6,r1c8,r1c9<>12'],
    ['conflicting-combinations', 'a 5 and a 6 cage', ['5: r1c1 r1c4', '6: r1c5 r1c7'], {}, 'r1c5,r1c7<>24'],
  ])('%s finds %s', (id, _, cages, marks, effects) => {
    const board = killerBoard(cages, marks);
    const found = steps(id, board);
    expect(found.map(({ finding }) => noteEffects(board.layout, finding))).toContain(effects);
    expect(found.flatMap((step) => proofFault(board, step.finding, proofOf(step), false) ?? [])).toEqual([]);
  });

  it.each([
    ['cage-pointing', 'the cage need not hold any one digit', ['10: r1c1 r1c2']],
    ['cage-combinations', 'the cage has no sum', ['?: r1c1 r1c2']],
    ['rule-of-45', 'an uncaged cell spoils the outie', [...ROW, '15: r1c8 r2c8']],
    ['killer-pair', 'a cage can take its digit outside the house', ['5: r1c1 r1c4', '8: r1c5 r1c7 r2c7']],
  ])('%s finds nothing when %s', (id, _, cages) => {
    expect(steps(id, killerBoard(cages))).toEqual([]);
  });

  it('shows its arithmetic', () => {
    const second = ['17: r2c1 r2c2 r2c3 r1c8', '28: r2c4 r2c5 r2c6 r2c7 r2c8 r1c9'];
    const [step] = steps('innies-outies', killerBoard([...ROW, ...second]));
    expect(explain(step).explanation).toBe(
      'Rows 1 and 2 total 90. The four cages inside them total 83 (12 + 26 + 17 + 28). They leave out r2c9, so r2c9 = 90 - 83 = 7. Place 7 in r2c9.',
    );
  });

  it('finds the hidden single of a full cage with no sum', () => {
    const cells = ['r1c1', 'r2c2', 'r3c3', 'r4c4', 'r5c5', 'r6c6', 'r7c7', 'r8c8', 'r9c9'];
    const board = killerBoard(
      [`?: ${cells.join(' ')}`],
      Object.fromEntries(cells.slice(1).map((cell) => [cell, '23456789'])),
    );
    const found = steps('generalised-naked-subset', board).map(({ finding }) => noteEffects(board.layout, finding));
    expect(found[0]).toBe('r1c1<>23456789');
  });

  it('stays out of classic grids', () => {
    const ids = fitting(CATALOGUE, layoutOf(CLASSIC), true).map(({ id, family }) => `${family} ${id}`);
    expect(ids.filter((id) => /killer|jigsaw|generalised/.test(id))).toEqual([]);
  });
});
