// The lines between two parts of puzzles, and what they say about the part that follows.
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Line } from './line.ts';
import { tellsOfProgress } from './progress.ts';
import { labelsOf } from './typed-rules.ts';

export interface Lead {
  readonly title?: string;
  /** Its `Rules:` lines. */
  readonly rules?: { readonly line: number; readonly words: string };
  /** The words that hang below the puzzle before, and those that are about the next. */
  readonly below: string;
  readonly above: string;
  /** `marked` by `[State]`, or `told` in words: what follows may be the same puzzle further on. */
  readonly progress?: 'marked' | 'told';
  /** An empty line and then a title or a `Rules:` line. */
  readonly isHeaded: boolean;
  /** It has an empty line. */
  readonly isSpaced: boolean;
}

export const NO_LEAD: Lead = { below: '', above: '', isHeaded: false, isSpaced: false };

/** SudoCue's headers: author, description, comment, date, source, level and address. */
const SUDOCUE_HEADER = /^#[ADCBSLU]\S/;
/** Three words or more that are no numbered title, and do not offer the puzzle again with more clues. */
const SENTENCE = /^(?!.*(clue|given|version|\d\W*$))(\S+\s+){2}\S/i;
const RECENT_LINES = 16;

function isText({ kind }: Line): boolean {
  return kind === 'prose' || kind === 'comment' || kind === 'header';
}

function isBreak({ kind }: Line): boolean {
  return kind === 'gap' || kind === 'frame' || kind === 'rules';
}

export function leadOf(lines: readonly Line[], followsPuzzle: boolean): Lead {
  if (lines.length === 0) return NO_LEAD;
  const gap = lines.findIndex(({ kind }) => kind === 'gap');
  // Text that hangs below a puzzle and stops short of the next is about the one above.
  const start = followsPuzzle ? Math.max(0, gap) : 0;
  const [below, above] = [lines.slice(0, start), lines.slice(start)].map((part) =>
    part.filter(isText).map(({ text }) => text.trim()),
  );
  const rules = lines.filter((line) => line.kind === 'rules');
  const isTold = lines.some(
    ({ kind, text }) => kind === 'prose' && (tellsOfProgress(text) || SENTENCE.test(text.trim())),
  );
  return {
    title: titleOf(above),
    rules: rules[0] && { line: rules[0].line, words: rules.map(({ words }) => words).join(', ') },
    below: below.join('\n'),
    above: above.join('\n'),
    progress: lines.some(({ kind }) => kind === 'state') ? 'marked' : isTold ? 'told' : undefined,
    isSpaced: gap >= 0,
    isHeaded: gap >= 0 && lines.slice(gap).some((line) => isText(line) || line.kind === 'rules'),
  };
}

function titleOf(texts: readonly string[]): string | undefined {
  const headers = texts.filter((text) => SUDOCUE_HEADER.test(text));
  if (headers.length > 1 || /^#D[A-Z\d]/.test(headers[0])) return headers.find((text) => text[1] === 'D')?.slice(2);
  const title = [...(texts.at(-1) ?? '').replace(/^[\s#%/,;]+/, '')];
  const end = title.findLastIndex((character) => !/[\s,;:]/.test(character));
  return (
    title
      .slice(0, end + 1)
      .join('')
      .replace(/^"(.*)"$/, '$1') || undefined
  );
}

/** The prose right below a line of a list, which stands where a puzzle should. Not if someone is plainly talking. */
export function straysIn(lines: readonly Line[], listGoesOn: boolean): Line[] {
  const end = lines.findIndex(isBreak);
  const prose = lines.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === 'prose');
  const isTalk = ({ text }: Line): boolean =>
    /:$|r\dc\d/i.test(text.trim()) ||
    tellsOfProgress(text) ||
    (!(listGoesOn && end < 0) && /\p{L}[.?!]+$/u.test(text.trim()));
  return prose.some(isTalk) ? [] : prose;
}

/** What still matters of a long lead. */
export function shortened(lines: readonly Line[]): Line[] {
  const firstGap = lines.findIndex(({ kind }) => kind === 'gap');
  const isKept = ({ kind }: Line, at: number): boolean =>
    at >= lines.length - RECENT_LINES || at === firstGap || kind === 'rules' || kind === 'state';
  return lines.filter(isKept);
}

/** A map of letters with no heading would pass for prose, and its puzzle for a classic one. */
export function unheadedMap(lines: readonly Line[]): PuzzleError | undefined {
  const widthOf = (line?: Line): number =>
    line && /^[\s|.a-z]{4,40}$/i.test(line.text) ? labelsOf(line.text).length : 0;
  const width = widthOf(lines.at(-1));
  if (width < 4) return undefined;
  const rows = lines.filter(({ kind }) => kind === 'prose' || kind === 'aside');
  if (rows.length < width || rows.slice(-width).some((row) => widthOf(row) !== width)) return undefined;
  return new PuzzleError('invalid-rules', 'A map of letters needs the heading "Regions:" or "Cages:" above it.');
}
