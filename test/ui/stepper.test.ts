import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { stepSvg } from '../../src/export/svg.ts';
import { readText } from '../../src/formats/read.ts';
import { writePuzzle } from '../../src/formats/write.ts';
import { postOf } from '../../src/forum/post.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { cellName, parseCell } from '../../src/grid/cell-names.ts';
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
    await terminal.press('R', 'HoDoKu scale');
    await terminal.press('R?', 'Next hard step');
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
    expect(terminal.isRestored).toBe(true);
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
    await terminal.press('\r', new RegExp(`Why ${name} is ${digitOf(placed)} +it rests on this one step`));
    expect(terminal.output).toContain('48;5;153');
  });

  test('copies and saves a piped position, and replaces a file only when told to', async () => {
    const cwd = scratchFolder({ 'position.json': 'mine' });
    const saved = () => readFileSync(join(cwd, 'position.json'), 'utf8');
    const terminal = start([], { piped: LINE, cwd, env: { NO_COLOR: '1' } });
    await terminal.waitFor(READY);
    await terminal.press(':5\ryp', 'Copied');
    expect(terminal.clipboard).toBe(writePuzzle(grids[4], 'pencilmarks'));
    await terminal.press('S\r', 'Replace it?');
    await terminal.press('n', 'Nothing was saved');
    expect(saved()).toBe('mine');
    await terminal.press('S\r', 'Replace it?');
    await terminal.press('y', 'Saved to');
    expect(readText(saved())[0].grid).toEqual(grids[4]);

    terminal.type(KEYS.ctrlC);
    await terminal.exited;
    expect(terminal.isRestored).toBe(true);
    expect(terminal.output).not.toMatch(/\[[34]8;/);
  });

  test('starts on the easiest path, explains its notation, and changes the path for a key', async () => {
    const terminal = new TestTerminal([LINE]);
    onTestFinished(() => terminal.kill());
    await terminal.press('j', /easiest path · step 1 of[\s\S]*[bB]ox \d/);
    expect(await terminal.press('?', 'row 4, column 3')).toMatch(/r4c3<>5[\s\S]*SE 4\.2/);
    await terminal.press('?T', new RegExp(`standard path · step 1 of ${steps.length}\\b`));
    expect(terminal.text).toContain(steps[0].notation);
  });

  test('searches the log, posts and draws a row, and lists the open steps of a cell', async () => {
    const cwd = scratchFolder();
    const at = indexOf('xy-chain');
    const terminal = start([LINE], { cwd });
    await terminal.waitFor(READY);
    await terminal.press('/exocet\r', /No step of this log[\s\S]*It has: .*Single/);
    expect(await terminal.press('/xy chain\r', /[1-9] steps? for “xy chain”/)).not.toContain('Single');
    await terminal.press('Y', 'copied');
    expect(terminal.clipboard).toContain(postOf(grids[at], [steps[at]]));
    await terminal.press('Yi\x15step.gif\r', 'must end in .svg or .png');
    await terminal.press('i\x15step.svg\r', 'Saved to step.svg');
    expect(readFileSync(join(cwd, 'step.svg'), 'utf8')).toBe(stepSvg(grids[at], steps[at]));

    const cell = cellName(cellOf(steps[at].eliminations[0]), 9);
    await terminal.press(`\ra\t/${cell}\r`, new RegExp(`All steps in ${cell}[\\s\\S]*XY-Chain +\\d+ `));
    await terminal.press('O', 'by progress');
    await terminal.press('/r0\r', 'is no cell');
  });

  test('slides a post whose grid is wider than the window', async () => {
    const terminal = start(['1'.padEnd(81, '.')]);
    await terminal.waitFor('more than one solution');
    await terminal.press('Y', /\| 1 .*…\n[\s\S]*rest of the grid/);
    await terminal.press(KEYS.right, /….*23456789 +\|\n/);
  });

  test('checks a pasted chain, names the link that fails, and takes a sound one', async () => {
    const at = indexOf('xy-chain');
    const [chain] = steps[at].posted;
    const terminal = start([LINE]);
    await terminal.waitFor(READY);
    terminal.paste(chain.replace(/r\dc\d$/, 'r1c1'));
    await terminal.waitFor(/This does not hold[\s\S]*[lL]ink \d+/);
    terminal.paste(chain);
    await terminal.waitFor('Enter basics first');
    const [, basics] = /after (\d+) basic steps/.exec(await terminal.press('\r', 'Every link holds'));
    await terminal.press('\r\t', `*${Number(basics) + 1} XY-Chain`);
  });

  test('follows a supposed candidate to a contradiction, and takes it back', async () => {
    const at = indexOf('xy-chain');
    const terminal = start([LINE]);
    await terminal.waitFor(READY);
    const before = await terminal.press(`:${at + 1}\r`, new RegExp(`SE \\d.*step ${at + 1} of`));
    const [, one, other, name] = /Press (\d) or (\d) to suppose it in (\w+)/.exec(
      await terminal.press('I', 'suppose it'),
    );
    const wrong = Number(one) === grids.at(-1).entries[parseCell(name, 9)] ? other : one;
    await terminal.press(wrong, 'a contradiction after');
    await terminal.press('G', `So ${name} is not ${wrong}.`);
    await terminal.press('u', before);
  });

  test('takes the mouse in the footer, the log, the board, the help and a question', async () => {
    const terminal = start([LINE]);
    const click = (text, shown, button = 0) => {
      terminal.click(text, button);
      return terminal.waitFor(shown);
    };
    await terminal.waitFor(READY);
    await click(`2 ${steps[1].name}`, 'step 2 of');
    await click('←', 'step 1 of');
    await click('┃', 'step 2 of', 65);
    await click(digitsOf(grids[1].candidates.findLast((digits) => digitsOf(digits).length > 2)).join(''), 'Why r');
    await click('Esc back', 'step 2 of');
    await click('? help', 'Copy the position');
    await click('Copy the position', 'Copy as');
    await click('l line', 'Copied');
    expect(terminal.clipboard).toBe(writePuzzle(grids[1], 'line'));
    await click('standard path', 'shortest path');
    await terminal.press('M', 'The mouse is off');
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('none');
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
    expect(terminal.isRestored).toBe(true);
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
