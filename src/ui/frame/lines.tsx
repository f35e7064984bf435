// What the screens that are not yet built from components draw with.
import { stripVTControlCharacters } from 'node:util';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import { paint, type Theme } from '../theme.ts';
import { type Binding, keysShown } from './bindings.ts';
import { insideOf } from './panel.tsx';
import { clamp, type Size } from './size.ts';
import { fit, widthOf, wrap } from './text.ts';

export function Lines({ lines, width }: { readonly lines: readonly string[]; readonly width?: number }): ReactNode {
  return (
    <Box flexShrink={0} width={width} height={lines.length}>
      <Text>{lines.join('\n')}</Text>
    </Box>
  );
}

export interface List {
  readonly count: number;
  readonly selected: number;
  /** Called only for the rows in view. */
  readonly row: (index: number, width: number) => string;
}

/** The part of a list that keeps the selected row in the middle. */
export function listLines(theme: Theme, { count, selected, row }: List, { columns, rows }: Size): string[] {
  const first = clamp(selected - (rows >> 1), 0, count - rows);
  return Array.from({ length: clamp(count, 0, rows) }, (_, offset) => {
    const text = fit(row(first + offset, columns - 2), columns - 2);
    return first + offset === selected ? theme.selected(`▸ ${stripVTControlCharacters(text)}`) : `  ${text}`;
  });
}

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

/** A label and the end of what has been typed, with a caret. */
export function fieldLine(theme: Theme, label: string, text: string, width: number): string {
  const room = width - widthOf(label) - 3;
  let shown = [...text].slice(-Math.max(1, room));
  while (shown.length > 1 && widthOf(shown.join('')) > room) shown = shown.slice(1);
  const cut = shown.length < [...text].length ? '…' : '';
  return `${theme.accent(label)} ${cut}${printable(shown.join(''))}${paint(' ', { inverse: true })}`;
}

export function keyTable(theme: Theme, bindings: readonly Binding[], width: number): string[] {
  const keyWidth = Math.max(...bindings.map((binding) => keysShown(binding).length)) + 2;
  return bindings.flatMap((binding) =>
    wrap(binding.does ?? '', width - keyWidth).map(
      (line, at) => theme.accent((at === 0 ? keysShown(binding) : '').padEnd(keyWidth)) + line,
    ),
  );
}
