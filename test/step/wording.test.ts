import { describe, expect, it } from 'vitest';
import { digitSet } from '../../src/grid/digits.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { CLASSIC } from '../../src/grid/rules.ts';
import { sayWhere } from '../../src/step/explained.ts';
import { deadlyTruth, houseTruth } from '../../src/step/proof/truth.ts';
import { sayHouses } from '../../src/step/wording.ts';

const layout = layoutOf(CLASSIC);
const houses = (ids: string) => ids.split(' ').flatMap((id) => layout.houses.filter((house) => house.id === id));

it.each([
  ['r3 r2', 'and', 'rows 2 and 3'],
  ['r1 r2 r3 r4 r5 r6 r7 r8 r9', 'and', 'rows 1 to 9'],
  ['r1 r2 r3 r4 r6', 'and', 'rows 1, 2, 3, 4 and 6'],
  ['c6 b1 c7 b4', 'and', 'columns 6 and 7 and boxes 1 and 4'],
  ['c3 c8', 'or', 'column 3 or 8'],
  ['r1 r4 b9', 'or', 'row 1, row 4 or box 9'],
] as const)('names the houses %s with "%s"', (ids, conjunction, said) => {
  expect(sayHouses(houses(ids), conjunction)).toBe(said);
});

describe('where to look', () => {
  it('keeps each digit with its own houses', () => {
    const [row, column] = houses('r4 c4');
    expect(sayWhere(layout, [houseTruth(row, 5), houseTruth(column, 8)])).toBe(
      'Look at where 5 can go in row 4, and at where 8 can go in column 4.',
    );
  });

  it('does not take a long loop for a BUG', () => {
    const loop = [0, 1, 27, 29, 55, 57, 65, 66].map((cell) => ({ cell, digits: digitSet([1, 2]) }));
    expect(sayWhere(layout, [deadlyTruth(loop)])).toBe('Look at r1c1, r1c2, r4c1, r4c3, r7c2, r7c4, r8c3 and r8c4.');
  });
});
