import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { chip } from '../board/marks.ts';
import type { Binding } from '../frame/bindings.ts';
import { Lines } from '../frame/lines.tsx';
import { LIST_KEYS, listActions, listLines } from '../frame/list.ts';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import type { Theme } from '../theme.ts';
import { MENU } from './menu.ts';
import { openPaste } from './opening.ts';

const WORDMARK = [
  ['┏━┓╺┳╸┏━╸┏━┓', '╺┳┓┏━┓╻┏ ╻ ╻'],
  ['┗━┓ ┃ ┣╸ ┣━┛', ' ┃┃┃ ┃┣┻┓┃ ┃'],
  ['┗━┛ ╹ ┗━╸╹  ', '╺┻┛┗━┛╹ ╹┗━┛'],
];
const MENU_WIDTH = 64;

const HOME_KEYS: readonly Binding[] = [
  ...LIST_KEYS,
  { action: 'choose', keys: ['enter', 'right'], does: 'Choose', hint: ['Enter', 'choose'] },
  ...MENU.map(({ key, name }) => ({ action: key, keys: [key], does: name })),
];

function motto(theme: Theme): string {
  const reasoning = `${chip(theme, 'pattern', '4 7')} ${chip(theme, 'removed', '7')} ${chip(theme, 'placed', '2')}`;
  return `Sudoku, one explained step at a time  ${reasoning}`;
}

export function Home(): ReactNode {
  const shell = useShell();
  const { theme, body, open } = shell;
  const [selected, select] = useState(0);
  const row = (index: number): string => {
    const { key, name, about } = MENU[index];
    return `${theme.accent(key)}  ${theme.strong(name.padEnd(16))}${theme.muted(about)}`;
  };
  const room = { columns: Math.min(MENU_WIDTH, body.columns), rows: MENU.length };
  return (
    <Screen
      bindings={HOME_KEYS}
      actions={{
        ...listActions(selected, MENU.length, MENU.length, select),
        choose: () => open(MENU[selected].route),
        ...Object.fromEntries(MENU.map(({ key, route }) => [key, () => open(route)])),
      }}
      onOtherKey={(key) => openPaste(shell, key)}
    >
      <Box height={body.rows} flexDirection="column" alignItems="center" justifyContent="center" rowGap={1}>
        <Lines lines={WORDMARK.map(([step, doku]) => theme.accent(step) + doku)} />
        <Lines lines={[motto(theme), '']} />
        <Lines lines={listLines(theme, { count: MENU.length, selected, row }, room)} />
        <Lines lines={['', theme.muted('Or paste a puzzle right here, in any format.')]} />
      </Box>
    </Screen>
  );
}
