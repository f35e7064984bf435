// Times the terminal UI by the clock, in a pseudo-terminal. A time ends when the emulator has the whole frame.
import { setTimeout } from 'node:timers/promises';
import { KEYS, TestTerminal } from '../support/terminal.ts';

export interface UiMeasure {
  readonly work: string;
  readonly medianMs: number;
  readonly worstMs: number;
  readonly targetMs: number;
}

const FIRST_FRAME_MS = 500;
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

function measureOf(work: string, times: readonly number[], targetMs: number): UiMeasure {
  if (times.length === 0) throw new Error(`Nothing was timed for "${work}".`);
  const sorted = times.toSorted((a, b) => a - b);
  const samples = sorted.length;
  return { work, medianMs: sorted[samples >> 1], worstMs: sorted[samples - 1], targetMs };
}

async function inTerminal<Result>(args: string[], use: (terminal: TestTerminal) => Promise<Result>): Promise<Result> {
  const terminal = new TestTerminal(args, WINDOW);
  try {
    return await use(terminal);
  } finally {
    await terminal.kill();
  }
}

async function timeStart(work: string, args: string[], shown: string, runs: number): Promise<UiMeasure> {
  const times: number[] = [];
  while (times.length < runs) {
    const started = performance.now();
    await inTerminal(args, async (terminal) => {
      await terminal.waitFor(shown);
      times.push(performance.now() - started);
    });
  }
  return measureOf(work, times, FIRST_FRAME_MS);
}

/** From the start of the process to its first frame. */
export async function timeFirstFrames(runs = 7): Promise<UiMeasure[]> {
  return [
    await timeStart('first frame, home screen', [], 'Examples', runs),
    await timeStart('first frame, with a puzzle', [EVERYDAY], '23 givens', runs),
  ];
}

/** Only a key changes the board: the header, the text and the log also follow the clock and the solver. */
function boardOf(screen: string): string {
  const lines = screen.split('\n').slice(1, -1);
  return lines.map((line) => line.slice(0, BOARD_COLUMNS).trimEnd()).join('\n');
}

/** Presses the keys in turn, from when the screen shows `during` and for as long as it does. Each must change the board. */
function timePresses(work: string, args: string[], during: RegExp, keys: readonly string[]): Promise<UiMeasure> {
  return inTerminal(args, async (terminal) => {
    const times: number[] = [];
    await terminal.waitFor(during);
    while (times.length < PRESSES && during.test(terminal.text)) {
      const before = boardOf(terminal.text);
      const started = performance.now();
      await terminal.press(keys[times.length % keys.length], (screen) => boardOf(screen) !== before);
      times.push(performance.now() - started);
      await setTimeout(PAUSE_MS);
    }
    return measureOf(work, times, KEY_MS);
  });
}

/** From a key to the frame that answers it. The first keys count too, while the code is cold and the rating runs. */
export async function timeKeys(): Promise<UiMeasure[]> {
  const moves = ['2', KEYS.down, KEYS.up, 'u', 'a', 'a'];
  return [
    await timePresses('a key in the stepper', [EVERYDAY], /\d steps|step \d+ of \d+ /, [KEYS.right]),
    await timePresses('a key in play', ['play', EVERYDAY], /Classic 9x9/, moves),
    await timePresses('a key during a long solve', [MONSTER, '--with', 'nested-forcing-net'], /solving/, ['m']),
  ];
}
