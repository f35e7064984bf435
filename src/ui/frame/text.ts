// Room on the screen, and text made to fit it.
import truncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** A stretch of the screen, in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The smallest window in which any screen is shown. */
export const SMALLEST: Size = { columns: 60, rows: 18 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The columns that styled text takes. */
export const widthOf: (text: string) => number = stringWidth;

/** A paragraph as lines. Ink's own wrapping drops a 256-colour style at a break, and may start a line with a space. */
export function wrap(paragraph: string, width: number): string[] {
  return wrapAnsi(paragraph, width, { hard: true }).split('\n');
}

/** Styled text cut or padded to exactly this width. */
export function fit(text: string, width: number): string {
  const spare = width - widthOf(text);
  if (spare >= 0) return text + ' '.repeat(spare);
  const cut = truncate(text, width);
  // A wide character that lies across the cut is kept.
  return fit(widthOf(cut) > width ? truncate(text, width - 1) : cut, Math.max(0, width));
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
