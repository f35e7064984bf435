import { createContext, useContext, useLayoutEffect } from 'react';

/** A line of a key table. The same table runs the keys and writes the help and the footer. */
export interface Binding<Action extends string = string> {
  readonly action: Action;
  /** Its meaning in the plan of keys, on a screen with a board. */
  readonly means?: string;
  /** Characters, or names such as `left`, `enter` and `ctrl-d`. */
  readonly keys: readonly string[];
  /** The keys as the help writes them, where listing them would not do. */
  readonly shown?: string;
  /** Left out where another line of the table already speaks for the key. */
  readonly does?: string;
  /** The keys and a word or two, for the footer. Hints that come first in the table are the last to be left out. */
  readonly hint?: readonly [keys: string, label: string];
}

/** What each action does now. One that is left out or false does not apply, and its hint is not shown. */
export type Actions<Action extends string = string> = {
  readonly [Name in Action]?: ((key: string) => void) | false;
};

export const DIGIT_KEYS: readonly string[] = [...'123456789'];

const KEY_NAMES: Readonly<Record<string, string>> = {
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  escape: 'Esc',
};

function keyName(key: string): string {
  return KEY_NAMES[key] ?? (key.length === 1 ? key : key.replace(/\b\w/g, (letter) => letter.toUpperCase()));
}

export function keysShown({ keys, shown }: Binding): string {
  return shown ?? keys.map(keyName).join(' ');
}

/** The key that a click on it presses. A range, such as 1-9, does not say which is meant. */
export function keyOf({ keys }: Binding): string | undefined {
  return keys.includes('1') || keys.includes('!') ? undefined : keys[0];
}

/** The key that a sign such as → stands for. */
export function keyShownAs(sign: string | undefined): string | undefined {
  return Object.keys(KEY_NAMES).find((key) => KEY_NAMES[key] === sign);
}

/** What each key means on every screen that shows a board. A screen binds a meaning, never a key of its own. */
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

type Meaning = keyof typeof PLAN;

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

/** The first of these places after the cursor, or with `step` -1 before it, going round. */
export function nextAfter(places: readonly number[], cursor: number, step = 1): number | undefined {
  const ordered = places.toSorted((a, b) => step * (a - b));
  return ordered.find((place) => step * (place - cursor) > 0) ?? ordered[0];
}

export interface KeyTable {
  readonly bindings: readonly Binding[];
  readonly actions: Actions;
}

/** The tables of the components inside a Screen. */
export const KeyTablesContext = createContext<Set<KeyTable> | undefined>(undefined);

/** Gives a component inside a Screen keys of its own. The help lists them, and the Screen's own keys come first. */
export function useKeys<Action extends string>(bindings: readonly Binding<Action>[], actions: Actions<Action>): void {
  const tables = useContext(KeyTablesContext);
  useLayoutEffect(() => {
    const table = { bindings, actions };
    tables?.add(table);
    return () => void tables?.delete(table);
  });
}
