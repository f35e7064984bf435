import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { keysShown } from '../../src/ui/frame/bindings.ts';
import { LIST_KEYS } from '../../src/ui/frame/list-keys.ts';
import { COURSE_KEYS, DRILL_KEYS, LESSON_KEYS } from '../../src/ui/learn/keys.ts';
import { scratchFolder } from '../support/command.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';

const PUZZLE = '.9......5856..4.1.7...6.2...4.1.9...............4.6.5...5.3...9.3.7..6481......2.';

function start(args: string[], folder = scratchFolder()) {
  const terminal = new TestTerminal(args, { env: { STEPDOKU_DATA_DIR: folder } });
  onTestFinished(async () => void (await terminal.kill()));
  return terminal;
}

/** Reads the digits off the screen, and gives the keys that fill the last cell of some row, column or box. */
function fullHouseKeys(screen: string) {
  const rows = screen.split('\n').filter((line) => /^ +\d ┃/.test(line));
  const cells = rows.flatMap((line) => line.slice(line.indexOf('┃')).match(/[\d·]/g) ?? []);
  const keyings = [
    (at: number) => Math.floor(at / 9),
    (at: number) => at % 9,
    (at: number) => 3 * Math.floor(at / 27) + Math.floor((at % 9) / 3),
  ];
  for (const houseOf of keyings) {
    for (const cell of cells.keys()) {
      const held = cells.filter((_, at) => houseOf(at) === houseOf(cell));
      const missing = [...'123456789'].filter((digit) => !held.includes(digit));
      if (cells[cell] !== '·' || missing.length > 1) continue;
      // The cursor starts in the middle and wraps round.
      return KEYS.down.repeat(Math.floor(cell / 9) + 5) + KEYS.right.repeat((cell % 9) + 5) + missing[0];
    }
  }
  throw new Error(`No full house:\n${screen}`);
}

test('a learner reads a lesson, passes its drills, and keeps the progress though the process is killed', async () => {
  const folder = scratchFolder();
  const terminal = start(['learn', 'full-house'], folder);
  await terminal.waitFor('The usual mistake');
  await terminal.press(KEYS.right, 'Full House applies here');
  await terminal.press('G', 'start the drills');
  for (const round of [1, 2, 3]) {
    const screen = await terminal.press(KEYS.enter, new RegExp(`drill ${round}.*Your turn`, 's'));
    await terminal.press(fullHouseKeys(screen) + KEYS.enter, 'Right!');
  }
  await terminal.waitFor('You have passed Full House');
  await terminal.press(KEYS.enter, 'A cell with only one candidate');
  await terminal.press(KEYS.escape, 'The course');
  await terminal.kill();
  await start(['learn'], folder).waitFor(/✓ Full House +●●●/);
});

test('a drill that had to be shown comes back in the review', async () => {
  const terminal = start(['learn']);
  await terminal.waitFor('The course');
  await terminal.press(`/x-wing${KEYS.enter}d`, 'Find one X-Wing');
  await terminal.press('t', 'Look at where');
  await terminal.press('s', 'The answer');
  await terminal.press(KEYS.escape, '1 technique to review');
  await terminal.press('r', /review 1 of 1.*Find one X-Wing/s);
});

test('l in the stepper opens the lesson of the step, and Esc returns', async () => {
  const terminal = start([PUZZLE]);
  await terminal.waitFor(/of \d+|\d+ steps/);
  await terminal.press(KEYS.right, 'Naked Single');
  await terminal.press('l', 'The usual mistake');
  await terminal.press(KEYS.escape, /step 1 of/);
});

test('every key is in the manual', () => {
  const manual = readFileSync(new URL('../../docs/learning.md', import.meta.url), 'utf8').replaceAll('`', '');
  const own = [...COURSE_KEYS, ...LESSON_KEYS, ...DRILL_KEYS].filter(
    (binding) => binding.does && !LIST_KEYS.includes(binding),
  );
  for (const binding of own) expect(manual).toContain(`| ${keysShown(binding)} |`);
});
