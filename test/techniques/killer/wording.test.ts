import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/catalogue.ts';
import { stepsOf } from '../../../src/solver/pipeline.ts';
import { named } from '../../../src/solver/selection.ts';
import { Budget } from '../../../src/step/budget.ts';
import { explain } from '../../../src/step/explained.ts';
import { killerBoard } from './position.ts';

const ROW = ['12: r1c1 r1c2 r1c3', '26: r1c4 r1c5 r1c6 r1c7'];

function explanations(id: string, cages: string[], marks = {}): string[] {
  const steps = stepsOf(killerBoard(cages, marks), named(CATALOGUE, id)[0], new Budget());
  return [...steps].map((step) => explain(step).explanation);
}

it('takes a filled outie off the total of the cages', () => {
  expect(explanations('rule-of-45', [...ROW, '12: r1c8 r2c8'], { r2c8: '=9' })).toContain(
    'Row 1 totals 45. The three cages that cover all but r1c9 total 50 (12 + 26 + 12), or 41 without the 9 outside in r2c8. ' +
      'So r1c9 = 45 - 41 = 4. Place 4 in r1c9.',
  );
});

it('gives a lone combination once', () => {
  const [text] = explanations('split-cage', [
    '14: r1c1 r1c2 r1c3',
    '27: r1c4 r1c5 r1c6 r1c7',
    '20: r1c8 r1c9 r2c8 r2c9',
  ]);
  expect(text.match(/1\+3|3\+1/g)).toEqual(['1+3']);
  expect(text).toContain('leave 20 - 4 = 16 for the rest of it');
});

it('lists the ways to make a difference as values of named cells', () => {
  expect(explanations('innie-outie-difference', [...ROW, '13: r1c8 r2c8']).join()).toContain(
    'The candidates allow only (r1c9, r2c8) = (1, 7), (2, 8) or (3, 9).',
  );
});

it('asks no cell to be zero or less', () => {
  const [text] = explanations('cage-permutations', ['6: r1c1 r1c2'], { r1c1: '12' });
  expect(text).toContain('If r1c2 were 6, 7, 8 or 9, nothing would be left for r1c1.');
});

it('says what a conflict leaves for the cell outside the house', () => {
  expect(explanations('conflicting-combinations', ['7: r1c1 r1c2 r2c1'], { r1c5: '12' }).join()).toContain(
    'That leaves r1c1 and r1c2 with 1+4 or 2+4, so r2c1 is 1 or 2.',
  );
});
