const MOST_LINES = 8;
/** SudoCue's headers: author, description, comment, date, source, level and address. */
const SUDOCUE_HEADER = /^#[ADCBSLU]\S/;

/** The prose and comments since the last puzzle, of which one may name the next. */
export class Titles {
  private lines: string[] = [];
  private followsPuzzle = false;

  add(line: string): void {
    this.lines = [...this.lines.slice(-MOST_LINES), line.trim()];
  }

  /** At an empty line. Text that hangs below a puzzle and stops short of the next is about the one above. */
  break(): void {
    if (this.followsPuzzle) this.lines = [];
    this.followsPuzzle = false;
  }

  /** The title of the puzzle that starts here. */
  take(): string | undefined {
    const { lines } = this;
    this.followsPuzzle = true;
    if (lines.length === 0) return undefined;
    this.lines = [];
    const headers = lines.filter((line) => SUDOCUE_HEADER.test(line));
    if (headers.length > 1 || /^#D[A-Z\d]/.test(headers[0])) return headers.find((line) => line[1] === 'D')?.slice(2);
    const title = lines[lines.length - 1].replace(/^[\s#%/,;]+/, '');
    const end = [...title].findLastIndex((character) => !/[\s,;:]/.test(character));
    return [...title]
      .slice(0, end + 1)
      .join('')
      .replace(/^"(.*)"$/, '$1');
  }
}
