import { Writable } from 'node:stream';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ERASE_LINE = '\x1b[2K';

/** Finished lines in a box of Ink's. Their position is asked for at each painting, as the layout may move them. */
interface Block {
  readonly lines: readonly string[];
  position(): { x: number; y: number };
}

/**
 * The stream that Ink writes to. It paints the blocks where Ink has laid them out, and only the rows that changed.
 * Ink's own updates erase every line first, which flickers, and clear the scrollback when a frame fills the window.
 */
export class Painter extends Writable {
  private readonly output: NodeJS.WriteStream;
  private readonly blocks = new Set<Block>();
  private painted: readonly string[] = [];
  private isDue = false;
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

  override _write(_frame: string, _encoding: string, done: () => void): void {
    this.paintSoon();
    done();
  }

  /** Returns the way to take the block off again. */
  show(block: Block): () => void {
    this.blocks.add(block);
    this.paintSoon();
    return () => void this.blocks.delete(block);
  }

  /** Paints every row again, when the terminal may have lost or moved what it had. */
  repaint(): void {
    this.painted = [];
    this.paintSoon();
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Waits for the rest of React's commit, so that a frame goes out whole. */
  private paintSoon(): void {
    if (!this.isDue) queueMicrotask(() => this.paint());
    this.isDue = true;
  }

  private paint(): void {
    this.isDue = false;
    if (this.isStopped) return;
    const rows = new Array<string>(this.rows).fill('');
    for (const { lines, position } of this.blocks) {
      const { x, y } = position();
      for (const [down, line] of lines.entries()) if (y + down in rows) rows[y + down] += `\x1b[${x + 1}G${line}`;
    }
    const update = rows
      .map((row, y) => (row === this.painted[y] ? '' : `\x1b[${y + 1};1H${ERASE_LINE}${row}`))
      .join('');
    this.painted = rows;
    if (update) this.output.write(BEGIN_UPDATE + update + END_UPDATE);
  }
}
