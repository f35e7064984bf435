import { type ReactNode, useLayoutEffect, useState } from 'react';
import { gridNow, sayClock } from '../../learn/game/game.ts';
import { counted } from '../../step/wording.ts';
import type { Binding } from '../frame/bindings.ts';
import { LIST_KEYS, listActions } from '../frame/list-keys.ts';
import { yesOrNo } from '../frame/prompt.tsx';
import { Screen } from '../frame/screen.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import { spread } from '../frame/text.ts';
import { Picker } from '../home/picker.tsx';
import { gameTitle, sayProgress } from './game-text.ts';
import { keeperOf, resumed, useSavedGames } from './saves.ts';

const GAMES_KEYS = [
  { action: 'resume', keys: ['enter', 'right'], does: 'Resume this game', hint: ['Enter', 'resume'] },
  { action: 'new', keys: ['n'], does: 'A new game', hint: ['n', 'new game'] },
  { action: 'delete', keys: ['x', 'delete'], does: 'Delete this game', hint: ['x', 'delete'] },
] as const satisfies readonly Binding[];

const MINUTES_IN = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

function sayAge(savedAt: number): string {
  const minutes = (Date.now() - savedAt) / 60_000;
  const unit = MINUTES_IN.find(([, length]) => minutes >= length);
  return unit ? `${counted(Math.floor(minutes / unit[1]), unit[0])} ago` : 'just now';
}

/** The games that were left unfinished, newest first. With `resumesSole`, a list of one is skipped. */
export function Games({ resumesSole = false }: { readonly resumesSole?: boolean }): ReactNode {
  const { theme, body, replace, ask } = useShell();
  const [deletions, setDeletions] = useState(0);
  const games = useSavedGames(deletions);
  const [wanted, select] = useState(0);
  const isEmpty = useIsActive() && games.length === 0;
  const sole = resumesSole && deletions === 0 && games.length === 1 ? games[0] : undefined;
  useLayoutEffect(() => {
    if (isEmpty) replace({ screen: 'newGame' });
    else if (sole) replace({ screen: 'game', ...resumed(sole) });
  }, [isEmpty, sole, replace]);
  if (games.length === 0 || sole) return null;

  const selected = Math.min(wanted, games.length - 1);
  const { id, data: game, savedAt } = games[selected];
  const row = (index: number, width: number): string =>
    spread(gameTitle(theme, games[index].data), theme.muted(sayClock(games[index].data.milliseconds)), width);
  const resume = (): void => replace({ screen: 'game', ...resumed(games[selected]) });
  const discard = (): void => {
    keeperOf(id).discard();
    setDeletions(deletions + 1);
  };
  return (
    <Screen
      bindings={[...LIST_KEYS, ...GAMES_KEYS]}
      actions={{
        ...listActions(selected, games.length, body.rows - 3, select),
        resume,
        new: () => replace({ screen: 'newGame' }),
        delete: () => ask(yesOrNo('Delete this game for good?', discard)),
      }}
    >
      <Picker
        title="Resume a game"
        rows={{ count: games.length, selected, row }}
        onSelect={select}
        onChoose={resume}
        preview={gridNow(game)}
        caption={theme.muted(`${sayProgress(game)}, ${sayAge(savedAt)}`)}
      />
    </Screen>
  );
}
