import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import sample from '../../fixtures/stored/game-v1.json' with { type: 'json' };
import { digitLine } from '../../src/grid/grid.ts';
import { gameOf } from '../learn/game/games.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';
import { MANY_SOLUTIONS, NO_SOLUTION, PUZZLES } from '../support/puzzles.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';

function start(args, folder = scratchFolder()) {
  const terminal = new TestTerminal(args, { env: { STEPDOKU_DATA_DIR: folder } });
  onTestFinished(() => terminal.kill());
  return terminal;
}

function folderWith(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'games'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'games', name), text);
  return folder;
}

const namesIn = (folder) => readdirSync(join(folder, 'games'));
const gamesIn = (folder) =>
  namesIn(folder).map((name) => JSON.parse(readFileSync(join(folder, 'games', name), 'utf8')));
const entriesOf = ({ moves }) =>
  moves
    .flatMap(Object.entries)
    .map(([name, { digit }]) => `${name}=${digit}`)
    .join(' ');

describe('a game', () => {
  test('goes from a mistake through a hint and the stepper to the end and a lesson', async () => {
    const folder = scratchFolder();
    const terminal = start(['play', `..${digitLine(gameOf().solution).slice(2)}`], folder);
    await terminal.waitFor('r1c1');
    await terminal.press('5', /!5.*\n[\s\S]*This 5 clashes: \w+ \d already has one/);
    await terminal.press('t', 'The 5 in r1c1 is wrong.');
    await terminal.press('bt', /Full House\. \w+[\s\S]*This step places a digit/);
    await terminal.press('t', 'Look at');
    await terminal.press('t', 'apply it');
    await terminal.press('\rs', '1 step, and nothing but singles');
    await terminal.press(KEYS.escape, 'Still to place');
    await terminal.press('t', 'Hint 1 of 3');
    const end = await terminal.press('\r\r\r', /Expected +\w+ \d+/);
    expect(end).toMatch(/Your time +0:\d\d[\s\S]*Full House +2 hints/);
    expect(namesIn(folder)).toEqual([expect.stringMatching(/^solved-/)]);
    expect(await terminal.press('\r', /Stepdoku.*Full House/)).not.toContain('Your time');
  });

  test('checks a chain that is drawn or pasted, tells no more, and returns to a bookmark', async () => {
    const folder = scratchFolder();
    const terminal = start(
      ['play', '..1..8..5......9.....61..4........9..7.28....43..5.2.62.6.....88...4..2.......7..'],
      folder,
    );
    await terminal.waitFor('r1c1');
    await terminal.press('Fm"jh=1h=1-8jjjj=8-7kkl=7V', /b:13678 a:1237[\s\S]*the chain removes 2 candidates/);
    await terminal.press('\r', 'apply it');
    await terminal.press('\r', / 123 [\s\S]* 347 /);
    await terminal.press("'", /1237[\s\S]*position of the bookmark/);
    terminal.paste('(3)r1c1 = (3)r1c4 - (3)r2c5 = (3)r4c5');
    expect(await terminal.waitFor(/does not hold[\s\S]*Link 1/)).not.toContain('basic');
    await terminal.press('f5hhh\x1b[1;2DA', '2 cells');
    terminal.type('q');
    await terminal.exited;
    const [{ hints, timeline, moves }] = gamesIn(folder);
    expect([hints, timeline.at(-2).by, timeline.at(-1).after]).toEqual([[], 'chain', 1]);
    expect(timeline.at(-1).milliseconds).toBeGreaterThan(timeline[0].milliseconds);
    expect(Object.values(moves.at(-1))).toMatchObject([{ colours: { 5: 'a' } }]);
  });

  test('says why a digit is wrong for one key, and selects by dragging', async () => {
    const terminal = start(['play', PUZZLES.singles]);
    await terminal.waitFor('r1c2');
    await terminal.press('8w', 'Why r1c2 is not 8');
    await terminal.press(KEYS.escape, 'Still to place');
    await terminal.press('\x1b[<0;26;3M\x1b[<32;26;4M\x1b[<32;18;4M\x1b[<0;18;4mo6', /'6 .*\n.*'6 [\s\S]*3 cells/);
  });

  test('takes the mouse: a digit of the keypad, a key of the footer, the pen', async () => {
    const terminal = start(['play', PUZZLES.singles]);
    await terminal.waitFor('Still to place');
    terminal.click('8(');
    await terminal.waitFor('8(6)');
    terminal.click('t hint');
    await terminal.waitFor('The 8 in r1c2 is wrong.');
    terminal.click('Enter mend');
    await terminal.waitFor('8(7)');
    terminal.click(' pen ');
    await terminal.waitFor('write a mark');
  });

  test('is made to order, and hides its board and stops its clock in a pause', async () => {
    const terminal = start(['play']);
    await terminal.waitFor('New game');
    await terminal.press(`${KEYS.right}zzz\r`, /Easy · Killer 6x6[\s\S]*Cage \d+: \d/);
    const [paused] = (await terminal.press('p', 'Paused at')).match(/\d:\d\d/);
    expect(terminal.text).not.toContain('┃');
    await setTimeout(1100);
    expect(await terminal.press('p', 'Cage')).toContain(paused);
  });

  test('starts from the position in the stepper', async () => {
    const terminal = start([PUZZLES.singles]);
    await terminal.waitFor('steps,');
    await terminal.press('jjP', 'Still to place');
    await terminal.press(KEYS.escape, 'step 2 of');
  });

  test('is refused with no terminal, and with many solutions', async () => {
    const { status, stderr } = stepdoku(['play', PUZZLES.singles], { env: { STEPDOKU_DATA_DIR: scratchFolder() } });
    expect([status, stderr]).toEqual([2, expect.stringContaining('play needs a terminal')]);
    const terminal = start(['play', MANY_SOLUTIONS]);
    expect([await terminal.exited, terminal.text]).toEqual([1, expect.stringContaining('more than one solution')]);
  });

  test('with no solution names the givens to check', async () => {
    const terminal = start(['play', NO_SOLUTION]);
    expect([await terminal.exited, terminal.text]).toEqual([1, expect.stringContaining('r1c2')]);
  });
});

