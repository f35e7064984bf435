import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writePuzzle } from '../../src/formats/write.ts';
import { digitLine } from '../../src/grid/grid.ts';
import { clashesIn } from '../../src/ui/board/clashes.ts';
import { gridOf, reduceDraft, startDraft } from '../../src/ui/home/draft.ts';
import { draggedPath } from '../../src/ui/home/paths.ts';
import { scratchFolder } from '../support/command.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';
import { example } from './examples.ts';

const { grid, grids } = example('XY-Chain');
const LINE = digitLine(grid.givens);
const STEPPER = /\d+ steps/;

function start(options = {}) {
  const terminal = new TestTerminal([], options);
  onTestFinished(() => terminal.kill());
  return terminal;
}

describe('a draft', () => {
  const eventOf = (each) => {
    if (typeof each === 'number') return { type: 'point', cell: each };
    return /^[\d.]+$/.test(each) ? { type: 'type', text: each } : { type: each };
  };
  const typed = (...events) => gridOf(events.map(eventOf).reduce(reduceDraft, startDraft()));

  test.each([
    [['5.3'], '5.3.', '....'],
    [['5.3', 'erase', 'erase', '7'], '57..', '....'],
    [['593', 'nextSize'], '5.3.', '....'],
    [['593', ...new Array(6).fill('nextSize')], '593.', '....'],
    [['53', 1, 'insert'], '5.3.', '....'],
    [['5..3', 1, 'closeUp'], '5.3.', '....'],
    [['5.3', 0, 'closeUp', 'undo'], '5.3.', '....'],
    [['5.3', 1, 'otherKind', '12'], '5.3.', '.1.2'],
    [['5.3', 1, 'otherKind', '1', 'erase'], '5.3.', '....'],
    [['5.3', 0, 'otherKind', '1'], '5.3.', '....'],
    [['5.3'.padEnd(81, '.'), '9', 'otherKind', '1'], '5.3.', '.1..'],
    [['5.3', 2, 'convert'], '5...', '..3.'],
  ])('after %j starts %s, with entries %s', (events, givens, entries) => {
    const copy = typed(...events);
    expect([copy.givens, copy.entries].map((digits) => digitLine(digits))).toEqual(
      [givens, entries].map((line) => line.padEnd(copy.givens.length, '.')),
    );
  });

  test('has clashes by the rules chosen', () => {
    expect(clashesIn(typed('4.........4')).cells).toEqual([0, 10]);
    expect(clashesIn(typed('4.........4', 'nextVariant', 'nextVariant')).cells).toEqual([]);
  });
});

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

test('a puzzle copied from paper has its slips found, and leads to a hint and to the stepper', async () => {
  const folder = scratchFolder();
  const terminal = start({ env: { STEPDOKU_DATA_DIR: folder } });
  await terminal.waitFor('Examples');
  await terminal.press('55', /!5!.*!5!.*appears twice|appears twice[\s\S]*!5!.*!5!/);
  await terminal.press(KEYS.backspace.repeat(2), '0 printed');
  const rows = LINE.match(/.{9}/g).map((row) => row.replace(/\.+$/, '') || '.');
  terminal.type(rows.slice(0, 8).join('\r'));
  await terminal.press(`\r${LINE.slice(72)}`, 'That was the last cell');

  const first = grid.givens.indexOf(0);
  const isWrong = (digit) => grid.candidates[first] & (1 << (digit - 1)) && digit !== grids.at(-1).entries[first];
  await terminal.press(`\t${[1, 2, 3, 4, 5, 6, 7, 8, 9].find(isWrong)}\r`, /!\d![\s\S]*rub them out/);
  await terminal.press('r', '0 yours');
  await terminal.press(`${grids.at(-1).entries[first]}`, '1 yours');
  expect(await terminal.press('\r', 'Hint 1 of')).not.toMatch(/\d{3}/);
  await terminal.press(KEYS.escape, (text) => !text.includes('Hint'));
  await terminal.press(KEYS.escape, '1 yours');
  await terminal.press(`${grids.at(-1).entries[grid.givens.indexOf(0, first + 1)]}\r`, 'Hint 1 of');
  await terminal.press(KEYS.escape, (text) => !text.includes('Hint'));
  await terminal.press(KEYS.escape, '2 yours');
  const saved = readdirSync(join(folder, 'games')).map((name) => readFileSync(join(folder, 'games', name), 'utf8'));
  expect(saved.map((text) => JSON.parse(text).played)).toEqual([1]);

  await terminal.press('s', STEPPER);
  await terminal.press('q', 'Throw away the');
  await terminal.press('n', (text) => !text.includes('Throw away'));
  await terminal.press(KEYS.escape, '2 yours');

  await terminal.press('q', 'Throw away the');
  await terminal.press('n', (text) => !text.includes('Throw away'));
  await terminal.press(KEYS.escape, 'Throw away the');
  await terminal.press('y', 'Examples');
});
