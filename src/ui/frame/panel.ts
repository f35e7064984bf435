import type { Theme } from '../theme.ts';
import type { Size } from './size.ts';
import { fit, widthOf } from './text.ts';

interface Panel {
  readonly title: string;
  /** Set into the right of the top border. */
  readonly corner?: string;
  /** Set into the bottom border. */
  readonly foot?: string;
  readonly lines: readonly string[];
  /** Lines at the bottom that do not scroll. */
  readonly pinned?: readonly string[];
  /** The first line in view. */
  readonly scroll?: number;
  /** Names the key that scrolls, for when there is more to read. */
  readonly scrollKey?: string;
}

/** The room inside a panel's border. */
export function insideOf({ columns, rows }: Size): Size {
  return { columns: columns - 4, rows: rows - 2 };
}

/** Lines in a rounded border with a title. Where they run over, the right side is a scroll bar. */
export function panelLines(theme: Theme, panel: Panel, size: Size): string[] {
  const { title, corner = '', foot = '', lines, pinned = [], scroll = 0, scrollKey = '↓' } = panel;
  const inside = insideOf(size);
  const border = (ends: string, left: string, right: string): string => {
    const tail = right && widthOf(left + right) + 4 <= inside.columns ? ` ${right} ` : '';
    const room = inside.columns - widthOf(tail);
    const head = left ? ` ${fit(left, Math.min(widthOf(left), room - 2))} ` : '';
    const rule = '─'.repeat(Math.max(0, room - widthOf(head)));
    return theme.faint(`${ends[0]}─`) + head + theme.faint(rule) + tail + theme.faint(`─${ends[1]}`);
  };
  const page = inside.rows - pinned.length;
  const thumb = Math.ceil((inside.rows * page) / Math.max(lines.length, 1));
  const hidden = lines.length - page;
  const thumbTop = Math.round(((inside.rows - thumb) * scroll) / hidden);
  const body = Array.from({ length: inside.rows }, (_, y) => {
    const side = hidden > 0 && y >= thumbTop && y < thumbTop + thumb ? theme.accent('┃') : theme.faint('│');
    return `${theme.faint('│')} ${fit(y < page ? (lines[scroll + y] ?? '') : pinned[y - page], inside.columns)} ${side}`;
  });
  const more = scroll < hidden ? `${theme.accent(scrollKey)} ${theme.muted('more')}` : '';
  return [border('╭╮', theme.strong(title), corner), ...body, border('╰╯', foot, more)];
}
