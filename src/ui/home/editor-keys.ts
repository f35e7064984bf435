import { CURSOR_KEY } from '../board/cursor.ts';
import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';

export const EDITOR_KEYS = [
  { action: 'hint', keys: ['enter', 't'], does: 'Check it, and give a hint', hint: ['Enter', 'hint'] },
  { action: 'step', keys: ['s'], does: 'Step through the answer', hint: ['s', 'solve'] },
  { action: 'mend', keys: ['r'], does: 'Rub out your wrong digits', hint: ['r', 'rub them out'] },
  { action: 'kind', keys: ['tab'], does: 'Printed digits, or your own', hint: ['Tab', 'printed/yours'] },
  { action: 'undo', keys: ['u'], does: 'Undo', hint: ['u', 'undo'] },
  { action: 'leave', keys: ['escape'], does: 'Back, after asking', hint: ['Esc', 'back'] },
  { action: 'digit', keys: DIGIT_KEYS, shown: '1-9', does: 'Write a digit, and move on' },
  { action: 'blank', keys: ['space', '.', '0'], does: 'Leave a blank, and move on' },
  { ...CURSOR_KEY, hint: undefined },
  { action: 'erase', keys: ['backspace'], does: 'Rub out the last digit' },
  { action: 'clear', keys: ['delete', 'x'], does: 'Clear this cell' },
  { action: 'insert', keys: ['i'], does: 'Put in a missed blank' },
  { action: 'closeUp', keys: ['d'], does: 'Take out a cell too many' },
  { action: 'convert', keys: ['m'], does: 'Make it yours, or printed' },
  { action: 'size', keys: ['z'], does: 'Change the size', hint: ['z', 'size'] },
  { action: 'variant', keys: ['v'], does: 'Classic, diagonal or Latin', hint: ['v', 'variant'] },
  { action: 'quit', keys: ['q'], does: 'Quit, after asking', hint: ['q', 'quit'] },
] as const satisfies readonly Binding[];
