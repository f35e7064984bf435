import type { Actions, Binding } from './bindings.ts';
import { clamp } from './size.ts';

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
