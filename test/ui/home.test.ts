import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { writePuzzle } from '../../src/formats/write.ts';
import { digitLine } from '../../src/grid/grid.ts';
import { PuzzleError } from '../../src/grid/puzzle-error.ts';
import { draggedPath, routeToSource } from '../../src/ui/home/opening.ts';
import { scratchFolder } from '../support/command.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';
import { example } from './examples.ts';

const { grid } = example('XY-Chain');
const LINE = digitLine(grid.givens);
const STEPPER = /\d+ steps/;

function start(options = {}) {
  const terminal = new TestTerminal([], options);
  onTestFinished(() => terminal.kill());
  return terminal;
}

test('a dragged-in path is known as each terminal pastes it', () => {
  const path = join(scratchFolder({ "Ann's 1.txt": LINE }), "Ann's 1.txt");
  const pastes = [
    `${path} `,
    `"${path}"`,
    `'${path.replace("'", "'\\''")}' `,
    path.replace(/[ ']/g, '\\$&'),
    `${pathToFileURL(path)}\r`,
  ];
  expect(pastes.map(draggedPath)).toEqual(pastes.map(() => path));
  expect(['.', '..', LINE, `${path}x`, 'file://%'].filter(draggedPath)).toEqual([]);
});

test('an unsure picture opens in the editor, also where its digits clash', async () => {
  const reading = { size: 4, givens: '11..............', placed: '..2.............' };
  const error = new PuzzleError('unsure-picture', 'In doubt.', { cells: ['r1c2', 'r2c1'], reading });
  async function* batches() {
    yield [{ line: 1, error }];
  }
  const route = await routeToSource({ batches: batches(), fraction: () => undefined });
  expect(route).toMatchObject({ screen: 'editor', reading: { doubts: [1, 4], message: 'In doubt.' } });
  const { givens, entries } = route.reading.copy;
  expect([givens, entries].map(digitLine)).toEqual([reading.givens, reading.placed]);
});

test('the home screen leads to examples, pastes and files, by keys and by the mouse', async () => {
  const hostile = JSON.stringify({ size: 9, givens: LINE, label: 'second\x1b]0;owned\x07' });
  const cwd = scratchFolder({ 'many.jsonl': `${example('Mini 4x4').text}\n{"size":9}\n${hostile}\n` });
  const terminal = start({ cwd });
  const home = () => terminal.press(KEYS.escape, 'Type or paste  ');
  await terminal.waitFor('Examples');

  terminal.click('Examples');
  await terminal.waitFor('Jigsaw killer 6x6');
  terminal.click('Jigsaw killer 6x6');
  await terminal.waitFor('▸ Jigsaw killer 6x6');
  terminal.click('Jigsaw killer 6x6');
  await terminal.waitFor(STEPPER);
  await terminal.press(KEYS.escape, 'Mini 4x4');
  await home();

  terminal.paste('no puzzle here');
  await terminal.waitFor('could not be read');
  await home();
  terminal.paste(writePuzzle(grid, 'grid'));
  await terminal.waitFor(STEPPER);
  await home();
  terminal.paste(`'${join(cwd, 'many.jsonl')}' `);
  await terminal.waitFor('puzzle 1 of 3');
  await home();

  await terminal.press('oma\r', 'puzzle 1 of 3');
  await terminal.press('j', 'Line 2:');
  expect(await terminal.press('j\r', STEPPER)).toContain('second');
  expect(terminal.output).not.toContain('\x1b]0;');
});
