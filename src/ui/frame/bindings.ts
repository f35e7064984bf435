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
export type Actions<Action extends string> = {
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

export function keyName(key: string): string {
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
