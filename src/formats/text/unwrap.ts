const CELLS = 81;
const FIRST_PIECE = /^[\d.]{20,80}$/;

/** Mail and narrow pages break a line of cells into pieces of one width and a shorter rest. This joins them again. */
export class Unwrapper {
  private pieces: string[] = [];
  private firstLine = 0;
  private readonly onLine: (text: string, line: number) => void;

  constructor(onLine: (text: string, line: number) => void) {
    this.onLine = onLine;
  }

  push(text: string, line: number): void {
    if (this.pieces.length > 0) {
      const width = this.pieces[0].length;
      const joined = this.pieces.join('') + text;
      if (joined.length === CELLS && text.length <= width && /^[\d.]+$/.test(text)) {
        this.pieces = [];
        this.onLine(joined, this.firstLine);
        return;
      }
      if (joined.length > CELLS || text.length !== width || !FIRST_PIECE.test(text)) this.flush();
    }
    if (text.length >= CELLS || !FIRST_PIECE.test(text)) this.onLine(text, line);
    else if (this.pieces.push(text) === 1) this.firstLine = line;
  }

  /** The pieces held were lines of their own after all. */
  flush(): void {
    for (const [index, piece] of this.pieces.splice(0).entries()) this.onLine(piece, this.firstLine + index);
  }
}
