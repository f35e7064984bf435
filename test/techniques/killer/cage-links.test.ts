import { describe, expect, it } from 'vitest';
import { candidate } from '../../../src/grid/candidate.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import { noteNode } from '../../../src/step/notation.ts';
import {
  heldDigitsOf,
  lossesBehind,
  sumClashesOf,
  sumReason,
  usableIn,
  usefulSums,
} from '../../../techniques/shared/sums/cage-links.ts';
import { cageCombinations, sayCombination } from '../../../techniques/shared/sums/combinations.ts';
import { killerBoard } from './position.ts';

describe('links through sums', () => {
  it('makes a strong link only of a digit that is in every combination', () => {
    const board = killerBoard(['8: r1c1 r1c2 r2c1', '10: r5c5 r5c6'], { r1c2: '2345' });
    expect(heldDigitsOf(board).map(({ digit, cells }) => [digit, cells])).toEqual([[1, [0, 9]]]);
  });

  it('pairs the candidates that miss the sum, and leaves repeats to the rules', () => {
    const board = killerBoard(['5: r1c1 r1c2'], { r1c1: '12', r1c2: '34' });
    const pairs = sumClashesOf(board).map(({ a, b }) => [a, b].map((item) => noteNode(board.layout, [item])).join('-'));
    expect(pairs).toEqual(['(1)r1c1-(3)r1c2', '(2)r1c1-(4)r1c2']);
  });

  it('prunes under an assumption, and blames only the losses that matter', () => {
    const board = killerBoard(['10: r1c1 r1c2']);
    const [cage] = usefulSums(board);
    const domains = board.domains().with(0, digitSet([1, 2]));
    const usable: number[] = [];
    expect(usableIn(cage, domains, usable)).toBe(true);
    expect(usable).toEqual([digitSet([1, 2]), digitSet([8, 9])]);
    expect(lossesBehind(cage, domains, candidate(1, 7))).toEqual([candidate(0, 3)]);
    expect(usableIn(cage, domains.with(1, digitSet([7])), usable)).toBe(false);
    expect(sumReason(board, cage.sum).text).toBe('the 10 cage at r1c1 needs r1c1 + r1c2 = 10');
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
