import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cellName } from '../../src/grid/cell-names.ts';
import { toStoredGame } from '../../src/learn/game/stored.ts';
import { keysShown } from '../../src/ui/frame/keys.ts';
import { LIST_KEYS } from '../../src/ui/frame/list.tsx';
import { PUZZLE_KEYS } from '../../src/ui/learn/chapter-puzzle.tsx';
import { COURSE_KEYS } from '../../src/ui/learn/course.tsx';
import { DRILL_KEYS } from '../../src/ui/learn/drill.tsx';
import { answerOf, drillAfter, NEW_DRILL } from '../../src/ui/learn/drill-state.ts';
import { GLOSSARY_KEYS } from '../../src/ui/learn/glossary.tsx';
import { LESSON_KEYS } from '../../src/ui/learn/lesson.tsx';
import { gameOf } from '../learn/game/games.ts';
import { entered, found, hinted, openCells } from '../learn/played.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';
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
  await terminal.waitFor(/┏.*Here: /s);
  await terminal.press(KEYS.right, 'How to spot it');
  await terminal.press('G', 'start the drills');
  for (const round of [1, 2, 3]) {
    const screen = await terminal.press(KEYS.enter, new RegExp(`drill ${round}.*Your turn`, 's'));
    await terminal.press(fullHouseKeys(screen) + KEYS.enter, 'Right!');
  }
  await terminal.waitFor('You have passed Full House');
  await terminal.press(KEYS.enter, 'A digit fits in only');
  await terminal.press(KEYS.escape, 'The course');
  await terminal.kill();
  await start(['learn'], folder).waitFor(/✓ Full House +●●●/);
});

test('a drill that had to be shown comes back in the review', async () => {
  const terminal = start(['learn']);
  await terminal.waitFor('The course');
  await terminal.press(`/x-wing${KEYS.enter}d`, 'Find where X-Wing');
  await terminal.press('t', 'Look at where');
  await terminal.press('s', 'The answer');
  await terminal.press(KEYS.escape, '1 technique to review');
  await terminal.press('r', /review 1 of 1.*Find where X-Wing/s);
  await terminal.press('s', 'The answer');
  await terminal.press(KEYS.enter, /Your score: 0 of 1.*X-Wing +○○○ +shown +review due now/s);
});

test('a mixed drill names no technique until a hint does', async () => {
  const terminal = start(['learn']);
  await terminal.waitFor('The course');
  expect(await terminal.press('m', 'Find any step')).not.toMatch(/Single|Full House/);
  await terminal.press('t', /Try (\w+ Single|Full House)/);
});

test("a solved game is kept and reviewed, its hint falls due, and one key starts today's practice", async () => {
  const folder = scratchFolder();
  const [cell] = openCells(gameOf());
  let game = hinted(entered(entered(gameOf(), cell, 8), cell));
  while (openCells(game).length > 1) game = found(game);
  const [cursor] = openCells(game);
  mkdirSync(join(folder, 'games'));
  writeFileSync(join(folder, 'games', 'a.json'), JSON.stringify({ version: 2, ...toStoredGame({ ...game, cursor }) }));
  const terminal = start([], folder);
  await terminal.waitFor('your game');
  await terminal.press('r', 'Still to place');
  await terminal.press(String(game.solution[cursor]), 'reviews your moves');
  await terminal.press('R', /key moment 1 of 3.*A mistake: 8 in r1c2/s);
  await terminal.press(KEYS.enter, 'Find any step');
  await terminal.press(KEYS.escape, 'key moment 1');
  await terminal.press('G', /1 with a hint.*1\s+wrong/s);
  await terminal.press(KEYS.escape, 'Your time');
  expect(await terminal.press(KEYS.escape, '1 review due')).not.toContain('Resume');
  await terminal.press('v', 'Solved in');
  await terminal.press(KEYS.enter, 'key moment 1');
  await terminal.press(KEYS.escape, 'Solved in');
  await terminal.press('xy', 'New game');
  expect(readdirSync(join(folder, 'games'))).toEqual([]);
  await terminal.press(KEYS.escape, '1 review due');
  await terminal.press('d', /review 1 of 1.*Your turn/s);
  await terminal.press('s', 'The answer');
  await terminal.press(KEYS.enter, 'Your score');
  await terminal.press(KEYS.enter, `Practice: ${game.hints[0].name}`);
  const records = stepdoku(['learn', '--progress', '--json'], { env: { STEPDOKU_DATA_DIR: folder } }).records();
  expect(records.filter(({ due }) => due)).toMatchObject([{ id: game.hints[0].technique, drills: 1, games: 1 }]);
  expect(Math.max(...records.map(({ games }) => games))).toBe(1);
  expect(records.filter(({ dots }) => dots === 1).length).toBeGreaterThan(0);
});

