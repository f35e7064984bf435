import type { PuzzleError } from '../grid/puzzle-error.ts';
import { type Detected, detectDocument, detectString, type Passage } from './detect.ts';
import { limitOf, pastLimit } from './limits.ts';
import type { Reading, ReadOptions } from './reading.ts';
import { cleaned, isComment } from './text/clean.ts';
import { PlainText } from './text/plain-text.ts';
import { isPlainLine } from './text/record.ts';
import { Unwrapper } from './text/unwrap.ts';

const BYTE_ORDER_MARK = 0xfeff;
const RARE_LINE_ENDS = /[\v\f\u0085\u2028\u2029]/;

interface Gathering extends Detected {
  readonly line: number;
  readonly lines: string[];
  length: number;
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
    if (document) this.openPassage(document, line);
    else if (RARE_LINE_ENDS.test(raw)) for (const part of raw.split(RARE_LINE_ENDS)) this.scan(part, line);
    else if (raw.length > limitOf('line')) this.text.refuse(pastLimit('line'), line);
    else this.scanText(cleaned(raw), line);
  }

  private scanText(text: string, line: number): void {
    const detected = isComment(text) ? undefined : detectString(text.trim(), this.text.header);
    if (detected) this.openPassage(detected.reader === 'csv' ? { ...detected, text } : detected, line);
    else this.text.push(text, line);
  }

  private openPassage(detected: Detected, line: number): void {
    const { text, label, extent } = detected;
    const title = this.text.interrupt(text);
    this.gathering = { ...detected, label: label || title, line, lines: [text], length: text.length };
    if (!extent?.isOpen()) this.closePassage();
  }

  private gather(gathering: Gathering, line: string): boolean {
    const isTaken = gathering.extent?.takes(line) ?? false;
    if (isTaken) {
      gathering.length += line.length + 1;
      if (gathering.length > limitOf('document')) throw pastLimit('document');
      gathering.lines.push(line);
    }
    if (!isTaken || !gathering.extent?.isOpen()) this.closePassage();
    return isTaken;
  }

  private closePassage(): void {
    if (!this.gathering) return;
    const { reader, line, label, lines } = this.gathering;
    this.gathering = undefined;
    const { header, amongNines } = this.text;
    this.emit({ reader, line, label, text: lines.join('\n'), header, amongNines });
  }
}
