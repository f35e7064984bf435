import type { Theme } from '../theme.ts';
import { widthOf } from './text.ts';

/** A line of a key table. The same table runs the keys and writes the help and the footer. */
export interface Binding<Action extends string = string> {
  readonly action: Action;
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

export function keysShown({ keys, shown }: Binding): string {
  const named = (key: string): string =>
    KEY_NAMES[key] ?? (key.length === 1 ? key : key.replace(/\b\w/g, (letter) => letter.toUpperCase()));
  return shown ?? keys.map(named).join(' ');
}

/** As many hints as fit, and then those that are always shown. */
export function footerLine(
  theme: Theme,
  hinted: readonly Binding[],
  always: readonly Binding[],
  width: number,
): string {
  const hintsOf = (bindings: readonly Binding[]): string[] =>
    bindings.flatMap(({ hint }) => (hint ? `${theme.strong(theme.accent(hint[0]))} ${theme.muted(hint[1])}` : []));
  const gap = width < 100 ? '  ' : '   ';
  const last = hintsOf(always);
  let room = width - widthOf(last.join(gap));
  const fitting = hintsOf(hinted).filter((hint) => {
    room -= widthOf(hint) + gap.length;
    return room >= 0;
  });
  return [...fitting, ...last].join(gap);
}
