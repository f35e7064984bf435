// What each key means on every screen that shows a board. A screen binds a meaning, never a key of its own.
import { type Binding, DIGIT_KEYS, keyName } from './bindings.ts';

export const PLAN = {
  move: ['left', 'down', 'up', 'right', 'h', 'j', 'k', 'l'],
  extend: ['shift-left', 'shift-down', 'shift-up', 'shift-right'],
  select: ['v'],
  onward: ['space', '.'],
  first: ['home', 'g'],
  last: ['end', 'G'],
  next: ['n'],
  previous: ['N'],
  jump: [':'],
  find: ['/'],
  order: ['O'],
  pace: ['>', '<'],
  switch: ['tab', 'shift-tab'],
  accept: ['enter'],
  close: ['escape'],

  digit: [...DIGIT_KEYS, '0'],
  /** Shift with the digits from 1 to 9, on a US keyboard. */
  mark: [...'!@#$%^&*('],
  erase: ['x', 'backspace', 'delete'],
  markAll: ['+'],
  snyder: ['o'],
  marks: ['m'],
  filter: ['f'],
  singles: ['F'],
  colour: ['A', 'B', 'C', 'D'],
  link: ['=', '-'],
  wipe: ['X'],
  undo: ['u'],
  redo: ['r', 'ctrl-r'],
  restart: ['U'],
  bookmark: ['"'],
  toBookmark: ["'"],

  hint: ['t', 'H'],
  rewind: ['b'],
  why: ['w'],
  whatIf: ['I'],
  walk: ['c'],
  verify: ['V'],
  openSteps: ['a'],
  path: ['T'],
  report: ['R'],
  lesson: ['L'],
  drills: ['d'],
  glossary: ['W'],
  solve: ['s'],
  play: ['p', 'P'],
  edit: ['E'],

  copy: ['y'],
  post: ['Y'],
  picture: ['i'],
  save: ['S'],

  shape: ['z'],
  setting: ['Z'],
  insert: [']'],
  closeUp: ['['],
  convert: [';'],

  scrollDown: ['J', 'pagedown'],
  scrollUp: ['K', 'pageup'],
  expand: ['e'],
  help: ['?'],
  quit: ['q'],
  settings: [','],
  mouse: ['M'],
} as const satisfies Record<string, readonly string[]>;

export type Meaning = keyof typeof PLAN;

/** The keys as the help writes them and as the footer does, where listing them would not do. */
const SHOWN: Partial<Record<Meaning, readonly [help: string, footer?: string]>> = {
  move: ['←↓↑→ hjkl', '←↓↑→'],
  extend: ['Shift ←↓↑→'],
  onward: ['Space'],
  switch: ['Tab'],
  digit: ['1-9'],
  mark: ['Shift 1-9'],
  erase: ['x Del', 'x'],
  colour: ['A B C D', 'A-D'],
  link: ['= -'],
  play: ['p'],
};

/** A line of a key table, whose action has the meaning's name. With a `label` it has a hint in the footer. */
export function bind<Name extends Meaning>(means: Name, does?: string, label?: string): Binding<Name> {
  const keys = PLAN[means];
  const [shown, short = shown] = SHOWN[means] ?? [];
  return { action: means, means, keys, shown, does, hint: label ? [short ?? keyName(keys[0]), label] : undefined };
}
