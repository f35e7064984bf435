// Times the terminal UI by the clock, in a pseudo-terminal. A time ends when the emulator has the whole frame.
import { setTimeout } from 'node:timers/promises';
import { BIN } from '../support/bin.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';
import { atMost, type Bench, type Row } from './measure.ts';
import { NO_SLOWER, RELEASE, releasedBin } from './release.ts';

const STARTS = 11;
const KEY_MS = 50;

/** The largest board, and so the most to draw. */
const WINDOW = { columns: 130, rows: 45 };
const BOARD_COLUMNS = 76;
/** A quick typist's gap between keys. */
const PAUSE_MS = 60;
const PRESSES = 48;

const EVERYDAY = '9...4....7..5.3.......7..........52...9.....33.12.5..4..8....46..5...9...63....1.';
/** Easter Monster, which takes nested nets some seconds. */
const MONSTER = '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1';

function medianRow(work: string, times: readonly number[], mostMs?: number): Row {
  if (times.length === 0) throw new Error(`Nothing was timed for "${work}".`);
  const sorted = times.toSorted((a, b) => a - b);
  return {
    work: `${work} (worst ${Math.round(sorted.at(-1))} ms)`,
    ...atMost(sorted[sorted.length >> 1], mostMs, 'ms'),
  };
}

async function inTerminal<Result>(
  args: string[],
  use: (terminal: TestTerminal) => Promise<Result>,
  bin = BIN,
): Promise<Result> {
  const terminal = new TestTerminal(args, { ...WINDOW, bin });
  try {
    return await use(terminal);
  } finally {
    await terminal.kill();
  }
}

/** From the start of the process until the screen shows this, in turns with the release. */
async function timeStart(work: string, args: string[], shown: RegExp): Promise<Row> {
  const builds = [BIN, releasedBin()].map((bin) => ({ bin, times: [] }));
  for (const { bin, times } of Array(STARTS).fill(builds).flat()) {
    const started = performance.now();
    const time = (terminal: TestTerminal) => terminal.waitFor(shown).then(() => performance.now() - started);
    times.push(await inTerminal(args, time, bin));
  }
  const [today, before] = builds.map(({ times }) => times.sort((a, b) => a - b)[STARTS >> 1]);
  return { work: `${work}, against ${RELEASE}`, seconds: today / 1000, ...atMost(today / before, NO_SLOWER, 'x') };
}

/** Only a key changes the board: the header, the text and the log also follow the clock and the solver. */
function boardOf(screen: string): string {
  const lines = screen.split('\n').slice(1, -1);
  return lines.map((line) => line.slice(0, BOARD_COLUMNS).trimEnd()).join('\n');
}

/**
 * From a key to the frame that answers it, for as long as the screen shows `during`. Each key must change the board.
 * `way` leads to that screen. The first keys count too, while the code is cold and the rating runs.
 */
function timePresses(work: string, args: string[], during: RegExp, keys: readonly string[], way = ''): Promise<Row> {
  return inTerminal(args, async (terminal) => {
    const times: number[] = [];
    await terminal.waitFor('Stepdoku');
    await terminal.press(way, during);
    while (times.length < PRESSES && during.test(terminal.text)) {
      const before = boardOf(terminal.text);
      const started = performance.now();
      await terminal.press(keys[times.length % keys.length], (screen) => boardOf(screen) !== before);
      times.push(performance.now() - started);
      await setTimeout(PAUSE_MS);
    }
    return medianRow(work, times, KEY_MS);
  });
}

/** Each figure is a median. */
export async function* screens(bench: Bench): AsyncGenerator<Row> {
  const killer = bench.write('killer.json', bench.lines('variants/killer.jsonl')[174]);
  const [hard] = bench.lines('puzzles/top1465.txt');
  const hasStep = /[1-9]\d*\+? steps?/;
  yield timeStart('first frame, home screen', [], /Examples/);
  yield timeStart('first frame, with a puzzle', [EVERYDAY], /23 givens/);
  yield timeStart('first frame, play a hard killer', ['play', killer], /Stepdoku/);
  yield timeStart('first step, everyday', [EVERYDAY], hasStep);
  yield timeStart('first step, Easter Monster', [MONSTER], hasStep);

  const stepping = /\d steps|step \d+ of \d+ /;
  const moves = ['2', KEYS.down, KEYS.up, 'u', 'm', 'm'];
  yield timePresses('a key in the stepper', [EVERYDAY], stepping, [KEYS.right]);
  yield timePresses('a key among chains', [hard], stepping, [...'nnnnnnnNNNNNNg']);
  yield timePresses('a key in play', ['play', EVERYDAY], /Classic 9x9/, moves);
  yield timePresses('a key while setting', [EVERYDAY], /Setting/, ['x', '9'], 'EZs');
  yield timePresses('a key during a long solve', [MONSTER, '--with', 'nested-forcing-net'], /solving/, ['m']);
}
