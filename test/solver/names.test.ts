import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/catalogue.ts';
import { generate } from '../../src/generator/generate.ts';
import { otherNamesOf } from '../../src/solver/names.ts';
import { named, select } from '../../src/solver/selection.ts';

const ids = (techniques) => techniques.map(({ id }) => id);

test.each([
  ['cross-hatching', ['hidden-single']],
  ['Box/Line Reduction', ['claiming']],
  ['locked candidates', ['pointing', 'claiming']],
  ['Y-Wing', ['xy-wing']],
  ['nice loops', ['aic']],
  ['simple colours', ['simple-coloring']],
  ['XWing', ['x-wing']],
  ['3d medusa', ['medusa']],
])('%s stands for %s', (name, expected) => expect(ids(named(CATALOGUE, name))).toEqual(expected));

test('another name switches techniques on and off, and is narrower than their family', () => {
  expect(ids(select(CATALOGUE, { without: ['all'], with: ['y-wing'] }))).toEqual(['xy-wing']);
  expect(ids(select(CATALOGUE, { techniques: ['intersections'], without: ['locked candidates'] }))).toEqual([
    'generalised-intersection',
  ]);
  expect(ids(select(CATALOGUE, { without: ['wings'], with: ['y wing'] }))).toContain('xy-wing');
});

test('a puzzle can be asked for by another name', async () => {
  const first = async (needs) => (await generate({ seed: 1, needs }).next()).value.puzzle;
  expect(await first('locked candidates')).toEqual(await first('pointing'));
});

test('no other name is hidden by a name of ours', () => {
  const hidden = CATALOGUE.flatMap((technique) =>
    otherNamesOf(technique).filter((name) => !named(CATALOGUE, name).includes(technique)),
  );
  expect(hidden).toEqual([]);
});
