import type { PuzzleError } from '../grid/puzzle-error.ts';
import { type Detected, detectDocument, detectString, type Passage } from './detect.ts';
import { limitOf, pastLimit } from './limits.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { cleaned, isComment } from './text/clean.ts';
import { isRowUnder } from './text/header.ts';
import { PlainText } from './text/plain-text.ts';
import { isPlainLine } from './text/record.ts';
import { Unwrapper } from './text/unwrap.ts';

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
}

function isTooLong({ length }: Gathering): boolean {
  return length > limitOf('document');
}

/**
 * Takes the input a line at a time. It reads lines and grids of cells itself, and hands on each passage in another
 * format with the name of its reader, so that the caller decides when that reader is loaded.
 */
export class Scanner {
  private found: (Reading | Passage)[] = [];
  private hasFound = false;
  private lineCount = 0;
  private gathering: Gathering | undefined;
  private readonly text: PlainText;
  private readonly unwrapper = new Unwrapper((text, line) => this.scan(text, line));

  constructor(options: ReadOptions) {
    this.text = new PlainText(options, (reading) => this.emit(reading));
  }

  push(line: string): void {
    this.unwrapper.push(line.charCodeAt(0) === BYTE_ORDER_MARK ? line.slice(1) : line, ++this.lineCount);
  }

  /** The input has gone quiet: give up a line that is held only in case more of its puzzle follows. */
  pause(): void {
    this.unwrapper.flush();
    this.text.pause();
  }

  /** The input is over, or `fault` has cut it short. */
  end(fault?: PuzzleError): void {
    const line = this.gathering?.line ?? this.lineCount + 1;
    if (fault) this.gathering = undefined;
    this.unwrapper.flush();
    this.closePassage();
    this.text.close();
    if (fault) this.emit({ line, error: fault });
    if (!this.hasFound) this.emit(this.text.absence());
  }

  /** What has been found since the last call, in input order. */
  take(): (Reading | Passage)[] {
    const { found } = this;
    this.found = [];
    return found;
  }

  private emit(item: Reading | Passage): void {
    this.found.push(item);
    this.hasFound = true;
  }

  private scan(raw: string, line: number): void {
    if (this.gathering && this.gather(this.gathering, raw)) return;
    if (isPlainLine(raw)) {
      this.text.push(raw, line);
      return;
    }
    const document = detectDocument(raw);
    // Only the start of a line past the limit for documents has come, so where such a document ends cannot be told.
    if (document)
      this.openPassage(raw.length > limitOf('document') ? { ...document, extent: undefined } : document, line);
    else if (RARE_LINE_ENDS.test(raw)) for (const [part] of raw.matchAll(BETWEEN_RARE_ENDS)) this.scan(part, line);
    else if (raw.length > limitOf('line')) this.text.refuse(pastLimit('line'), line);
    else this.scanText(cleaned(raw), line);
  }

  private scanText(text: string, line: number): void {
    const { header } = this.text;
    const detected = isComment(text) && !isRowUnder(header, text) ? undefined : detectString(text.trim(), header);
    if (detected) this.openPassage(detected.reader === 'csv' ? { ...detected, text } : detected, line);
    else this.text.push(text, line);
  }

  private openPassage(detected: Detected, line: number): void {
    const { text, label, extent } = detected;
    const title = this.text.interrupt(text);
    this.gathering = { ...detected, label: label || title, line, pieces: [], lines: [], length: -1 };
    this.keep(this.gathering, text);
    if (!extent?.isOpen()) this.closePassage();
  }

  private gather(gathering: Gathering, line: string): boolean {
    const isTaken = gathering.extent?.takes(line) ?? false;
    if (isTaken) this.keep(gathering, line);
    if (!isTaken || !gathering.extent?.isOpen()) this.closePassage();
    return isTaken;
  }

  /** A passage is refused as soon as it outgrows the limit, and its rest is passed over. */
  private keep(gathering: Gathering, text: string): void {
    const { line, pieces, lines } = gathering;
    if (isTooLong(gathering)) return;
    gathering.length += text.length + 1;
    if (isTooLong(gathering)) this.emit({ line, error: pastLimit('document') });
    else if (lines.push(text) === LINES_A_PIECE) pieces.push(lines.splice(0).join('\n'));
  }

  private closePassage(): void {
    const { gathering } = this;
    this.gathering = undefined;
    if (!gathering || isTooLong(gathering)) return;
    const { reader, line, label, pieces, lines } = gathering;
    const { header, amongNines } = this.text;
    this.emit({ reader, line, label, text: [...pieces, ...lines].join('\n'), header, amongNines });
  }
}
