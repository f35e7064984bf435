import { isFrame, rowOf } from './rows.ts';
import { isListedCage, isSums, lacksRows, type SectionName, type Sections } from './typed-rules.ts';

/** The start of a section. The layout of SadMan's pencil marks and colours is not published, so those are `skipped`. */
export interface Heading {
  readonly name: SectionName | 'skipped';
  /** What follows it on its line. */
  readonly rest: string;
  /** A cage that is listed by its cells needs no heading, and so starts no second list. */
  readonly isImplied?: boolean;
}

const HEADING = /^\[?(regions?|cages?|sums?)\]?\s*(?::(.*))?$/i;
const MAP_ROW = /^[\s|,;a-z\d._-]+$/i;
const MOST_LINES = 200;
const LONGEST_LINE = 1000;

/** Takes a line without the spaces around it. */
export function headingOf(text: string): Heading | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const [, name, rest = ''] = HEADING.exec(text) ?? [];
  if (name) return { name: name.toLowerCase().replace(/s?$/, 's') as SectionName, rest };
  if (/^\[(pencil ?marks|colou?rs)\]$/i.test(text)) return { name: 'skipped', rest };
  return isListedCage(text) ? { name: 'cages', rest: text, isImplied: true } : undefined;
}

/** Adds a line to the section above it, if that is where it belongs. `size` is that of the grid, if it has come. */
export function addToSection(sections: Sections, name: Heading['name'], text: string, size?: number): boolean {
  const isEmpty = text.trim() === '';
  if (name === 'skipped') return isEmpty || rowOf(text, 0) !== undefined;
  const lines = sections[name] ?? [];
  const isFull = Math.max(lines.length, sections.sums?.length ?? 0) > MOST_LINES;
  if (isFull || text.length > LONGEST_LINE || headingOf(text.trim())) return false;
  if (name === 'sums' || (name === 'cages' && /[=:]/.test(text))) {
    if (!isSums(text)) return isEmpty && lines.length === 0;
    sections.sums = [...(sections.sums ?? []), text];
    return true;
  }
  const isUnfinished = !lines.some(isListedCage) && lacksRows(lines, size);
  if (isEmpty) return isUnfinished || name === 'cages';
  if (isFrame(text)) return true;
  return isUnfinished && MAP_ROW.test(text) && lines.push(text) > 0;
}
