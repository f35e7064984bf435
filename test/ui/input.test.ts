import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { appearanceOf, backgroundOf } from '../../src/ui/terminal/appearance.ts';
import { LONGEST_PASTE, listenToInput } from '../../src/ui/terminal/input.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

function said(input) {
  if (input.kind === 'key') return [input.key.name, input.key.pasted].filter(Boolean).join(' ');
  const { kind, report, button, adds, turns, at } = input;
  return [kind, report, button, adds, turns, at && `${at.x},${at.y}`].filter(Boolean).join(' ');
}

/** What is heard of some chunks. A number among them is a pause, in milliseconds. */
function heard(chunks) {
  const [stream, inputs] = [new PassThrough(), []];
  listenToInput(stream, (input) => inputs.push(said(input)));
  for (const chunk of [...chunks, 5000]) {
    if (typeof chunk === 'number') vi.advanceTimersByTime(chunk);
    else stream.emit('data', chunk);
  }
  return inputs;
}

test.each([
  ['keys in a burst', ['jjG🧩'], ['j', 'j', 'G', '🧩']],
  ['arrows and paging', ['\x1b[C\x1bOA\x1b[6~\x1b[3~'], ['right', 'up', 'pagedown', 'delete']],
  ['control characters', [' \r\x7f\x03'], ['space', 'enter', 'backspace', 'ctrl-c']],
  ['Esc twice', ['\x1b\x1b'], ['escape', 'escape']],
  ['Esc and then a key', ['j\x1b', 30, 'q'], ['j', 'escape', 'q']],
  ['Alt with a letter', ['\x1bfj'], ['j']],
  ['Alt+Right as two escapes', ['\x1b\x1b[Cj\x1b\x1b[', 100, 'Dk'], ['j', 'k']],
  ['Esc ahead of a click', ['\x1b\x1b[<2;1;1M'], ['escape', 'click right 0,0']],
  ['Alt with what opens a report', ['k\x1b]', 50, 'j\x1bP', 50, 'j\x1b_', 50, 'j'], ['k', 'j', 'j', 'j']],
  ['Shift with an arrow', ['\x1b[1;2C\x1b[a'], ['shift-right', 'shift-up']],
  ['a drag, and a click with Ctrl', ['\x1b[<32;2;3M\x1b[<16;2;3M'], ['click left drag 1,2', 'click left key 1,2']],
  ["Ghostty's Shift+Enter", ['\x1b[27;2;13~j'], ['j']],
  ['other unknown sequences', ['\x1b[13;2u\x1b[1;5C\x1b[[A\x1b[2$\x1bO2P\x1b[I\x1bP>|term 1\x1b\\\x1b[M 12j'], ['j']],
  ['a sequence in slow pieces', ['\x1b[27;', 500, '2;13~j'], ['j']],
  ['a sequence that never ends', ['\x1b[27;', 2000, '5'], ['5']],
  ['Ctrl-C inside a report', ['\x1b]1', 2000, '\x03'], ['ctrl-c']],
  ['fast digits, which are no paste', ['4..1..36..8..17.4'], [...'4..1..36..8..17.4']],
  ['a paste', ['\x1b[200~q1\r', 100, '2\x1b[20', '1~j'], ['paste q1\n2', 'j']],
  ['a paste that is never closed', ['\x1b[200~12', 2000, 'j'], ['paste 12', 'j']],
  ['a slow report', ['\x1b', 100, ']11;rgb:ff', 900, '/ff/ff\x1b', '\\n'], ['report 11;rgb:ff/ff/ff', 'n']],
  ['the mouse', ['\x1b[<0;40;12M\x1b[<0;40;12m\x1b[<2;1;1M'], ['click left 39,11', 'click right 0,0']],
  ['the wheel', ['\x1b[<64;2;3M\x1b[<65;2;3M\x1b[<66;2;3M'], ['wheel -1 1,2', 'wheel 1 1,2']],
])('reads %s', (_, chunks, expected) => {
  expect(heard(chunks)).toEqual(expected);
});

test('refuses a huge paste before it ends, and types none of it', () => {
  const start = ['\x1b[200~', '1'.repeat(LONGEST_PASTE + 100)];
  expect(heard(start)).toEqual(['longPaste']);
  expect(heard([...start, '123\x1b[201~j'])).toEqual(['longPaste', 'j']);
});

const COLOUR = { level: 2, has16m: false };

test.each([
  [{}, '', COLOUR, 'dark'],
  [{}, '11;rgb:fdfd/f6f6/e3e3', COLOUR, 'light'],
  [{ COLORFGBG: '0;15' }, '', COLOUR, 'light'],
  [{ COLORFGBG: '0;15' }, '11;rgb:00/2b/36', COLOUR, 'dark'],
  [{ NO_COLOR: '1' }, '11;rgb:ff/ff/ff', COLOUR, 'plain'],
  [{ NO_COLOR: '' }, '', COLOUR, 'dark'],
  [{}, '', false, 'plain'],
  [{ STEPDOKU_THEME: 'light' }, '11;rgb:00/00/00', false, 'light'],
])('with %j, the report %j and the support %j the scheme is %s', (env, report, colour, scheme) => {
  expect(appearanceOf(env, {}, backgroundOf(report), colour).scheme).toBe(scheme);
});
