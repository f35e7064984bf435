import { EventEmitter } from 'node:events';
import { openSync } from 'node:fs';
import { constants } from 'node:os';
import { ReadStream } from 'node:tty';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Size } from '../frame/size.ts';
import type { Appearance } from '../theme.ts';
import { appearanceOf, BACKGROUND_QUERY } from './appearance.ts';
import { type Key, listenToKeys } from './keyboard.ts';
import { Painter } from './painter.ts';

/** The alternate screen, no cursor, no wrapping at the margin, and brackets round a paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The keyboard, also when standard input is a pipe that holds the puzzle. */
function openKeyboard(): ReadStream {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? 'CONIN$' : '/dev/tty', 'r+'));
  } catch {
    throw new PuzzleError('no-terminal', 'There is no keyboard to read. `stepdoku solve` prints the steps instead.');
  }
}

/** Takes over the terminal, and gives it back as it was however the process ends. */
export class Terminal extends EventEmitter<{ key: []; change: [] }> {
  readonly painter: Painter = new Painter(process.stdout);
  /** Keys that wait their turn, oldest first. */
  readonly keys: Key[] = [];
  size: Size = this.measure();
  appearance: Appearance = appearanceOf(process.env);
  private readonly input = openKeyboard();
  private isEntered = false;

  constructor() {
    super();
    listenToKeys(this.input, { onKey: (key) => this.receive(key), onReport: (report) => this.adapt(report) });
    this.input.on('error', this.hangUp).on('end', this.hangUp);
    process.stdout.on('resize', this.resize);
    process.on('exit', this.leave);
    for (const signal of FATAL_SIGNALS) process.on(signal, this.die);
    this.enter();
    if (this.appearance.scheme !== 'plain') process.stdout.write(BACKGROUND_QUERY);
  }

  /** Puts text on the clipboard, where the terminal allows it (OSC 52). */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  close(): void {
    this.painter.stop();
    this.leave();
    process.stdout.off('resize', this.resize);
    process.off('exit', this.leave);
    for (const signal of FATAL_SIGNALS) process.off(signal, this.die);
    this.input.destroy();
    // A pipe of puzzles that never ends would keep the process alive.
    process.stdin.destroy();
  }

  private measure(): Size {
    return { columns: this.painter.columns, rows: this.painter.rows };
  }

  private enter(): void {
    this.input.setRawMode(true);
    process.stdout.write(ENTER);
    this.isEntered = true;
  }

  private readonly leave = (): void => {
    if (!this.isEntered) return;
    this.isEntered = false;
    process.stdout.write(LEAVE);
    if (!this.input.destroyed) this.input.setRawMode(false);
  };

  private readonly die = (signal: NodeJS.Signals): void => process.exit(128 + constants.signals[signal]);

  private readonly hangUp = (): void => this.die('SIGHUP');

  private readonly resize = (): void => {
    this.size = this.measure();
    this.painter.repaint();
    this.emit('change');
  };

  private adapt(report: string): void {
    this.appearance = appearanceOf(process.env, report);
    this.emit('change');
  }

  private receive(key: Key): void {
    if (key.name === 'ctrl-c') this.die('SIGINT');
    else if (key.name === 'ctrl-l') this.painter.repaint();
    else if (key.name === 'ctrl-z' && process.platform !== 'win32') this.suspend();
    else {
      this.keys.push(key);
      this.emit('key');
    }
  }

  /** Raw mode keeps Ctrl-Z from the shell, so the job stops itself. The call returns when it is continued. */
  private suspend(): void {
    this.leave();
    process.kill(0, 'SIGTSTP');
    this.enter();
    this.painter.repaint();
  }
}
