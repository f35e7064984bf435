import { stripVTControlCharacters } from 'node:util';
import type { Theme } from '../theme.ts';
import type { Actions, Binding } from './bindings.ts';
import { clamp, type Size } from './size.ts';
import { fit } from './text.ts';

type ListAction = 'down' | 'up' | 'pageDown' | 'pageUp' | 'top' | 'bottom';

export const LIST_KEYS: readonly Binding<ListAction>[] = [
  { action: 'down', keys: ['down', 'j'], does: 'Down', hint: ['↑↓', 'move'] },
  { action: 'up', keys: ['up', 'k'], does: 'Up' },
  { action: 'pageDown', keys: ['pagedown', 'ctrl-d'], does: 'A page down' },
  { action: 'pageUp', keys: ['pageup', 'ctrl-u'], does: 'A page up' },
  { action: 'top', keys: ['home', 'g'], does: 'To the top' },
  { action: 'bottom', keys: ['end', 'G'], does: 'To the bottom' },
];

/** The actions of `LIST_KEYS`, for a place `at` among `count`. */
export function listActions(
  at: number,
  count: number,
  page: number,
  moveTo: (at: number) => void,
): Actions<ListAction> {
  const to = (target: number) => (): void => moveTo(clamp(target, 0, count - 1));
  if (count < 2) return {};
  return {
    down: to(at + 1),
    up: to(at - 1),
    pageDown: to(at + page),
    pageUp: to(at - page),
    top: to(0),
    bottom: to(count - 1),
  };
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
