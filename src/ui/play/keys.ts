import { CURSOR_KEY } from '../board/cursor.ts';
import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';
import { type Advice, canWalk, lastStageOf } from './state.ts';

/** Shift with the digits from 1 to 9, on a US keyboard. */
export const SHIFTED_DIGITS: readonly string[] = [...'!@#$%^&*('];

export const PAUSE_KEY = {
  action: 'pause',
  keys: ['p'],
  does: 'Pause, hiding the board',
  hint: ['p', 'pause'],
} as const satisfies Binding;

export const GAME_KEYS = [
  { ...CURSOR_KEY, hint: undefined },
  { action: 'digit', keys: DIGIT_KEYS, shown: '1-9', does: 'Write, or take away', hint: ['1-9', 'write'] },
  { action: 'tool', keys: ['space', 'tab'], does: 'Pen or pencil', hint: ['Space', 'pen/pencil'] },
  { action: 'hint', keys: ['t', 'H'], does: 'A hint, then more of it', hint: ['t', 'hint'] },
  { action: 'accept', keys: ['enter'], does: 'Apply a hint, or mend' },
  { action: 'rewind', keys: ['b'], does: 'Back in a hint or mistake' },
  { action: 'walk', keys: ['w'], does: "Walk a hint's chain" },
  { action: 'lesson', keys: ['L'], does: 'The lesson for a hint' },
  { action: 'undo', keys: ['u'], does: 'Undo', hint: ['u', 'undo'] },
  { action: 'automatic', keys: ['a'], does: 'Automatic marks on, off', hint: ['a', 'auto marks'] },
  PAUSE_KEY,
  { action: 'redo', keys: ['r', 'ctrl-r'], does: 'Redo', hint: ['r', 'redo'] },
  { action: 'erase', keys: ['x', '0', 'backspace', 'delete'], shown: 'x 0 Del', does: 'Rub out the cell' },
  { action: 'mark', keys: SHIFTED_DIGITS, shown: 'Shift 1-9', does: 'A pencil mark at once' },
  { action: 'markAll', keys: ['m'], does: 'Pencil in the whole cell' },
  { action: 'colour', keys: ['c'], does: 'Colour candidates: a to d', hint: ['c', 'colour'] },
  { action: 'clearColours', keys: ['C'], does: 'Clear all colours' },
  { action: 'highlight', keys: ['f'], does: 'Highlight a digit', hint: ['f', 'highlight'] },
  { action: 'stepper', keys: ['s'], does: 'Step through from here', hint: ['s', 'stepper'] },
  { action: 'restart', keys: ['R'], does: 'Undo every move' },
  { action: 'copy', keys: ['y'], does: 'Copy the position' },
  { action: 'new', keys: ['n'], does: 'New game; this one is kept' },
  { action: 'close', keys: ['escape'], does: 'Close a hint, or leave' },
] as const satisfies readonly Binding[];

export type GameAction = (typeof GAME_KEYS)[number]['action'];

/** The keys, with the footer's hints fitted to what the coach is saying. */
export function bindingsFor(advice: Advice | undefined, hasWarning: boolean): readonly Binding<GameAction>[] {
  const isWhole = advice?.kind === 'hint' && advice.stage === lastStageOf(advice.hint);
  const hints: Partial<Record<GameAction, Binding['hint']>> = {
    ...((advice || hasWarning) && { close: ['Esc', 'close'] }),
    ...(advice?.kind === 'hint' && (isWhole ? { accept: ['Enter', 'apply it'] } : { hint: ['t', 'more'] })),
    ...(advice?.kind === 'hint' && advice.stage > 1 && { rewind: ['b', 'back'] }),
    ...(canWalk(advice) && { walk: ['w', 'walk it'] }),
    ...(advice?.kind === 'hint' && { lesson: ['L', 'lesson'] }),
    ...(advice?.kind === 'mistake' && { rewind: ['b', 'go back'], accept: ['Enter', 'mend'] }),
  };
  const urgent = GAME_KEYS.filter(({ action }) => hints[action]).map((key) => ({ ...key, hint: hints[key.action] }));
  return [...urgent, ...GAME_KEYS.filter(({ action }) => !hints[action])];
}
