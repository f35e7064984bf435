import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { NUMBERED } from '../../step/telling.ts';
import type { Theme } from '../theme.ts';

/** ASCII, and the arrows, lines and blocks that the screens draw with: each is one column wide. */
const NARROW = /^[ -~·«»…←-↓─-▸◂]*$/;

const ESCAPE = '\x1b';
const STYLE_CODES = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g');
const RESET = `${ESCAPE}[0m`;

/** The columns that styled text takes. */
export function widthOf(text: string): number {
  const plain = stripVTControlCharacters(text);
  return NARROW.test(plain) ? plain.length : stringWidth(plain);
}

/** A paragraph as lines. A numbered one hangs from its number. */
export function wrap(paragraph: string, width: number): string[] {
  if (widthOf(paragraph) <= width) return [paragraph];
  const hang = NUMBERED.exec(paragraph)?.[0] ?? '';
  const lines = selfContained(wrapAnsi(paragraph.slice(hang.length), width - hang.length, { hard: true }));
  return lines.map((line, at) => (at === 0 ? hang : ' '.repeat(hang.length)) + line);
}

/** Wrapped text as lines that each set and reset their own styles: wrap-ansi carries over only the basic ones. */
function selfContained(wrapped: string): string[] {
  let codes = '';
  return wrapped.split('\n').map((line) => {
    const opening = codes;
    codes += line.match(STYLE_CODES)?.join('') ?? '';
    return codes ? `${opening}${line}${RESET}` : line;
  });
}

/** Styled text cut or padded to exactly this width. */
export function fit(text: string, width: number): string {
  if (width < 3 && widthOf(text) > width) return ' '.repeat(Math.max(0, width));
  const cut =
    widthOf(text) > width
      ? `${selfContained(wrapAnsi(text, width - 1, { hard: true, wordWrap: false, trim: false }))[0]}…`
      : text;
  return cut + ' '.repeat(Math.max(0, width - widthOf(cut)));
}

/** One line with text at both ends. The left gives way. */
export function spread(left: string, right: string, width: number): string {
  return right ? `${fit(left, width - widthOf(right) - 2)}  ${right}` : fit(left, width);
}

/** Items side by side on as few lines as will hold them, none of them split. */
export function pack(items: readonly string[], width: number, gap = '  '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

export function progressBar(theme: Theme, fraction: number, width: number): string {
  const halves = Math.round(2 * width * fraction);
  const done = '━'.repeat(halves >> 1) + (halves % 2 ? '╸' : '');
  return theme.accent(done) + theme.faint('─'.repeat(width - done.length));
}
