import { Box, Text } from 'ink';
import { type ReactNode, useContext, useLayoutEffect, useState } from 'react';
import type { Key } from '../terminal/input.ts';
import type { Actions, Binding } from './bindings.ts';
import { Footer } from './footer.tsx';
import { type KeyTable, KeyTablesContext } from './keys.ts';
import { bind } from './plan.ts';
import { FocusContext, useShell } from './shell.ts';
import { SMALLEST } from './size.ts';
import { Tone } from './tone.tsx';

export interface ScreenProps<Action extends string> {
  /** Follows the program's name in the header. */
  readonly title?: ReactNode;
  /** The right end of the header. */
  readonly status?: ReactNode;
  readonly bindings: readonly Binding<Action>[];
  readonly actions: Actions<Action>;
  /** Gets pastes, and keys that no table has. */
  readonly onOtherKey?: (key: Key) => void;
  /** Letters are text here, so `q` and `?` go to `onOtherKey`. */
  readonly takesText?: boolean;
  /** What the help says above the keys, and the paragraphs under them. */
  readonly primer?: string;
  readonly about?: readonly string[];
  /** Set when the body cannot be drawn in the room that there is. */
  readonly tooSmall?: boolean;
  readonly children?: ReactNode;
}

export const COMMON_KEYS = [
  { ...bind('close', 'Back a screen', 'back'), action: 'back' },
  bind('help', 'Help', 'help'),
  { ...bind('quit', 'Quit', 'quit'), shown: 'q Ctrl-C' },
  bind('settings', 'Settings'),
  bind('mouse', 'Mouse off or on'),
];

function Header({ title, status }: Pick<ScreenProps<string>, 'title' | 'status'>): ReactNode {
  return (
    <Box height={1} flexShrink={0} justifyContent="space-between" columnGap={2}>
      <Text wrap="truncate">
        <Tone tone="accent" bold>
          Stepdoku
        </Tone>
        {'  '}
        {title}
      </Text>
      <Box flexShrink={0}>
        <Text>{status}</Text>
      </Box>
    </Box>
  );
}

/** The frame of every screen: a header, a body, a footer of hints, and the keys of its table. */
export function Screen<Action extends string>(props: ScreenProps<Action>): ReactNode {
  const { title, status, bindings, actions, onOtherKey, takesText, primer, about, children } = props;
  const { body, choices, open, back, quit, notify } = useShell();
  const focus = useContext(FocusContext);
  const [inner] = useState(() => new Set<KeyTable>());
  const common = COMMON_KEYS.filter(({ action, keys }) =>
    takesText ? action === 'back' : !bindings.some((binding) => binding.keys.includes(keys[0])),
  );

  useLayoutEffect(() => {
    if (!focus) return;
    const help = (): void =>
      open({ screen: 'help', bindings: [...new Set(tables().flatMap((table) => table.bindings))], primer, about });
    const settings = (): void => open({ screen: 'settings' });
    const mouse = (): void => {
      const isOn = choices.config.settings.mouse === false;
      choices.change({ mouse: isOn });
      notify(isOn ? 'The mouse is on.' : 'The mouse is off, so it selects text. M switches it on again.', 'good');
    };
    const tables = (): KeyTable[] => [
      { bindings, actions },
      ...inner,
      { bindings: common, actions: { back, help, quit, settings, mouse } },
    ];
    focus.onKey.current = (key) => {
      const runs = tables().flatMap((table) =>
        table.bindings.flatMap(({ keys, action }) => (keys.includes(key.name) && table.actions[action]) || []),
      );
      if (runs.length > 0) runs[0](key.name);
      else onOtherKey?.(key);
    };
  });

  if (!focus) return null;
  const { columns, rows } = focus.terminal;
  if (props.tooSmall || columns < SMALLEST.columns || rows < SMALLEST.rows) {
    return (
      <Text>
        This window is too small: it is {columns}x{rows}, and Stepdoku needs 80x24. Enlarge it, or press q to quit.
      </Text>
    );
  }
  return (
    <Box flexDirection="column" width={body.columns} height={rows} marginLeft={(columns - body.columns) >> 1}>
      <Header title={title} status={status} />
      <Box flexDirection="column" flexShrink={0} height={body.rows} overflowY="hidden">
        <KeyTablesContext value={inner}>{children}</KeyTablesContext>
      </Box>
      <Footer
        hinted={bindings.filter(({ action }) => actions[action])}
        always={common.filter(({ action }) => action !== 'back' || focus.canGoBack)}
        width={body.columns}
      />
    </Box>
  );
}
