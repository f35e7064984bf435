import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Place } from '../reading.ts';
import type { Drafts } from './drafts.ts';
import { isRule, rowOf } from './rows.ts';
import { isListedCage, isSums, labelsOf, lacksRows, type SectionName, sectionOf } from './typed-rules.ts';

/** SadMan's sections. The layout of its pencil marks and colours is not published, so those are passed over. */
const SADMAN = /^\s*\[(?:(puzzle)|(state)|pencil ?marks|colou?rs)\]\s*$/i;
const MAP_ROW = /^[\s|,;a-z\d._-]+$/i;
const MOST_LINES = 200;
const LONGEST_LINE = 1000;

/** Follows the headings of a puzzle, and gives each the lines that belong under it. */
export class SectionReader {
  private current: { readonly name: SectionName; readonly lines: string[] } | 'skipped' | undefined;
  /** The widths of the rows of letters just seen under no heading. */
  private unheaded: number[] = [];
  private readonly drafts: Drafts;

  constructor(drafts: Drafts) {
    this.drafts = drafts;
  }

  static isHeading(line: string): boolean {
    return sectionOf(line) !== undefined || SADMAN.test(line) || isListedCage(line);
  }

  open(line: string, place: Place): void {
    const heading = sectionOf(line);
    const sadMan = SADMAN.exec(line);
    this.current = undefined;
    if (sadMan) {
      if (sadMan[2]) this.drafts.expectState();
      else if (!sadMan[1]) this.current = 'skipped';
      return;
    }
    const name = heading?.name ?? 'cages';
    const rest = heading?.rest ?? line;
    this.current = { name, lines: this.drafts.section(name, place, heading !== undefined) };
    if (rest.trim() !== '') this.current.lines.push(rest.slice(0, LONGEST_LINE));
  }

  /** Whether this line belongs to the section above it. */
  takes(line: string): boolean {
    if (!this.current) return false;
    const isTaken = !SectionReader.isHeading(line) && this.add(this.current, line);
    if (!isTaken) this.current = undefined;
    return isTaken;
  }

  private add(current: NonNullable<SectionReader['current']>, line: string): boolean {
    if (current === 'skipped') return line.trim() === '' || rowOf(line, 0) !== undefined;
    const { name, lines } = current;
    const size = this.drafts.open?.cells?.size;
    if (lines.length > MOST_LINES || line.length > LONGEST_LINE) return false;
    if (name === 'sums' || (name === 'cages' && /[=:]/.test(line))) {
      if (!isSums(line)) return line.trim() === '' && lines.length === 0;
      this.drafts.section('sums', { line: 0 }, false).push(line);
      return true;
    }
    const isUnfinished = !lines.some(isListedCage) && lacksRows(lines, size);
    if (line.trim() === '') return isUnfinished || name === 'cages';
    if (isRule(line)) return true;
    if (!isUnfinished || !MAP_ROW.test(line)) return false;
    lines.push(line);
    return true;
  }

  /** A map of letters with no heading would pass for prose, and its puzzle for a classic one. */
  checkProse(line: string): PuzzleError | undefined {
    const width = /^[\s|.a-z]{4,40}$/i.test(line) ? labelsOf(line).length : 0;
    this.unheaded = width > 0 && width === this.unheaded[0] ? [...this.unheaded, width] : [width];
    if (this.unheaded.length !== width || width < 4) return undefined;
    return new PuzzleError('invalid-rules', 'A map of letters needs the heading "Regions:" or "Cages:" above it.');
  }
}
