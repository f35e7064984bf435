import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { writePuzzle } from '../../src/formats/write.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { cellName } from '../../src/grid/cell-names.ts';
import { digitsOf } from '../../src/grid/digits.ts';
import { createGrid, digitLine } from '../../src/grid/grid.ts';
import { scratchFolder } from '../support/command.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';
import { example } from './examples.ts';

const { grid, grids, steps, indexOf } = example('XY-Chain');
const LINE = digitLine(grid.givens);
const READY = `${steps.length} steps,`;

function start(args, options = {}) {
  const terminal = new TestTerminal([...args, '--path', 'standard'], options);
  onTestFinished(() => terminal.kill());
  return terminal;
}

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

describe('the stepper', () => {
  test('steps, walks a chain, reports and follows a resize, with no clearing of the screen', async () => {
    const terminal = start([LINE], { env: { CI: 'true' } });
    const chain = indexOf('xy-chain');
    await terminal.waitFor(READY);
    expect(await terminal.press(`jj${KEYS.right}k`, 'step 2 of')).toContain(steps[1].notation);
    await terminal.press(':999\r', 'There is no step 999');
    await terminal.press(`:${chain + 1}\r`, steps[chain].title);
    await terminal.press('cj', /link 2 of[\s\S]*1\. Suppose/);
    await terminal.press('G', 'Remove');
    await terminal.press(KEYS.escape, /Unfair [\d,]+ · SE \d/);
    await terminal.press('r', 'HoDoKu scale');
    await terminal.press('r?', 'Next hard step');
    const before = await terminal.press('?', `step ${chain + 1} of`);

    terminal.resize(130, 42);
    await terminal.waitFor('┠───────┼───────┼───────╂');
    terminal.resize(50, 12);
    await terminal.waitFor('too small');
    terminal.resize(80, 24);
    await terminal.waitFor(before);
    await terminal.press('G', 'Solved');
    await terminal.press(' ', /playing .*step 1 of/);

    terminal.type('q');
    expect(await terminal.exited).toBe(0);
    expectRestored(terminal);
    expect(terminal.output).not.toMatch(/\[[23]J/);
  });

  test('takes another step, undoes it, and says why', async () => {
    const terminal = start([LINE], { columns: 120, rows: 35, background: 'rgb:ffff/ffff/ffff' });
    await terminal.waitFor(READY);
    await terminal.press('a', /steps, by effort[\s\S]*Hidden Single/);
    await terminal.press('\r', /\*1 Hidden Single[\s\S]* 9 \w/);
    expect(await terminal.press('u', READY)).not.toContain('*1');
    const [placed] = steps[0].placements;
    const name = cellName(cellOf(placed), 9);
    await terminal.press('w', `Why ${name}?`);
    await terminal.press('\r', new RegExp(`Why ${name} is ${digitOf(placed)} +step 1 of the 1 `));
    expect(terminal.output).toContain('48;5;153');
  });

  test('copies and saves a piped position, and replaces a file only when told to', async () => {
    const cwd = scratchFolder({ 'position.json': 'mine' });
    const saved = () => readFileSync(join(cwd, 'position.json'), 'utf8');
    const terminal = start([], { piped: LINE, cwd, env: { NO_COLOR: '1' } });
    await terminal.waitFor(READY);
    await terminal.press(':5\ryp', 'Copied');
    const [, copied] = /\]52;c;([\w+/=]+)/.exec(terminal.output);
    expect(Buffer.from(copied, 'base64').toString()).toBe(writePuzzle(grids[4], 'pencilmarks'));
    await terminal.press('s\r', 'Replace it?');
    await terminal.press('n', 'Nothing was saved');
    expect(saved()).toBe('mine');
    await terminal.press('s\r', 'Replace it?');
    await terminal.press('y', 'Saved to');
    expect(readText(saved())[0].grid).toEqual(grids[4]);

    terminal.type(KEYS.ctrlC);
    await terminal.exited;
    expectRestored(terminal);
    expect(terminal.output).not.toMatch(/\[[34]8;/);
  });

  test('names a wrong entry first, and goes on without it', async () => {
    const { entries } = grids.at(-1);
    const cell = grid.givens.indexOf(0);
    const wrong = digitsOf(grid.candidates[cell]).find((digit) => digit !== entries[cell]);
    const position = createGrid({ rules: grid.rules, givens: grid.givens, entries: grid.entries.with(cell, wrong) });
    const terminal = start([writePuzzle(position, 'json')]);
    expect(await terminal.waitFor(`entered at ${cellName(cell, 9)} is wrong`)).toContain(`!${wrong}`);
    await terminal.press('\r', READY);
    expect(await terminal.kill('SIGTERM')).toBe(143);
    expectRestored(terminal);
  });

  test('answers keys while a search never ends', async () => {
    const endless = `export default { id: 'endless', name: 'Endless', level: 'easy', score: 1, find() { for (;;); } };`;
    const cwd = scratchFolder({ 'endless.mjs': endless });
    const terminal = start([LINE, '--plugin', 'endless.mjs', '--techniques', 'hidden-single,endless'], { cwd });
    await terminal.waitFor(/solving .* [1-9]\d*\+ steps/);
    await terminal.press('j', /solving .*step 1 of/);
    terminal.type('q');
    expect(await terminal.exited).toBe(0);
  });

  test.each([
    ['no solution', '12345678.........9'.padEnd(81, '.')],
    ['more than one solution', '1'.padEnd(81, '.')],
  ])('ends with code 1 for a puzzle with %s', async (fault, puzzle) => {
    const terminal = start([puzzle]);
    await terminal.waitFor(fault);
    terminal.type('q');
    expect(await terminal.exited).toBe(1);
  });

  test('leaves the screen alone when there is no puzzle to show', async () => {
    const terminal = start([LINE.slice(1)]);
    expect(await terminal.exited).toBe(1);
    await vi.waitFor(() => expect(terminal.text).toContain('80'));
    expect(terminal.output).not.toContain('?1049h');
  });
});

test('keeps the header within the window for a label of wide characters and emoji', async () => {
  const terminal = start([`${LINE} ${'数独🧩'.repeat(20)}`]);
  await terminal.waitFor(READY);
  expect(terminal.text.split('\n')[0]).toMatch(/数独.*….*\d+ steps/);
});
