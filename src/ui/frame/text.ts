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
  const lines = selfContained(broken(paragraph.slice(hang.length), width - hang.length));
  return lines.map((line, at) => (at === 0 ? hang : ' '.repeat(hang.length)) + line);
}

/** Breaks at spaces. wrap-ansi takes many times as long, so it gets only the text that needs more than that. */
function broken(text: string, width: number): string {
  const words = text.split(' ');
  const isSimple = !text.includes('\n') && words.every((word) => word && widthOf(word) <= width);
  return isSimple ? pack(words, width, ' ').join('\n') : wrapAnsi(text, width, { hard: true });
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

/** The first columns of styled text. */
function startOf(text: string, width: number): string {
  if (!NARROW.test(stripVTControlCharacters(text))) {
    return selfContained(wrapAnsi(text, width, { hard: true, wordWrap: false, trim: false }))[0];
  }
  const [start = ''] = new RegExp(`^(?:(?:${STYLE_CODES.source})*[^${ESCAPE}]){${width}}`).exec(text) ?? [];
  return start.includes(ESCAPE) ? start + RESET : start;
}

/** Styled text cut or padded to exactly this width. */
export function fit(text: string, width: number): string {
  if (width < 3 && widthOf(text) > width) return ' '.repeat(Math.max(0, width));
  const cut = widthOf(text) > width ? `${startOf(text, width - 1)}…` : text;
  return cut + ' '.repeat(Math.max(0, width - widthOf(cut)));
}

/** One line with text at both ends. The left gives way. */
export function spread(left: string, right: string, width: number): string {
  return right ? `${fit(left, width - widthOf(right) - 2)}  ${right}` : fit(left, width);
}

/** Items side by side on as few lines as will hold them, none of them split. */
export function pack(items: readonly string[], width: number, gap = '  '): string[] {
  const lines: string[] = [];
  let room = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const needed = widthOf(item);
    room -= gap.length + needed;
    if (room >= 0) lines[lines.length - 1] += gap + item;
    else {
      lines.push(item);
      room = width - needed;
    }
  }
  return lines;
}

export function progressBar(theme: Theme, fraction: number, width: number): string {
  const halves = Math.round(2 * width * fraction);
  const done = '━'.repeat(halves >> 1) + (halves % 2 ? '╸' : '');
  return theme.accent(done) + theme.faint('─'.repeat(width - done.length));
}
