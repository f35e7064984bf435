import { describe, expect, it } from 'vitest';
import { candidate } from '../../../src/grid/candidate.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import { noteNode } from '../../../src/step/notation.ts';
import { clashesIn, lossesBehind } from '../../../techniques/shared/facts/restrictions.ts';
import { sumFactsOf } from '../../../techniques/shared/facts/rule-facts.ts';
import { cageCombinations, sayCombination } from '../../../techniques/shared/sums/combinations.ts';
import { killerBoard } from './position.ts';

const cagesOf = (board) => sumFactsOf(board).filter(({ noun }) => noun === 'cage');

describe('a sum as a fact', () => {
  it('has alternatives only for a digit that is in every combination', () => {
    const board = killerBoard(['8: r1c1 r1c2 r2c1', '10: r5c5 r5c6'], { r1c2: '2345' });
    expect(cagesOf(board).flatMap(({ alternatives }) => alternatives)).toEqual([[candidate(0, 1), candidate(9, 1)]]);
  });

  it('pairs the candidates that miss the sum, and leaves repeats to the rules', () => {
    const board = killerBoard(['5: r1c1 r1c2'], { r1c1: '12', r1c2: '34' });
    const clashes = clashesIn(board.layout, cagesOf(board)[0]);
    const pairs = clashes.map(({ a, b }) => [a, b].map((item) => noteNode(board.layout, [item])).join('-'));
    expect(pairs).toEqual(['(1)r1c1-(3)r1c2', '(2)r1c1-(4)r1c2']);
  });

  it('prunes under a supposition, and blames only the losses that matter', () => {
    const board = killerBoard(['10: r1c1 r1c2']);
    const [cage] = cagesOf(board);
    const { restriction } = cage;
    const left = restriction.options.with(0, digitSet([1, 2]));
    const usable: number[] = [];
    expect(restriction.narrow(left, usable)).toBe(true);
    expect(usable).toEqual([digitSet([1, 2]), digitSet([8, 9])]);
    expect(lossesBehind(restriction, left, candidate(1, 7))).toEqual([candidate(0, 3)]);
    expect(restriction.narrow(left.with(1, digitSet([7])), usable)).toBe(false);
    expect(cage.reason(board, 'the cage').text).toBe('the 10 cage at r1c1 needs r1c1 + r1c2 = 10');
  });
});

describe('cageCombinations', () => {
  it.each([
    ['an empty cage', '9: r1c1 r1c2 r1c3', {}, ['1+2+6', '1+3+5', '2+3+4']],
    ['a placed digit', '9: r1c1 r1c2 r1c3', { r1c1: '=3' }, ['1+3+5', '2+3+4']],
    ['two digits with one place', '9: r1c1 r1c2 r1c3', { r1c2: '3456', r1c3: '3456' }, ['1+3+5', '2+3+4']],
    ['a wrong entry', '9: r1c1 r1c2 r1c3', { r1c1: '=9' }, []],
    ['no sum', '?: r1c1 r1c2', {}, []],
  ])('lists what is left with %s', (_, cage, marks, expected) => {
    const board = killerBoard([cage], marks);
    expect(cageCombinations(board, board.layout.cages[0]).map(sayCombination)).toEqual(expected);
  });
});
