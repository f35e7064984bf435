import { type ReactNode, useLayoutEffect, useState } from 'react';
import { gridNow, isSolved, sayClock } from '../../learn/game/game.ts';
import { counted } from '../../step/wording.ts';
import type { Binding } from '../frame/keys.ts';
import { yesOrNo } from '../frame/prompt.tsx';
import { useIsActive, useShell } from '../frame/shell.ts';
import { spread } from '../frame/text.ts';
import { Picker } from '../home/picker.tsx';
import { gameTitle, sayProgress } from './game-text.ts';
import { keeperOf, resumed, useSavedGames } from './saves.ts';

const GAMES_KEYS = [
  { action: 'resume', keys: ['enter', 'right'], does: 'Resume this game', hint: ['Enter', 'resume'] },
  { action: 'review', keys: ['enter', 'right'], does: 'Review a solved game', hint: ['Enter', 'review'] },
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

interface GamesProps {
  /** If just one game is unfinished, it opens in place of the list. */
  readonly resumesSole?: boolean;
  /** The list starts at the last game that was solved. */
  readonly reviews?: boolean;
}

/** The games that were left unfinished, and then the solved ones, each newest first. */
export function Games({ resumesSole = false, reviews = false }: GamesProps): ReactNode {
  const { theme, open, replace, ask, notify } = useShell();
  const [deletions, setDeletions] = useState(0);
  const games = useSavedGames(deletions, true);
  const unfinished = games.filter(({ data }) => !isSolved(data)).length;
  const [wanted, select] = useState(reviews ? unfinished : 0);
  const isEmpty = useIsActive() && (reviews || deletions > 0 ? games.length : unfinished) === 0;
  const sole = resumesSole && deletions === 0 && unfinished === 1 ? games[0] : undefined;
  useLayoutEffect(() => {
    if (isEmpty && reviews) notify('No game is kept yet. Solve one, and it can be reviewed.');
    if (isEmpty) replace({ screen: 'newGame' });
    else if (sole) replace({ screen: 'game', ...resumed(sole) });
  }, [isEmpty, sole, replace]);
  if (games.length === 0 || isEmpty || sole) return null;

  const selected = Math.min(wanted, games.length - 1);
  const { id, data: game, savedAt } = games[selected];
  const row = (index: number, width: number): string => {
    const { data } = games[index];
    const mark = index < unfinished ? ' ' : theme.good('✓');
    return spread(
      `${unfinished < games.length ? `${mark} ` : ''}${gameTitle(theme, data)}`,
      theme.muted(sayClock(data.milliseconds)),
      width,
    );
  };
  const isOver = selected >= unfinished;
  const choose = (): void =>
    isOver ? open({ screen: 'review', game }) : replace({ screen: 'game', ...resumed(games[selected]) });
  const discard = (): void => {
    keeperOf(id).discard();
    setDeletions(deletions + 1);
  };
  return (
    <Picker
      bindings={GAMES_KEYS}
      actions={{
        resume: !isOver && choose,
        review: isOver && choose,
        new: () => replace({ screen: 'newGame' }),
        delete: () => ask(yesOrNo('Delete this game for good?', discard)),
      }}
      title={isOver ? 'Review a game' : 'Resume a game'}
      count={games.length}
      {...{ selected, row }}
      onSelect={select}
      onChoose={choose}
      preview={gridNow(game)}
      caption={theme.muted(
        `${isOver ? `Solved in ${sayClock(game.milliseconds)} with ${counted(game.hints.length, 'hint')}` : sayProgress(game)}, ${sayAge(savedAt)}`,
      )}
    />
  );
}
