// The text of a post, with one spelling for each sign, taken from the left a pattern at a time.
import { quoted } from '../formats/printable.ts';
import type { Layout } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';

/** `r45c7` or `b5p46`, as a part of a pattern. */
export const PLACE: string = String.raw`(?:r\d{1,9}c\d{1,9}|b\d{1,9}p\d{1,9})(?!\d)`;
export const CELLS: string = `${PLACE}(?: ?, ?${PLACE}){0,80}`;

export const PATTERN: string = 'a?ur|bug|dp|ahs|th|tridagon';
const MARKS = '[#*^@]{0,3}';
export const LABEL: string = `(?:(?<![a-z])(?:${PATTERN}|als|grp|group|[hn][ptqs]|ls) ?:? ?)?`;
const DIGITS = String.raw`(?:\(([\d #*^@|/,=-]{1,60})\)${MARKS} ?:?\s{0,3}|(\d{1,9})${MARKS} ?|on (\d):\s{0,3})?`;
/** Its groups are the digits, in one of three forms, and then the cells. */
export const TERM: string = String.raw`${MARKS}${LABEL}${DIGITS}(${CELLS}|\[${CELLS}\])(?! ?<>)${MARKS}`;
export const LINK: string = String.raw`(?:= ?(?:[[(]?(?:${PATTERN})[\])]? ?)?=|[=-])`;
export const INNER_LINK: string = String.raw`\([^()\n]{1,30}[=-][^()\n]{1,30}\)`;
/** A cell, or what was meant for one. */
export const MENTION: string = String.raw`${PLACE}|(?<![a-z])r\d+[a-z]`;

const MARKUP = /\[\/?(code|quote|list|size|[biu*]|colou?r)(=[^\]\n]{0,40})?\]|\*\*|^( ?>)+|\\(?=\W)|[`\p{Cf}]/gmu;
/** A rule across the page, and the letter of an item in a list. */
const LAYOUT = /^ ?(?:[-=_]{3,} ?$|\(?[a-z]\) )/gm;
const SPELLED_CELL = /\br(?:ow ?)?(\d)(?: |,? ?(?=col))c(?:ol(?:umn)? ?)?(\d)\b/g;
const UNEQUAL = /≠|!=|=\/=|(?<=c\d{1,9} )(?:is not|isn['’]t|can(?: ?not|['’]t) be)(?= \d)/g;
const EXCERPT = 24;

/** A pattern that matches only where the cursor stands. */
export function sticky(source: string): RegExp {
  return new RegExp(source, 'y');
}

export class Cursor {
  /** In lower case, with single spaces, and `⇒` for every arrow. */
  readonly text: string;
  at = 0;

  constructor(typed: string) {
    this.text = typed
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\r\n?/g, '\n')
      .replace(/[^\S\n]+/g, ' ')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      .replace(MARKUP, '')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(LAYOUT, '')
      .replace(/[=-]{1,2}>|= >|>>|[→⟹∴]/g, '⇒')
      .replace(/ +/g, ' ')
      .replace(SPELLED_CELL, 'r$1c$2')
      .replace(UNEQUAL, '<>');
  }

  /** The match that begins here, if any. */
  sees(pattern: RegExp, at: number = this.at): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.sees(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** The refusal of the text from here on, which is no verdict on its links. */
  unread(why: string, from: number = this.at): PuzzleError {
    const rest = this.text.slice(from).trimStart();
    const before = this.text.slice(0, rest ? -rest.length : this.text.trimEnd().length).split('\n');
    const shown = (part: string): string => quoted(part.trim().replaceAll('⇒', '=>'));
    const lead = before[before.length - 1];
    const after = lead.trim() && ` after ${shown(lead.length > EXCERPT ? `…${lead.slice(-EXCERPT)}` : lead)}`;
    const line = this.text.trim().includes('\n') ? ` on line ${before.length} of the text` : '';
    const what = rest ? `${shown(rest.split('\n')[0])}${line}${after} was not read` : `The text ends${after}`;
    return new PuzzleError('bad-chain', `${what}: ${why}.`, { line: before.length });
  }

  /** The digits of a text that has just been taken, each once, in the order written. */
  digits(layout: Layout, text: string, whole: string = `(${text})`): number[] {
    const numbers = [...new Set(text.match(/\d/g)?.map(Number))];
    if (numbers.every((number) => number >= 1 && number <= layout.size)) return numbers;
    const from = Math.max(0, this.text.lastIndexOf(whole.replace(/^\(|\)$/g, ''), this.at - 1));
    throw this.unread(`${whole} is not on this grid, whose numbers run from 1 to ${layout.size}`, from);
  }

  /** The same for its cells. */
  cells(layout: Layout, text: string): number[] {
    const cells = [...text.matchAll(/([rb])(\d+)[cp](\d+)/g)].flatMap(([whole, kind, houses, places]) => {
      if (kind === 'b' && layout.boxes.length === 0)
        throw this.unread('this grid has no boxes', this.text.lastIndexOf(whole, this.at));
      return this.digits(layout, houses, whole).flatMap((house) =>
        this.digits(layout, places, whole).map(
          (place) => (kind === 'r' ? layout.rows : layout.boxes)[house - 1].cells[place - 1],
        ),
      );
    });
    return [...new Set(cells)];
  }
}
