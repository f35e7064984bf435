import { checkLimit } from './limits.ts';

// Two carriage returns before a line feed are what a second conversion to Windows line ends leaves.
const LINE_END = /\r\r\n|\r\n?|\n/;

/** Cuts text that arrives in pieces into lines, whatever its line ends. */
export class LineSplitter {
  private partial = '';
  private afterReturn = false;

  /** The lines that this piece completes. Throws a PuzzleError once a line has outgrown the limit. */
  push(piece: string): string[] {
    if (piece === '') return [];
    const text = this.afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    this.afterReturn = piece.endsWith('\r');
    const lines = text.split(text.includes('\r') ? LINE_END : '\n');
    lines[0] = this.partial + lines[0];
    this.partial = lines.pop() ?? '';
    checkLimit('document', (lines[0] ?? this.partial).length);
    return lines;
  }

  /** The last line, if it has no line end. */
  end(): string[] {
    return this.partial === '' ? [] : [this.partial];
  }
}
