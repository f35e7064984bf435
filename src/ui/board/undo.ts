import { type History, stateAfter, stateBefore } from '../../learn/game/history.ts';
import type { Actions } from '../frame/bindings.ts';
import { bind } from '../frame/plan.ts';

export const UNDO_KEYS = [bind('undo', 'Undo', 'undo'), bind('redo', 'Redo'), bind('restart', 'Undo everything')];

export function undoActions(
  history: History<unknown>,
  windTo: (state: number) => void,
): Actions<'undo' | 'redo' | 'restart'> {
  const to = (state: number | undefined): false | (() => void) => state !== undefined && (() => windTo(state));
  return { undo: to(stateBefore(history)), redo: to(stateAfter(history)), restart: history.played > 0 && to(0) };
}
