import { Writable } from 'node:stream';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ERASE_LINE = '\x1b[2K';

/**
 * The stream that Ink writes whole frames to. It sends the terminal only the lines that changed, each to its own row.
 * Ink's own updates erase every line first, which flickers, and clear the scrollback when a frame fills the window.
 */
export class Painter extends Writable {
  private readonly output: NodeJS.WriteStream;
  private frame: readonly string[] = [];
  private painted: readonly string[] | undefined;
  private isStopped = false;

  constructor(output: NodeJS.WriteStream) {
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
    if (frame !== '') {
      this.frame = frame.split('\n');
      this.paint();
    }
    done();
  }

  /** Paints every row again, when the terminal may have lost or moved what it had. */
  repaint(): void {
    this.painted = undefined;
    this.paint();
  }

  stop(): void {
    this.isStopped = true;
  }

  private paint(): void {
    if (this.isStopped) return;
    let update = '';
    for (let row = 0; row < this.rows; row++) {
      const line = this.frame[row] ?? '';
      if (!this.painted || line !== (this.painted[row] ?? '')) update += `\x1b[${row + 1};1H${ERASE_LINE}${line}`;
    }
    this.painted = this.frame;
    if (update) this.output.write(BEGIN_UPDATE + update + END_UPDATE);
  }
}
