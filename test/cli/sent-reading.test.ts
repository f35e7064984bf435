import { expect, test } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { received, sent } from '../../src/cli/batch/task.ts';
import { readText } from '../../src/formats/read.ts';

const LINE = '9...4....7..5.3.......7..........52...9.....33.12.5..4..8....46..5...9...63....1.';

test.each([
  ['a killer', JSON.stringify(examples.find(({ puzzle }) => 'cages' in puzzle)?.puzzle)],
  ['a position with an entry', `${LINE.replace('.', '+1')} with a label`],
  ['a Sukaku', `12.......${'123456789'.repeat(80)}`],
])('%s reaches another thread unchanged', (_, text) => {
  const [reading] = readText(text);
  expect(reading.error).toBeUndefined();
  expect(received(structuredClone(sent(reading)))).toEqual(reading);
});

test('a fault reaches another thread with its code and details', () => {
  const [reading] = readText(LINE.replace('.', '9'));
  expect(received(structuredClone(sent(reading))).error).toMatchObject({
    code: 'duplicate-digit',
    details: { cells: ['r1c1', 'r1c2'] },
  });
});
