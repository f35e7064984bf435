import { Box } from 'ink';
import { type ReactNode, useContext, useLayoutEffect } from 'react';
import type { Key } from '../terminal/keyboard.ts';
import { type Actions, type Binding, footerLine } from './bindings.ts';
import { Lines } from './lines.tsx';
import { FocusContext, useShell } from './shell.ts';
import { spread, wrap } from './text.ts';

export interface ScreenProps<Action extends string> {
  /** Follows the program's name in the header. */
  readonly title?: string;
  /** The right end of the header. */
  readonly status?: string;
  readonly bindings: readonly Binding<Action>[];
  readonly actions: Actions<Action>;
  /** Gets pastes, and keys that no table has. */
  readonly onOtherKey?: (key: Key) => void;
  /** Letters are text here, so `q` and `?` go to `onOtherKey`. */
  readonly takesText?: boolean;
  /** Paragraphs that the help shows under the keys. */
  readonly about?: readonly string[];
  /** Set when the body cannot be drawn in the room that there is. */
  readonly tooSmall?: boolean;
  readonly children?: ReactNode;
}

export const COMMON_KEYS: readonly Binding<'back' | 'help' | 'quit'>[] = [
  { action: 'back', keys: ['escape'], does: 'Back to the screen before', hint: ['Esc', 'back'] },
  { action: 'help', keys: ['?'], does: 'Help', hint: ['?', 'help'] },
  { action: 'quit', keys: ['q'], shown: 'q Ctrl-C', does: 'Quit', hint: ['q', 'quit'] },
];

const SMALLEST = { columns: 60, rows: 18 };

/** The frame of every screen: a header, a body, a footer of hints, and the keys of its table. */
export function Screen<Action extends string>(props: ScreenProps<Action>): ReactNode {
  const { title = '', status = '', bindings, actions, onOtherKey, takesText, about, children } = props;
  const { theme, body, open, back, quit } = useShell();
  const focus = useContext(FocusContext);
  const own = bindings.filter(({ action }) => actions[action]);
  const common = COMMON_KEYS.filter(({ action, keys }) =>
    takesText ? action === 'back' : !bindings.some((binding) => binding.keys.includes(keys[0])),
  );
  const help = (): void => open({ screen: 'help', bindings: [...bindings, ...common], about });

  useLayoutEffect(() => {
    if (!focus) return;
    focus.onKey.current = (key) => {
      const isFor = ({ keys }: Binding): boolean => keys.includes(key.name);
      const binding = own.find(isFor);
      const run = binding && actions[binding.action];
      const shared = common.find(isFor);
      if (run) run(key.name);
      else if (shared) ({ back, help, quit })[shared.action]();
      else onOtherKey?.(key);
    };
  });

  if (!focus) return null;
  const { columns, rows } = focus.terminal;
  if (props.tooSmall || columns < SMALLEST.columns || rows < SMALLEST.rows) {
    const message = `This window is too small: it is ${columns}x${rows}, and Stepdoku needs 80x24. Enlarge it, or press q to quit.`;
    return <Lines lines={wrap(message, Math.max(1, columns)).slice(0, rows)} />;
  }
  const ways = common.filter(({ action }) => action !== 'back' || focus.canGoBack);
  const hints = footerLine(theme, own, ways, body.columns);
  return (
    <Box flexDirection="column" width={columns} height={rows} paddingLeft={(columns - body.columns) >> 1}>
      <Lines lines={[spread(`${theme.strong(theme.accent('Stepdoku'))}  ${title}`, status, body.columns)]} />
      <Box flexDirection="column" flexShrink={0} width={body.columns} height={body.rows}>
        {children}
      </Box>
      <Lines lines={[focus.footer ?? hints]} />
    </Box>
  );
}
