import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digitBit, digitSet, digitsOf } from '../../../src/grid/digits.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { CLASSIC } from '../../../src/grid/rules.ts';
import { sees } from '../../../src/grid/sight.ts';
import { combinationsOf, sayCombination } from '../../../techniques/shared/sums/combinations.ts';
import { fill } from '../../../techniques/shared/sums/fillings.ts';
import { termsOf } from '../../../techniques/shared/sums/sum.ts';

const layout = layoutOf(CLASSIC);

function everyFilling(cells: number[], options: number[]): number[][] {
  return options.reduce<number[][]>(
    (partials, digits, at) =>
      partials.flatMap((partial) =>
        digitsOf(digits)
          .filter(
            (digit) => !partial.some((other, before) => other === digit && sees(layout, cells[before], cells[at])),
          )
          .map((digit) => [...partial, digit]),
      ),
    [[]],
  );
}

describe('combinations', () => {
  it.each([
    [2, 3, ['1+2']],
    [2, 10, ['1+9', '2+8', '3+7', '4+6']],
    [3, 23, ['6+8+9']],
    [9, 45, ['1+2+3+4+5+6+7+8+9']],
    [2, 18, []],
    [1, -3, []],
  ])('of %i digits that total %i', (count, total, expected) => {
    expect(combinationsOf(count, total).map(sayCombination)).toEqual(expected);
  });
});

describe('fill', () => {
  it.each([
    ['one row', [0, 1, 2, 3, 4, 5], [1]],
    ['scattered cells', [0, 1, 9, 13, 40, 44, 80], [1]],
    ['cells added and subtracted', [0, 1, 9, 13, 40, 44, 80], [1, -1]],
  ])('agrees with trying every filling of %s', (_, pool, signChoices) => {
    const term = fc.record({
      cell: fc.constantFrom(...pool),
      sign: fc.constantFrom(...signChoices),
      digits: fc.integer({ min: 0, max: 511 }),
      hint: fc.integer({ min: 1, max: 9 }),
    });
    const terms = fc.uniqueArray(term, { selector: ({ cell }) => cell, minLength: 1, maxLength: 5 });
    const property = fc.property(terms, (items) => {
      const cells = items.map(({ cell }) => cell);
      const signs = items.map(({ sign }) => sign);
      const options = items.map(({ digits }) => digits);
      const totalOf = (digits: number[]) => digits.reduce((sum, digit, at) => sum + signs[at] * digit, 0);
      const total = totalOf(items.map(({ hint }) => hint));
      const fillings = everyFilling(cells, options).filter((digits) => totalOf(digits) === total);
      const shape = termsOf(layout, cells, signs, total);
      const usable: number[] = [];
      const combinations: number[] = [];
      expect(fill(shape, options, usable, combinations)).toBe(fillings.length > 0);
      expect(usable).toEqual(cells.map((_, at) => fillings.reduce((all, digits) => all | digitBit(digits[at]), 0)));
      if (shape.distinct) expect(new Set(combinations)).toEqual(new Set(fillings.map(digitSet)));
    });
    fc.assert(property, { seed: 45, numRuns: 300 });
  });
});