test('quitting as a game ends loses no credit', async () => {
  const folder = scratchFolder();
  const solution = gameOf().solution.join('');
  const terminal = start(['play', `.${solution.slice(1)}`], folder);
  await terminal.waitFor('Still to place');
  terminal.type(`${solution[0]}q`);
  expect(await terminal.exited).toBe(0);
  const [record] = stepdoku(['learn', '--progress', '--json'], { env: { STEPDOKU_DATA_DIR: folder } }).records();
  expect(record).toMatchObject({ id: 'full-house', dots: 1, due: false, games: 1 });
});

test('l in the stepper opens the lesson of the step, and Esc returns', async () => {
  const terminal = start([PUZZLE]);
  await terminal.waitFor(/of \d+|\d+ steps/);
  await terminal.press(KEYS.right, /\w+ Single/);
  await terminal.press('L', 'Here: ');
  await terminal.press(KEYS.escape, /step 1 of/);
});

test('the mouse opens a chapter, a lesson and a word of the glossary', async () => {
  const terminal = start(['learn']);
  await terminal.waitFor('First steps: 0 of 8');
  terminal.click('3. Fish');
  await terminal.waitFor('Fish: 0 of 4');
  terminal.click('Swordfish');
  await terminal.waitFor('In three rows');
  terminal.click('Swordfish  ');
  await terminal.waitFor('page 1 of');
  await terminal.press(`W/subset${KEYS.enter}`, /─ subset ─/);
  await terminal.press(KEYS.enter, /Naked Pair.*page 1 of/s);
});

test('a large window opens more chapters, and draws the selected lesson', async () => {
  const terminal = start(['learn']);
  await terminal.waitFor('First steps: 0 of 8');
  expect(terminal.text).not.toMatch(/X-Wing|┏/);
  terminal.resize(140, 48);
  await terminal.waitFor(/┏[\s\S]*X-Wing/);
  await terminal.press('jjj', /─ Hidden Single ─[\s\S]*×/);
});

test("solving a chapter's puzzle counts in its progress, and leads on to the next chapter", async () => {
  const folder = scratchFolder();
  const first = start(['learn', 'singles-puzzle'], folder);
  await first.waitFor('play it');
  await first.press(KEYS.enter, 'Still to place');
  await first.press('t', 'Hint 1 of');
  await first.kill();
  const [name] = readdirSync(join(folder, 'games'));
  const saved = JSON.parse(readFileSync(join(folder, 'games', name), 'utf8'));
  const [last, ...open] = [...saved.puzzle.givens].flatMap((given, cell) => (given === '.' ? cell : []));
  const moves = open.map((cell) => ({ [cellName(cell, 9)]: { digit: saved.solution[cell] } }));
  writeFileSync(
    join(folder, 'games', name),
    JSON.stringify({ ...saved, moves, played: moves.length, tip: moves.length }),
  );

  const second = start(['learn', 'singles-puzzle'], folder);
  await second.waitFor('You have begun this one');
  await second.press(KEYS.enter, 'Still to place');
  await second.press(saved.solution[last], /That ends the chapter.*next chapter/s);
  await second.press(KEYS.enter, /Snyder.*page 1 of/);
  await second.press(KEYS.escape, /First steps: 1 of 8.*✓ A whole puzzle/s);
});

test('in a drill a key goes through its marks, and a cell keeps one placed digit', () => {
  const press = (...items) =>
    items.reduce(
      (state, item) => drillAfter(state, { type: 'mark', items: [item], turns: ['placed', 'removed'] }),
      NEW_DRILL,
    );
  expect([press(0), press(0, 0), press(0, 0, 0), press(0, 0, 1, 2, 9)].map(answerOf)).toEqual([
    { placements: [0], eliminations: [] },
    { placements: [], eliminations: [0] },
    { placements: [], eliminations: [] },
    { placements: [2, 9], eliminations: [0] },
  ]);
});

test('every key is in the manual', () => {
  const manual = readFileSync(new URL('../../docs/learning.md', import.meta.url), 'utf8').replaceAll('`', '');
  const own = [...COURSE_KEYS, ...LESSON_KEYS, ...DRILL_KEYS, ...GLOSSARY_KEYS, ...PUZZLE_KEYS].filter(
    (binding) => binding.does && !binding.means && !LIST_KEYS.includes(binding),
  );
  for (const binding of own) expect(manual).toContain(`| ${keysShown(binding)} |`);
});
