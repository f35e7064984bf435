import { checkLimit, limitOf } from './limits.ts';

// Two carriage returns before a line feed are what a second conversion to Windows line ends leaves.
const LINE_END = /\r\r\n|\r\n?|\n/;
const UNFINISHED_END = /\r\r?$/;

/**
 * Cuts text that arrives in pieces into lines, whatever its line ends. A line that outgrows the limit is given at once,
 * as far as it has come, and its rest is passed over.
 */
export class LineSplitter {
  private partial = '';
  /** Carriage returns that have ended a line, and may yet turn out to belong to a line feed. */
  private returns = '';
  /** How much of an over-long line has gone by. */
  private skipped = 0;

  /** The lines that this piece completes. Throws a PuzzleError at a line that seems to have no end. */
  push(piece: string): string[] {
    // Zero bytes pad some files, and stand between the plain characters of UTF-16 that has no byte-order mark.
    const whole = this.returns + (piece.includes('\0') ? piece.replaceAll('\0', '') : piece);
    const followsLine = this.returns !== '';
    this.returns = UNFINISHED_END.exec(whole.slice(-2))?.[0] ?? '';
    const text = this.returns === '\r\r' ? whole.slice(0, -1) : whole;
    const lines = text.split(text.includes('\r') ? LINE_END : '\n');
    if (followsLine) lines.shift();
    if (this.skipped > 0) {
      this.skipped += lines[0].length;
      checkLimit('skipped', this.skipped);
      lines.shift();
      if (lines.length === 0) return [];
      this.skipped = 0;
    }
    lines[0] = this.partial + lines[0];
    this.partial = lines.pop() ?? '';
    if (this.partial.length <= limitOf('document')) return lines;
    this.skipped = this.partial.length;
    return [...lines, ...this.end()];
  }

  /** The last line, if it has no line end. */
  end(): string[] {
    const { partial } = this;
    this.partial = '';
    return partial === '' ? [] : [partial];
  }
}
