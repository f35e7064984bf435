import { EventEmitter } from 'node:events';
import { openSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { ReadStream } from 'node:tty';
import { onExit } from 'signal-exit';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Size } from '../frame/text.ts';
import { BACKGROUND_QUERY, type Background, backgroundOf } from './appearance.ts';
import { FrameStream } from './frame-stream.ts';
import { type Input, listenToInput } from './input.ts';

/** The alternate screen, no cursor, no wrapping at the margin, and brackets round a paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l';
/** Presses of the buttons, drags and turns of the wheel, reported as numbers. */
const MOUSE_ON = '\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l';
/** More keys than this can only be a paste in a terminal that does not mark one, and would take minutes to work off. */
const MOST_WAITING = 500;
const INTERRUPTED = 130;

/** The keyboard, also when standard input is a pipe that holds the puzzle. */
function openKeyboard(): ReadStream {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    throw new PuzzleError('no-terminal', 'There is no keyboard to read. `stepdoku solve` prints the steps instead.');
  }
}

/** What Ink takes for the keyboard, so that `useInput` and `useFocus` work. The real one stays raw whatever Ink asks. */
function keyboardForInk(): PassThrough {
  const ignore = (): void => undefined;
  return Object.assign(new PassThrough(), { isTTY: true, setRawMode: ignore, ref: ignore, unref: ignore });
}

/** Takes over the terminal, and gives it back as it was however the process ends. */
export class Terminal extends EventEmitter<{ input: []; change: []; interrupt: [] }> {
  readonly stdout: FrameStream = new FrameStream(process.stdout);
  readonly stdin: PassThrough = keyboardForInk();
  /** Input that waits its turn, oldest first. */
  readonly waiting: Input[] = [];
  size: Size = this.measure();
  /** Known once the terminal has answered. */
  background: Background | undefined;
  private readonly keyboard = openKeyboard();
  private readonly forgetExit: () => void;
  private isEntered = false;
  private hasMouse = false;

  constructor() {
    super();
    listenToInput(this.keyboard, (input) => this.receive(input));
    this.keyboard.on('error', this.hangUp).on('end', this.hangUp);
    process.stdout.on('error', this.hangUp).on('resize', this.resize);
    this.forgetExit = onExit(() => this.release());
    this.enter();
    process.stdout.write(BACKGROUND_QUERY);
  }

  /** Puts text on the clipboard, where the terminal allows it (OSC 52). */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Puts a key ahead of those that wait. */
  press(name: string): void {
    this.waiting.unshift({ kind: 'key', key: { name }, sequence: '' });
    this.emit('input');
  }

  /** While the mouse is off, the terminal uses it to select text. */
  setMouse(isOn: boolean): void {
    this.hasMouse = isOn;
    if (this.isEntered) process.stdout.write(isOn ? MOUSE_ON : MOUSE_OFF);
  }

  close(): void {
    this.release();
    this.forgetExit();
    process.stdout.off('resize', this.resize);
    this.keyboard.destroy();
    // A pipe of puzzles that never ends would keep the process alive.
    process.stdin.destroy();
  }

  private measure(): Size {
    return { columns: this.stdout.columns, rows: this.stdout.rows };
  }

  private enter(): void {
    this.keyboard.setRawMode(true);
    process.stdout.write(ENTER + (this.hasMouse ? MOUSE_ON : ''));
    this.isEntered = true;
  }

  private leave(): void {
    if (!this.isEntered) return;
    this.isEntered = false;
    process.stdout.write(MOUSE_OFF + LEAVE);
    if (!this.keyboard.destroyed) this.keyboard.setRawMode(false);
  }

  private release(): void {
    this.stdout.stop();
    this.leave();
  }

  /** Ends by the signal: on a normal exit Node resets the terminal, and aborts if that has gone. */
  private readonly hangUp = (): void => void process.emit('SIGHUP', 'SIGHUP');

  private readonly resize = (): void => {
    this.size = this.measure();
    this.stdout.resend();
    this.emit('change');
  };

  private receive(input: Input): void {
    const name = input.kind === 'key' ? input.key.name : undefined;
    if (input.kind === 'report') {
      this.background = backgroundOf(input.report) ?? this.background;
      this.emit('change');
    } else if (name === 'ctrl-c') {
      // A screen with unsaved work listens, to ask first.
      if (!this.emit('interrupt')) process.exit(INTERRUPTED);
    } else if (name === 'ctrl-l') this.stdout.resend();
    else if (name === 'ctrl-z' && process.platform !== 'win32') this.suspend();
    else this.enqueue(input);
  }

  private enqueue(input: Input): void {
    const last = this.waiting.at(-1);
    // A wheel turns faster than frames are drawn.
    if (input.kind === 'wheel' && last?.kind === 'wheel') {
      this.waiting.splice(-1, 1, { ...input, turns: input.turns + last.turns });
    } else if (this.waiting.length < MOST_WAITING) this.waiting.push(input);
    this.emit('input');
  }

  /** Raw mode keeps Ctrl-Z from the shell, so the job stops itself. The call returns when it is continued. */
  private suspend(): void {
    this.leave();
    process.kill(0, 'SIGTSTP');
    this.enter();
    this.stdout.resend();
    // A stopped job hears of no resize, and this is what makes Node measure again.
    process.kill(process.pid, 'SIGWINCH');
  }
}
