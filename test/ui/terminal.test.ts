import { expect, onTestFinished, test } from 'vitest';
import { LONGEST_PASTE } from '../../src/ui/terminal/input.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';

async function atHome(options = {}) {
  const terminal = new TestTerminal([], options);
  onTestFinished(() => terminal.kill());
  await terminal.waitFor('Examples');
  return terminal;
}

test('starts with DEV=true, lets unknown input pass, and is restored by SIGQUIT', async () => {
  const terminal = await atHome({ env: { DEV: 'true' } });
  // Shift+Enter in Ghostty, Alt+q, and a late answer about the background. A digit would open the typing screen.
  terminal.type('\x1b[27;2;13~\x1bq\x1b]11;rgb:1111/2222/3333\x07');
  terminal.paste('1'.repeat(LONGEST_PASTE + 1));
  expect(await terminal.waitFor('That paste is over')).toContain('Examples');
  expect(await terminal.kill('SIGQUIT')).toBe(131);
  expect(terminal.isRestored).toBe(true);
});

test('ends by SIGHUP when its window is closed, and does not abort', async () => {
  expect(await (await atHome()).close()).toBe(129);
});

test('the course outlasts a tiny window', async () => {
  const terminal = new TestTerminal(['learn'], { columns: 14 });
  onTestFinished(() => terminal.kill());
  await terminal.waitFor('This window');
  terminal.resize(80, 24);
  await terminal.waitFor('The course');
});

test('Ctrl-C asks about unsaved work, also at a prompt and in a tiny window, and a second one quits', async () => {
  const terminal = await atHome();
  await terminal.press('5S', 'Save as:');
  await terminal.press(KEYS.ctrlC, 'Throw away');
  terminal.resize(50, 10);
  await terminal.waitFor(/^Throw away/);
  terminal.type(KEYS.ctrlC);
  await terminal.exited;
  expect(terminal.isRestored).toBe(true);
});
