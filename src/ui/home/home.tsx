import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import { chip } from '../board/legend.ts';
import { Tone } from '../frame/inline.tsx';
import { type Binding, DIGIT_KEYS } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions } from '../frame/list.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { useDueCount } from '../learn/practice.tsx';
import { useSavedGames } from '../play/saves.ts';
import type { Theme } from '../theme.ts';
import { menuOf } from './menu.ts';
import { openPaste } from './opening.ts';

const WORDMARK = {
  step: ['┏━┓╺┳╸┏━╸┏━┓', '┗━┓ ┃ ┣╸ ┣━┛', '┗━┛ ╹ ┗━╸╹  '],
  doku: ['╺┳┓┏━┓╻┏ ╻ ╻', ' ┃┃┃ ┃┣┻┓┃ ┃', '╺┻┛┗━┛╹ ╹┗━┛'],
};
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
  const menu = menuOf(
    useSavedGames().map(({ data }) => data),
    useDueCount(),
  );
  // By key, since the offer to resume comes and goes.
  const [selectedKey, setSelectedKey] = useState<string>();
  const selected = Math.max(
    0,
    menu.findIndex(({ key }) => key === selectedKey),
  );
  const select = (index: number): void => setSelectedKey(menu[index].key);
  const choose = (index: number): void => {
    select(index);
    open(menu[index].route);
  };
  const row = (index: number): ReactNode => {
    const { key, name, about, isDue } = menu[index];
    return (
      <>
        <Tone tone="accent">{key}</Tone>
        <Text bold>{`  ${name.padEnd(16)}`}</Text>
        <Tone tone={isDue ? 'warning' : 'muted'}>{about}</Tone>
      </>
    );
  };
  const room = { columns: Math.min(MENU_WIDTH, body.columns), rows: menu.length };
  return (
    <Screen
      bindings={[...HOME_KEYS, ...menu.map(({ key, name }) => ({ action: key, keys: [key], does: name }))]}
      actions={{
        ...listActions(selected, menu.length, menu.length, select),
        type: (typed) => open({ screen: 'editor', typed }),
        choose: () => choose(selected),
        ...Object.fromEntries(menu.map(({ key, route }) => [key, () => open(route)])),
      }}
      onOtherKey={(key) => openPaste(shell, key)}
    >
      <Box height={body.rows} flexDirection="column" alignItems="center" justifyContent="center" rowGap={1}>
        {shell.choices.config.settings.ascii ? (
          <Text bold>S T E P D O K U</Text>
        ) : (
          <Box>
            <Tone tone="accent">{WORDMARK.step.join('\n')}</Tone>
            <Text>{WORDMARK.doku.join('\n')}</Text>
          </Box>
        )}
        <Box marginBottom={1}>
          <Text>{motto(theme)}</Text>
        </Box>
        <List
          count={menu.length}
          selected={selected}
          row={row}
          size={room}
          onSelect={select}
          onChoose={choose}
          isMenu
        />
        <Box marginTop={1}>
          <Tone tone="muted">Or just start typing a puzzle, paste one, or drag a file here.</Tone>
        </Box>
      </Box>
    </Screen>
  );
}
