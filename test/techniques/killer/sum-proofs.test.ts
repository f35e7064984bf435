import { describe, expect, it } from 'vitest';
import { proofFault } from '../../../src/step/proof/checker.ts';
import { readCandidates, readProof } from '../../../src/step/proof/truth-object.ts';
import { killerBoard } from './position.ts';

const COVER = ['10: r1c1 r1c2 r2c1', '25: r1c3 r1c4 r1c5 r1c6 r1c7'];
const OUTIES = { sum: ['k1', 'k2', 'k3'], minus: ['r1'] };
const EIGHT = 'r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8';

describe('the checker on sums', () => {
  it.each([
    ['a repeat in a cage', ['10: r1c1 r5c5'], { sum: ['k1'] }, 'r1c1', 5, true],
    ['a digit that a combination has', ['10: r1c1 r5c5'], { sum: ['k1'] }, 'r1c1', 4, false],
    ['the digit that a large cage lacks', [`40: ${EIGHT}`], { sum: ['k1'] }, 'r1c1', 5, true],
    ['another digit of a large cage', [`40: ${EIGHT}`], { sum: ['k1'] }, 'r1c1', 6, false],
    ['a digit that a cage holds, from its row', ['8: r1c1 r1c2 r1c3'], { sum: ['k1'] }, 'r1c9', 1, true],
    ['a digit that a cage may hold, from its row', ['8: r1c1 r1c2 r1c3'], { sum: ['k1'] }, 'r1c9', 2, false],
    ['a repeat in outies that see each other', [...COVER, '16: r1c8 r1c9 r2c9'], OUTIES, 'r2c1', 3, true],
    ['a repeat in outies that do not', [...COVER, '16: r1c8 r1c9 r3c9'], OUTIES, 'r2c1', 3, false],
    ['all but the last digit of a cage', ['7: r1c1'], { sum: ['k1'] }, 'r1c1', 6, true],
    ['the last digit of a cage', ['7: r1c1'], { sum: ['k1'] }, 'r1c1', 7, false],
  ])('judges the removal of %s', (_, cages, truth, cell, digit, holds) => {
    const board = killerBoard(cages);
    const effects = { placements: [], eliminations: readCandidates(board.layout, [{ cell, digit }]) };
    const fault = proofFault(board, effects, readProof(board.layout, [truth]), false);
    expect(fault).toBe(holds ? undefined : `its proof does not show that ${cell} is not ${digit}`);
  });
});
