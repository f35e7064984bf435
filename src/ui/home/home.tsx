import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Game } from '../../learn/game/game.ts';
import { counted } from '../../step/wording.ts';
import { chip } from '../board/legend.ts';
import { Tone } from '../frame/inline.tsx';
import { type Binding, DIGIT_KEYS } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions } from '../frame/list.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { useDueCount } from '../learn/practice.tsx';
import { sayProgress } from '../play/game-text.ts';
import { useSavedGames } from '../play/saves.ts';
import type { Route } from '../routes.ts';
import type { Theme } from '../theme.ts';
import { openPaste } from './opening.ts';

interface MenuItem {
  /** The key that picks it at once. */
  readonly key: string;
  readonly name: string;
  readonly about: string;
  readonly route: Route;
  /** It wants doing today. */
  readonly isDue?: boolean;
}

const ALWAYS: readonly MenuItem[] = [
  { key: 'e', name: 'Examples', about: 'from easy to extreme, and every variant', route: { screen: 'examples' } },
  { key: 't', name: 'Type or paste', about: 'your own puzzle, for a hint or the answer', route: { screen: 'editor' } },
  { key: 'o', name: 'Open a file', about: 'of puzzles, or a photograph of one', route: { screen: 'files' } },
  {
    key: 's',
    name: 'Set a puzzle',
    about: 'of your own, rated as you go',
    route: { screen: 'editor', isSetting: true },
  },
  { key: 'p', name: 'Play', about: 'solve a fresh puzzle, with a coach', route: { screen: 'newGame' } },
  { key: 'l', name: 'Learn', about: 'lessons and drills, from the rules to nets', route: { screen: 'course' } },
  { key: 'd', name: 'Daily practice', about: 'a puzzle for your weakest technique', route: { screen: 'practice' } },
  {
    key: 'v',
    name: 'Review a game',
    about: 'your moves, with their reasons',
    route: { screen: 'games', reviews: true },
  },
  { key: 'y', name: 'Your progress', about: 'weak and strong techniques, and times', route: { screen: 'skills' } },
  { key: ',', name: 'Settings', about: 'techniques, path, colours and mouse', route: { screen: 'settings' } },
];

/** The home screen's choices. Games that were left unfinished come first. */
function menuOf(games: readonly Game[], due: number): readonly MenuItem[] {
  const news = { about: `${counted(due, 'review')} due, and then a puzzle`, isDue: true };
  const items = ALWAYS.map((item) => (due > 0 && item.route.screen === 'practice' ? { ...item, ...news } : item));
  if (games.length === 0) return items;
  const about = games.length === 1 ? `your game: ${sayProgress(games[0])}` : `one of ${games.length} saved games`;
  return [{ key: 'r', name: 'Resume', about, route: { screen: 'games', resumesSole: true } }, ...items];
}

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
  const row = (index: number): string => {
    const { key, name, about, isDue } = menu[index];
    return `${theme.accent(key)}  ${theme.strong(name.padEnd(16))}${theme[isDue ? 'warning' : 'muted'](about)}`;
  };
  const size = { columns: Math.min(MENU_WIDTH, body.columns), rows: menu.length };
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
      centred="column"
    >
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
      <List count={menu.length} {...{ selected, row, size }} onSelect={select} onChoose={choose} isMenu />
      <Box marginTop={1}>
        <Tone tone="muted">Or just start typing a puzzle, paste one, or drag a file here.</Tone>
      </Box>
    </Screen>
  );
}
