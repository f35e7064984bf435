import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { chip } from '../board/marks.ts';
import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';
import { Lines, listLines } from '../frame/lines.tsx';
import { LIST_KEYS, listActions } from '../frame/list-keys.ts';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { useSavedGames } from '../play/saves.ts';
import type { Theme } from '../theme.ts';
import { menuOf } from './menu.ts';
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
  { action: 'type', keys: [...DIGIT_KEYS, '.', '0'], shown: '1-9 . 0', does: 'Start typing a puzzle' },
];

function motto(theme: Theme): string {
  const reasoning = `${chip(theme, 'pattern', '4 7')} ${chip(theme, 'removed', '7')} ${chip(theme, 'placed', '2')}`;
  return `Sudoku, one explained step at a time  ${reasoning}`;
}

export function Home(): ReactNode {
  const shell = useShell();
  const { theme, body, open } = shell;
  const menu = menuOf(useSavedGames().map(({ data }) => data));
  // By key, since the offer to resume comes and goes.
  const [selectedKey, setSelectedKey] = useState<string>();
  const selected = Math.max(
    0,
    menu.findIndex(({ key }) => key === selectedKey),
  );
  const select = (index: number): void => setSelectedKey(menu[index].key);
  const row = (index: number): string => {
    const { key, name, about } = menu[index];
    return `${theme.accent(key)}  ${theme.strong(name.padEnd(16))}${theme.muted(about)}`;
  };
  const room = { columns: Math.min(MENU_WIDTH, body.columns), rows: menu.length };
  return (
    <Screen
      bindings={[...HOME_KEYS, ...menu.map(({ key, name }) => ({ action: key, keys: [key], does: name }))]}
      actions={{
        ...listActions(selected, menu.length, menu.length, select),
        type: (typed) => open({ screen: 'editor', typed }),
        choose: () => open(menu[selected].route),
        ...Object.fromEntries(menu.map(({ key, route }) => [key, () => open(route)])),
      }}
      onOtherKey={(key) => openPaste(shell, key)}
    >
      <Box height={body.rows} flexDirection="column" alignItems="center" justifyContent="center" rowGap={1}>
        <Lines lines={WORDMARK.map(([step, doku]) => theme.accent(step) + doku)} />
        <Lines lines={[motto(theme), '']} />
        <Lines lines={listLines(theme, { count: menu.length, selected, row }, room)} />
        <Lines lines={['', theme.muted('Or just start typing a puzzle, or paste one in any format.')]} />
      </Box>
    </Screen>
  );
}
