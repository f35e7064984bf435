import { Box, Text } from 'ink';
import { type ReactNode, useContext, useLayoutEffect, useState } from 'react';
import type { Key } from '../terminal/input.ts';
import { Hint, type HintProps, Tone } from './inline.tsx';
import { type Actions, type Binding, bind, type KeyTable, KeyTablesContext, keyOf } from './keys.ts';
import { Prompt } from './prompt.tsx';
import { FocusContext, useShell } from './shell.ts';
import { SMALLEST } from './text.ts';

function hintsOf(bindings: readonly Binding[]): HintProps[] {
  return bindings.flatMap((binding) =>
    binding.hint ? { keys: binding.hint[0], label: binding.hint[1], press: keyOf(binding) } : [],
  );
}

interface FooterProps {
  /** As many of these as fit are shown. */
  readonly hinted: readonly Binding[];
  readonly always: readonly Binding[];
  readonly width: number;
}

/** The bottom line: a question, a notice, or else the main keys. */
export function Footer({ hinted, always, width }: FooterProps): ReactNode {
  const { question, notice } = useContext(FocusContext) ?? {};
  if (question) return <Prompt {...question} />;
  if (notice) {
    return (
      <Tone tone={notice.tone} wrap="truncate-middle">
        {notice.text}
      </Tone>
    );
  }
  const gap = width < 100 ? 2 : 3;
  const widthOf = ({ keys, label }: HintProps): number => keys.length + 1 + label.length + gap;
  const last = hintsOf(always);
  let room = last.reduce((left, hint) => left - widthOf(hint), width + gap);
  const fitting = hintsOf(hinted).filter((hint) => {
    room -= widthOf(hint);
    return room >= 0;
  });
  return (
    <Box columnGap={gap}>
      {[...fitting, ...last].map((hint) => (
        <Hint key={hint.keys + hint.label} {...hint} />
      ))}
    </Box>
  );
}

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
  /** The children stand in the middle, side by side or one under another. */
  readonly centred?: 'row' | 'column';
  /** Set when the body cannot be drawn in the room that there is. */
  readonly tooSmall?: boolean;
  readonly children?: ReactNode;
}

const CENTRED = { justifyContent: 'center', alignItems: 'center', gap: 1 } as const;

export const COMMON_KEYS = [
  { ...bind('close', 'Back a screen', 'back'), action: 'back' },
  bind('help', 'Help', 'help'),
  { ...bind('quit', 'Quit', 'quit'), shown: 'q Ctrl-C' },
  bind('settings', 'Settings'),
  bind('mouse', 'Mouse off or on'),
];

/** The frame of every screen: a header, a body, a footer of hints, and the keys of its table. */
export function Screen<Action extends string>(props: ScreenProps<Action>): ReactNode {
  const { title, status, bindings, actions, onOtherKey, takesText, primer, about, centred, children } = props;
  const { theme, body, choices, open, back, quit, notify } = useShell();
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
    if (focus.question) return <Prompt {...focus.question} />;
    return (
      <Text>
        This window is too small: it is {columns}x{rows}, and Stepdoku needs 80x24. Enlarge it, or press q to quit.
      </Text>
    );
  }
  return (
    <Box flexDirection="column" width={body.columns} height={rows} marginLeft={(columns - body.columns) >> 1}>
      <Box height={1} flexShrink={0} justifyContent="space-between" columnGap={2}>
        <Text wrap="truncate">
          {theme.accent(theme.strong('Stepdoku'))}
          {'  '}
          {title}
        </Text>
        <Box flexShrink={0}>
          <Text>{status}</Text>
        </Box>
      </Box>
      <Box
        flexDirection={centred ?? 'column'}
        flexShrink={0}
        height={body.rows}
        overflowY="hidden"
        {...(centred && CENTRED)}
      >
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