test('each wait shows that it goes on, and can be left', async () => {
  // A plug-in that never finishes loading on a worker holds up every job.
  const stalled = `import { isMainThread } from 'node:worker_threads';
    if (!isMainThread) await new Promise(() => setInterval(() => {}, 1000));
    export default { id: 'stalled', name: 'Stalled', level: 'easy', score: 1, *find() {} };`;
  const plugin = join(scratchFolder({ 'stalled.mjs': stalled }), 'stalled.mjs');
  const terminal = start(['play', PUZZLES.singles, '--plugin', plugin]);
  await terminal.waitFor('Still to place');
  await terminal.press('t', 'Thinking');
  await terminal.press(KEYS.escape, (text) => !text.includes('Thinking'));
  await terminal.press('sP', /just one solution \d+ s/);
  await terminal.press(KEYS.escape, 'solving');
});

describe('nothing is lost', () => {
  test('by a kill: the home screen resumes the game, and undo still works', async () => {
    const folder = scratchFolder();
    const first = start(['play', PUZZLES.singles], folder);
    await first.waitFor('r1c2');
    await first.press('5l7l', '─ r1c4');
    await first.kill('SIGKILL');
    const second = start([], folder);
    await second.waitFor(/Resume +your game: 2 of/);
    await second.press('r', /3 +[│ ] +5 +▸ +7 +◂/);
    await second.press('uu', /3 +▸ +· +◂ +·/);
    await second.kill('SIGKILL');
    expect(gamesIn(folder).map((game) => [entriesOf(game), game.played])).toEqual([['r1c2=5 r1c3=7', 0]]);
  });

  test('by two copies, even when one resumes the game that the other is playing', async () => {
    const folder = scratchFolder();
    const first = start(['play', PUZZLES.singles], folder);
    await first.waitFor('r1c2');
    await first.press('5l', '─ r1c3');
    const second = start(['play'], folder);
    await second.waitFor('1 of ');
    await first.press('7jhh', '─ r2c1');
    await second.press('\rll9l', '─ r1c6');
    await first.press('1l', '─ r2c2');
    for (const terminal of [first, second]) terminal.type('q');
    await Promise.all([first.exited, second.exited]);
    expect(gamesIn(folder).map(entriesOf).sort()).toEqual(['r1c2=5 r1c3=7 r1c5=9', 'r1c2=5 r1c3=7 r2c1=1']);
  });

  test('of a damaged or a newer file, and the others still open', async () => {
    const newer = JSON.stringify({ ...sample, version: 3 });
    const folder = folderWith({
      'cut.json': '{"version":1,"puz',
      'newer.json': newer,
      'v1.json': JSON.stringify(sample),
    });
    const terminal = start(['play'], folder);
    expect(await terminal.waitFor('is damaged')).toMatch(/\.damaged[\s\S]*from a newer Stepdoku[\s\S]*newer\.json/);
    await terminal.press(KEYS.escape, '2 of 16 filled in 1:23');
    await terminal.press('\r', /A small killer.*1:2\d/);
    const texts = namesIn(folder).map((name) => readFileSync(join(folder, 'games', name), 'utf8'));
    expect(texts).toEqual(expect.arrayContaining(['{"version":1,"puz', newer]));
  });

  test('in silence: a game that cannot be deleted says so', async () => {
    const folder = folderWith({ 'a.json': JSON.stringify(sample), 'b.json': JSON.stringify(sample) });
    const terminal = start(['play'], folder);
    await terminal.waitFor('Resume a game');
    // Even root cannot delete a folder as if it were a file.
    for (const name of namesIn(folder)) {
      rmSync(join(folder, 'games', name));
      mkdirSync(join(folder, 'games', name));
    }
    await terminal.press('xy', 'A saved game could not be deleted');
  });

  test('for as long as the program runs, where the folder cannot be written', async () => {
    const terminal = start(['play', PUZZLES.singles], join(scratchFolder({ file: '' }), 'file'));
    await terminal.waitFor('r1c2');
    await terminal.press('5', /not saved[\s\S]*Nothing can be saved/);
    await terminal.press(KEYS.escape, /^(?![\s\S]*Nothing can)/);
    expect(await terminal.press('l7l', '─ r1c4')).not.toContain('Nothing can');
    await terminal.press(KEYS.escape, /your game: 2 of/);
    await terminal.press('r\r', /5 +7/);
  });
});
