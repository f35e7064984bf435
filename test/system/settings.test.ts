import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CATALOGUE } from '../../src/catalogue.ts';
import { orderedBy } from '../../src/system/pipeline-spec.ts';
import { readConfig, saveChange } from '../../src/system/settings-file.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';
import { TestTerminal } from '../support/terminal.ts';

const PUZZLE = '.9......5856..4.1.7...6.2...4.1.9...............4.6.5...5.3...9.3.7..6481......2.';
const fileOf = (text) => join(scratchFolder({ 'settings.json': text }), 'settings.json');

describe('a file of settings', () => {
  const settings = { path: 'shortest', theme: 'light', mouse: false, ascii: true, techniques: { off: ['fish'] } };
  const text = JSON.stringify({ version: 1, ...settings }, undefined, 2);

  test('reads back as it was written, into a folder that is not there yet', async () => {
    const file = join(scratchFolder(), 'new', 'settings.json');
    expect(await saveChange(file, {}, settings)).toBeUndefined();
    expect(await readConfig(file)).toEqual({ file, settings });
  });

  test('keeps what another copy has changed meanwhile, and every file beside it', async () => {
    const start = { techniques: { off: ['x-wing', 'w-wing'] } };
    const file = fileOf(JSON.stringify({ version: 1, ...start }));
    writeFileSync(`${file}.20261230`, 'mine');
    utimesSync(`${file}.20261230`, 0, 0);
    await Promise.all([
      saveChange(file, start, { theme: 'light' }),
      saveChange(file, start, { techniques: { off: ['x-wing', 'w-wing', 'aic'] } }),
      saveChange(file, start, { techniques: { on: ['mutant-fish'], off: ['w-wing'] } }),
    ]);
    const techniques = { on: ['mutant-fish'], off: ['w-wing', 'aic'] };
    expect((await readConfig(file)).settings).toEqual({ theme: 'light', techniques });
    expect(readFileSync(`${file}.20261230`, 'utf8')).toBe('mine');
  });

  test('is left alone once a newer release has written it', async () => {
    const file = fileOf('{"version": 2}');
    expect(await saveChange(file, {}, { mouse: false })).toMatch(/newer/);
    expect(readFileSync(file, 'utf8')).toBe('{"version": 2}');
  });

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('reads with %s', async (_, saved) => {
    expect((await readConfig(fileOf(saved))).settings).toEqual(settings);
  });

  test.each([
    ['{\n"version": 1\n"mouse": true}', /line 3/i],
    ['', /empty/],
    ['[]', /version|object/],
    ['{}', /"version" is missing/],
    ['{"version": 2, "sound": true}', /"version" is that of a newer Stepdoku/],
    ['{"version": 1, "mouse": "no"}', /"mouse" must be true or false/],
    ['{"version": 1, "path": "best"}', /"path" must be standard, easiest or shortest/],
    ['{"version": 1, "colour": 1}', /"colour" is no setting/],
    ['{"version": 1, "techniques": {"off": ["fish", "x-wnig"]}}', /Item 2 of "techniques.off".*x-wing/],
    [' '.repeat(100_001), /over 100 kB/],
  ])('names the place of fault %#', async (saved, message) => {
    expect(await readConfig(fileOf(saved))).toMatchObject({ settings: {}, fault: expect.stringMatching(message) });
  });
});

test('a technique that an order does not name stays behind the one that it follows', () => {
  const [a, b, c, d] = CATALOGUE;
  expect(orderedBy({ order: [c.id, a.id] }, [a, b, c, d])).toEqual([c, d, a, b]);
});

test('a command takes settings only from --config, and its flags come first', () => {
  const file = fileOf('{"version": 1, "path": "easiest", "techniques": {"off": ["naked-single"]}}');
  const env = { STEPDOKU_CONFIG_DIR: join(file, '..') };
  const solved = (...flags) => {
    const [{ path, steps }] = stepdoku(['solve', PUZZLE, '--json', ...flags], { env }).records();
    return [path, steps.some(({ technique }) => technique === 'naked-single')];
  };
  expect(solved()).toEqual(['standard', true]);
  expect(solved('--config', file)).toEqual(['easiest', false]);
  expect(solved('--config', file, '--path', 'standard', '--with', 'naked-single')).toEqual(['standard', true]);
  const { status, stderr } = stepdoku(['solve', PUZZLE, '--config', `${file}x`]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('There is no such file.')]);
});

describe('on screen', () => {
  function start(file) {
    const terminal = new TestTerminal([PUZZLE], { env: { STEPDOKU_CONFIG_DIR: join(file, '..') } });
    onTestFinished(() => terminal.kill());
    return terminal;
  }

  test('settings govern the stepper, and each change holds at once and is kept', async () => {
    const file = fileOf('{"version": 1, "path": "standard"}');
    const terminal = start(file);
    await terminal.press('j', /standard path[\s\S]*─ Naked Single/);
    await terminal.press(',', '[x] Naked Single');
    terminal.click('[x] Naked Single');
    await terminal.waitFor('[ ] Naked Single');
    terminal.click('box lines');
    await terminal.waitFor('ASCII');
    expect(await terminal.press(',', /standard path[\s\S]*- Hidden Single/)).toMatch(/^[\n -~]+$/);
    const kept = { version: 1, path: 'standard', ascii: true, techniques: { off: ['naked-single'] } };
    await vi.waitFor(() => expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(kept));
  });

  test('a bad file is named, and is not written over', async () => {
    const file = fileOf('{"version": 1, "mouse": 0}');
    const terminal = start(file);
    await terminal.waitFor('"mouse"');
    await terminal.press('\r,\r', 'Not saved');
    expect(readFileSync(file, 'utf8')).toBe('{"version": 1, "mouse": 0}');
  });
});
