import { CURSOR_KEY } from '../board/cursor.ts';
import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';

/** Shift with the digits from 1 to 9, on a US keyboard. */
export const SHIFTED_DIGITS: readonly string[] = [...'!@#$%^&*('];

export const PAUSE_KEY = {
  action: 'pause',
  keys: ['p'],
  does: 'Pause, hiding the board',
  hint: ['p', 'pause'],
} as const satisfies Binding;

export const GAME_KEYS = [
  { action: 'rewind', keys: ['b'], does: 'Back to before a mistake', hint: ['b', 'back to before it'] },
  { action: 'accept', keys: ['enter'], does: 'Apply a hint; mend a mistake' },
  { action: 'digit', keys: DIGIT_KEYS, shown: '1-9', does: 'Write, or take away again', hint: ['1-9', 'write'] },
  { action: 'tool', keys: ['space', 'tab'], does: 'Pen or pencil', hint: ['Space', 'pen/pencil'] },
  { action: 'hint', keys: ['H', 'i'], does: 'A hint, then more of it', hint: ['H', 'hint'] },
  { action: 'undo', keys: ['u'], does: 'Undo', hint: ['u', 'undo'] },
  { action: 'automatic', keys: ['a'], does: 'Automatic marks on, off', hint: ['a', 'auto marks'] },
  PAUSE_KEY,
  { action: 'redo', keys: ['r', 'ctrl-r'], does: 'Redo', hint: ['r', 'redo'] },
  { ...CURSOR_KEY, hint: undefined },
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
