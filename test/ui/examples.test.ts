import { expect, test } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { rate } from '../../src/rating/rate.ts';
import { LEVELS } from '../../src/step/technique.ts';

test.each(examples)('the example $name is $level, and shows what it is named for', ({ name, level, puzzle }) => {
  const { hodoku, guesses, hardest } = rate(fromPuzzleObject(puzzle), DEFAULT_PIPELINE, { scales: ['hodoku'] });
  expect([hodoku.level, hodoku.lowerBound, guesses]).toEqual([level, undefined, 0]);
  const namesake = DEFAULT_PIPELINE.find((technique) => technique.name === name);
  if (namesake) expect(hardest).toBe(namesake.id);
});

test('there is an example of every level', () => {
  expect(new Set(examples.map(({ level }) => level))).toEqual(new Set(LEVELS));
});
