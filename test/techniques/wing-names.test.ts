import { expect, it } from 'vitest';
import { candidate } from '../../src/grid/candidate.ts';
import { wingName } from '../../techniques/chains/aic.ts';

/** Each strong link as its digits: two for a cell, and one for a house. */
function chainOf(shape: string, loop: boolean) {
  const links = shape.split(' ').map(([from, to], at) => ({
    from: [candidate(2 * at, Number(from))],
    to: [to ? candidate(2 * at, Number(to)) : candidate(2 * at + 1, Number(from))],
    source: { kind: to ? 'cell' : 'house' },
  }));
  return { links, loop, clashes: [] };
}

it.each([
  ['12 2 1', false, 'M-Wing'],
  ['1 2 21', false, 'M-Wing'],
  ['2 1 12', true, 'M-Ring'],
  ['1 12 2', false, 'S-Wing'],
  ['12 23 3', false, 'H-Wing'],
  ['12 2 2', false, 'H-Wing'],
  ['1 2 2', false, 'L-Wing'],
  ['1 2 3', false, 'L-Wing'],
  ['1 1 1', false, undefined],
  ['12 23 31', false, undefined],
  ['12 2 3', false, undefined],
  ['12 2 1 1', false, undefined],
  ['1 2 3', true, undefined],
])('names %s (loop: %s) as %s', (shape, loop, name) => {
  expect(wingName(chainOf(shape, loop))).toBe(name);
});
