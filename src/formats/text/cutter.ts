import { type Block, blocksIn, MOST_LINES_OF_A_GRID } from './blocks.ts';
import { withMarksJoined } from './clean.ts';
import type { Draft } from './draft.ts';
import { isFrame, type Line, lineOf } from './line.ts';
import { readLine } from './shapes/line.ts';
import { rulesIn, sectionAt } from './shapes/sections.ts';
import { type Header, headerOf, isRemark, readRow } from './shapes/table.ts';

const LINES_A_CUT = 256;

/** Keeps lines until they can be cut into blocks. A whole puzzle on a line is a block at once. */
export class Cutter {
  readonly blocks: Block[] = [];
  /** That of the table being read. */
  header: Header | undefined;
  /** The last line is a heading with nothing after it, so what comes next is its own. */
  isUnderHeading = false;
  private lines: Line[] = [];
  private cutAt = LINES_A_CUT;

  push(text: string, number: number): void {
    const [body, section] = [rulesIn(text.trim()), sectionAt(text.trim())];
    const isFree = body === undefined && !section && !this.isUnderHeading && !isFrame(text);
    const header = isFree ? headerOf(text) : undefined;
    const mayBeWhole = isFree && !header && !isRemark(text, this.header);
    const draft = mayBeWhole && ((this.header && readRow(text, this.header)) || readLine(withMarksJoined(text)));
    if (draft) this.add(text.includes('\ufffd') ? { ...draft, garbled: number } : draft, number);
    else if (body !== undefined) this.lines.push({ number, text, form: 'rules', body });
    else this.lines.push(header ? { number, text, form: 'header', body: '' } : lineOf(withMarksJoined(text), number));
    this.header = header ?? this.header;
    this.isUnderHeading = section?.[1] === '';
    if (this.lines.length >= this.cutAt) this.pause();
  }

  /** A block that is whole in itself, and so ends any before it. */
  add(draft: Draft, line: number): void {
    if (this.lines.length > 0) this.cut(() => true);
    this.blocks.push(Object.assign(draft, { line, lead: this.lines.splice(0) }));
  }

  /** Gives up the blocks that no further line can change. Says whether nothing of a puzzle is left waiting. */
  pause(): boolean {
    const { lines } = this;
    const isOver = (end: number): boolean => lines.slice(end, end + 2).some(({ form }) => form === 'gap');
    const waiting = this.cut(({ cells }, end) => end < lines.length - MOST_LINES_OF_A_GRID || (!!cells && isOver(end)));
    // To keep memory flat, of very many lines with no block among them only the first, the last and rules are kept.
    const isKept = ({ form }: Line, at: number): boolean =>
      at < (form === 'rules' ? 999 : 20) || at > lines.length - 99;
    if (waiting === 0 && lines.length > LINES_A_CUT) this.lines = lines.filter(isKept);
    this.cutAt = 2 * this.lines.length + LINES_A_CUT;
    return waiting === 0 && lines.every(({ form }) => /gap|comment|aside|words/.test(form));
  }

  /** Gives up the blocks as far as the last final one, and counts the others. */
  private cut(isFinal: (block: Block, end: number) => boolean): number {
    const found = blocksIn(this.lines);
    const final = found.splice(0, found.findLastIndex(({ block, end }) => isFinal(block, end)) + 1);
    for (const { block } of final) this.blocks.push(block);
    this.lines.splice(0, final.at(-1)?.end ?? 0);
    return found.length;
  }
}
