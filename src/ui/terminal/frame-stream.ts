import { Writable } from 'node:stream';
import { withoutZones } from './zones.ts';

const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/━/g, '='],
  [/┃/g, '#'],
  [/─/g, '-'],
  [/│/g, '|'],
  [/[┈┅╌·]/g, '.'],
  [/[┊┇╎░]/g, ':'],
  [/[═║╔╗╚╝]/g, '*'],
  [/╲/g, '\\'],
  [/╱/g, '/'],
  [/[▸►»→]/g, '>'],
  [/[◂◄«←]/g, '<'],
  [/[▲↑]/g, '^'],
  [/[▼↓]/g, 'v'],
  [/[×✓]/g, 'x'],
  [/○/g, 'o'],
  [/[●▅-█]/g, '*'],
  [/[▁-▄]/g, '.'],
  [/[“”]/g, '"'],
  [/’/g, "'"],
  [/…/g, '_'],
  [/[\u2500-\u257f]/g, '+'],
];

/** Lines and signs in ASCII, character for character. Some terminals draw them two columns wide. */
export function inAscii(text: string): string {
  return STAND_INS.reduce((changed, [pattern, standIn]) => changed.replace(pattern, standIn), text);
}

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ERASE_LINE = '\x1b[2K';

type Output = Pick<NodeJS.WriteStream, 'columns' | 'rows' | 'write'>;

/**
 * The stream that Ink writes its frames to. It passes on only the rows that changed: Ink's own updates erase every
 * line first, which flickers, and clear the scrollback when a frame fills the window.
 */
export class FrameStream extends Writable {
  /** The rows of Ink's latest frame. */
  frame: readonly string[] = [];
  private readonly output: Output;
  private shown: readonly string[] = [];
  private isAscii = false;
  private isDue = false;
  private isStopped = false;

  constructor(output: Output) {
    super({ decodeStrings: false });
    this.output = output;
  }

  get columns(): number {
    return this.output.columns || 80;
  }

  get rows(): number {
    return this.output.rows || 24;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    this.frame = frame.split('\n');
    this.sendSoon();
    done();
  }

  /** Sends every row again, when the terminal may have lost or moved what it had. */
  resend(): void {
    this.shown = [];
    this.sendSoon();
  }

  setAscii(isAscii: boolean): void {
    this.isAscii = isAscii;
    this.sendSoon();
  }

  stop(): void {
    this.isStopped = true;
  }

  /** A component that measures itself is drawn twice in a row, and only the second is worth seeing. */
  private sendSoon(): void {
    if (!this.isDue) queueMicrotask(() => this.send());
    this.isDue = true;
  }

  private send(): void {
    this.isDue = false;
    if (this.isStopped) return;
    const drawn = Array.from({ length: this.rows }, (_, y) => withoutZones(this.frame[y] ?? ''));
    const rows = this.isAscii ? drawn.map(inAscii) : drawn;
    const update = rows.map((row, y) => (row === this.shown[y] ? '' : `\x1b[${y + 1};1H${ERASE_LINE}${row}`)).join('');
    this.shown = rows;
    if (update) this.output.write(BEGIN_UPDATE + update + END_UPDATE);
  }
}
