import type { PuzzleError } from '../grid/puzzle-error.ts';
import { isPlainLine } from './cells.ts';
import { type Detected, detectDocument, detectString } from './detect.ts';
import { limitOf, pastLimit } from './limits.ts';
import type { Block } from './text/blocks.ts';
import { cleaned } from './text/clean.ts';
import { Cutter } from './text/cutter.ts';
import { lineDraft } from './text/shapes/line.ts';
import { isRemark } from './text/shapes/table.ts';

const LINES_A_PIECE = 1000;
const BYTE_ORDER_MARK = 0xfeff;
const RARE_LINE_ENDS = /[\v\f\u0085\u2028\u2029]/;
const BETWEEN_RARE_ENDS = /(?<=^|[\v\f\u0085\u2028\u2029])[^\v\f\u0085\u2028\u2029]*/g;

interface Gathering extends Detected {
  readonly line: number;
  /** Its lines, joined a thousand at a time, since a short string takes many times its length in memory. */
  readonly pieces: string[];
  readonly lines: string[];
  length: number;
  garbled?: number;
}

/**
 * Takes the input a line at a time, and gives its blocks. A passage in another format comes with the name of its
 * reader, so that the caller decides when that reader is loaded.
 */
export class Scanner {
  private lineCount = 0;
  private gathering: Gathering | undefined;
  private readonly cutter = new Cutter();

  push(line: string): void {
    this.lineCount++;
    this.scan(line.charCodeAt(0) === BYTE_ORDER_MARK ? line.slice(1) : line);
  }

  /** The input has gone quiet. Says whether it has done so between two blocks. */
  pause(): boolean {
    if (this.gathering?.reader === 'wrapped') this.closePassage();
    return this.cutter.pause();
  }

  /** The input is over, or `fault` has cut it short. */
  end(fault?: PuzzleError): void {
    const line = this.gathering?.line ?? this.lineCount + 1;
    if (fault) this.refuse(fault, line);
    else this.closePassage();
    this.cutter.add({ form: 'end' }, line);
  }

  /** The blocks since the last call, in input order. */
  take(): Block[] {
    return this.cutter.blocks.splice(0);
  }

  private refuse(fault: PuzzleError, line: number): void {
    this.cutter.add({ form: 'line', fault }, line);
  }

  private scan(raw: string): void {
    const line = this.lineCount;
    if (this.gathering && this.gather(this.gathering, raw)) return;
    if (isPlainLine(raw) && !this.cutter.isUnderHeading) {
      this.cutter.add(lineDraft(raw), line);
      return;
    }
    const document = detectDocument(raw);
    // Only the start of a line past the limit for documents has come, so where such a document ends cannot be told.
    if (document) this.openPassage(raw.length > limitOf('document') ? { ...document, extent: undefined } : document);
    else if (RARE_LINE_ENDS.test(raw)) for (const [part] of raw.matchAll(BETWEEN_RARE_ENDS)) this.scan(part);
    else if (raw.length > limitOf('line')) this.refuse(pastLimit('line'), line);
    else {
      const [text, { header }] = [cleaned(raw), this.cutter];
      // A document that was quoted or tagged is known only if it is all on this line.
      const quoted = text === raw ? undefined : detectDocument(text);
      const whole = quoted?.extent?.isOpen() ? undefined : quoted;
      const detected = whole ?? (isRemark(text, header) ? undefined : detectString(text, !!header));
      if (detected) this.openPassage(detected);
      else this.cutter.push(text, line);
    }
  }

  private openPassage(detected: Detected): void {
    this.gathering = { ...detected, line: this.lineCount, pieces: [], lines: [], length: -1 };
    this.keep(this.gathering, detected.text);
    if (!detected.extent?.isOpen()) this.closePassage();
  }

  private gather(gathering: Gathering, line: string): boolean {
    const isTaken = gathering.extent?.takes(line) ?? false;
    if (isTaken) this.keep(gathering, line);
    if (!isTaken || !gathering.extent?.isOpen()) this.closePassage();
    return isTaken;
  }

  /** A passage is refused as soon as it outgrows the limit, and its rest is passed over. */
  private keep(gathering: Gathering, text: string): void {
    const { line, pieces, lines, label } = gathering;
    if (gathering.length > limitOf('document')) return;
    gathering.length += text.length + 1;
    if (text.includes('\ufffd') || label?.includes('\ufffd')) gathering.garbled ??= this.lineCount;
    if (gathering.length > limitOf('document')) this.refuse(pastLimit('document'), line);
    else if (lines.push(text) === LINES_A_PIECE) pieces.push(lines.splice(0).join('\n'));
  }

  private closePassage(): void {
    const { gathering } = this;
    this.gathering = undefined;
    if (!gathering || gathering.length > limitOf('document')) return;
    const { reader, line, label, pieces, lines, garbled } = gathering;
    const text = [...pieces, ...lines].join('\n');
    if (reader === 'record') this.cutter.push(text, line);
    else if (reader !== 'wrapped') this.cutter.add({ garbled, passage: { reader, line, label, text } }, line);
    else if (isPlainLine(lines.join(''))) this.cutter.push(lines.join(''), line);
    else for (const [at, piece] of lines.entries()) this.cutter.push(piece, line + at);
  }
}
