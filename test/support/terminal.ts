import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { BIN } from './bin.ts';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  ctrlC: '\x03',
} as const;

export interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  /** The command's file, where it is not this checkout's. */
  readonly bin?: string;
  /** Text to pipe into the command. */
  readonly piped?: string;
  /** The terminal's answer when asked for its background, such as `rgb:ffff/ffff/ffff`. */
  readonly background?: string;
}

type Expected = string | RegExp | ((text: string) => boolean);

function shows(text: string, expected: Expected): boolean {
  if (typeof expected === 'function') return expected(text);
  return typeof expected === 'string' ? text.includes(expected) : expected.test(text);
}

/** The command running in a pseudo-terminal, with an emulator that keeps what a user would see. */
export class TestTerminal {
  readonly emulator: xterm.Terminal;
  /** Resolves with the exit code as a shell gives it, once all the output is on the screen. */
  readonly exited: Promise<number>;
  /** Every byte written so far. */
  output = '';
  private readonly pty: IPty;
  private hasExited = false;

  constructor(args: readonly string[], options: TerminalOptions = {}) {
    const { columns: cols = 80, rows = 24, bin = BIN, env, cwd, piped, background } = options;
    // Extra certificates would only slow Node's start.
    const { CI, NO_COLOR, FORCE_COLOR, COLORFGBG, STEPDOKU_THEME, NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
    const command = [process.execPath, bin, ...args];
    const [file, ...rest] = piped === undefined ? command : ['sh', '-c', 'printf %s "$0" | "$@"', piped, ...command];
    // The user's own saved games, progress and settings are never read or written.
    const data = mkdtempSync(join(tmpdir(), 'stepdoku-'));
    const environment = { ...inherited, STEPDOKU_DATA_DIR: data, STEPDOKU_CONFIG_DIR: data, ...env };
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.pty = spawn(file, rest, { name: 'xterm-256color', cols, rows, cwd, env: environment });
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    this.emulator.parser.registerOscHandler(11, () => {
      if (background) this.pty.write(`\x1b]11;${background}\x07`);
      return true;
    });
    this.exited = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) => {
        this.hasExited = true;
        rmSync(data, { recursive: true, force: true });
        this.emulator.write('', () => resolve(signal ? 128 + signal : exitCode));
      });
    });
  }

  /** The screen as plain text. */
  get text(): string {
    const { active } = this.emulator.buffer;
    const lineAt = (y: number): string => active.getLine(active.viewportY + y)?.translateToString(true) ?? '';
    return Array.from({ length: this.emulator.rows }, (_, y) => lineAt(y)).join('\n');
  }

  /** Resolves with the screen as soon as it shows this, and rejects with the screen if it never does. */
  waitFor(expected: Expected, timeoutMs = 30_000): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const { text } = this;
        if (this.emulator.modes.synchronizedOutputMode || !shows(text, expected)) return;
        stop();
        resolve(text);
      };
      const listener = this.emulator.onWriteParsed(look);
      const timer = setTimeout(() => {
        stop();
        reject(new Error(`The screen never showed ${expected}:\n${this.text}`));
      }, timeoutMs);
      const stop = (): void => {
        listener.dispose();
        clearTimeout(timer);
      };
      look();
    });
  }

  type(keys: string): void {
    this.pty.write(keys);
  }

  /** Types, and then waits as `waitFor` does. */
  press(keys: string, expected: Expected): Promise<string> {
    this.type(keys);
    return this.waitFor(expected);
  }

  paste(text: string): void {
    this.type(`\x1b[200~${text.replaceAll('\n', '\r')}\x1b[201~`);
  }

  /** Clicks on the first place where the screen shows this text. Buttons 64 and 65 turn the wheel up and down. */
  click(text: string, button = 0): void {
    const lines = this.text.split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`The screen does not show ${text}:\n${this.text}`);
    const place = `${lines[y].indexOf(text) + 1};${y + 1}`;
    this.type(`\x1b[<${button};${place}M\x1b[<${button};${place}m`);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Closes the window, as a user might. */
  close(): Promise<number> {
    (this.pty as IPty & { destroy(): void }).destroy();
    return this.exited;
  }

  /** Whether the terminal is as the shell left it. */
  get isRestored(): boolean {
    const { buffer, modes } = this.emulator;
    const showsCursor = this.output.lastIndexOf('\x1b[?25h') > this.output.lastIndexOf('\x1b[?25l');
    const hasOwnModes = modes.bracketedPasteMode || !modes.wraparoundMode || modes.mouseTrackingMode !== 'none';
    return buffer.active.type === 'normal' && showsCursor && !hasOwnModes;
  }

  /** The text that was last put on the clipboard. */
  get clipboard(): string {
    const [, encoded = ''] = [...this.output.matchAll(/\]52;c;([\w+/=]+)/g)].at(-1) ?? [];
    return Buffer.from(encoded, 'base64').toString();
  }

  /** Ends the command, unless it has ended. */
  kill(signal = 'SIGKILL'): Promise<number> {
    if (!this.hasExited) this.pty.kill(signal);
    return this.exited;
  }
}
