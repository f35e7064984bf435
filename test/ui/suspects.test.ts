import { expect, test } from 'vitest';
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { examineCopy } from '../../src/ui/engine/suspects.ts';

test.each([
  [
    'a stray 2 in r1c2',
    '92..4....7..5.3.......7..........52...9.....33.12.5..4..8....46..5...9...63....1.',
    'If just one digit is wrong, it is in r1c2, r7c3 or r8c3.',
  ],
  ['nine digits equally to blame', '12345678.........9'.padEnd(81, '.'), 'Check it against the original.'],
])('a puzzle with %s is told where to look', (_, givens, advice) => {
  expect(() => examineCopy(fromPuzzleObject({ size: 9, givens }))).toThrow(advice);
});
