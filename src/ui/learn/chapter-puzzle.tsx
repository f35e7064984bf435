import { randomInt } from 'node:crypto';
import { type ReactNode, useState } from 'react';
import { type Game, gridNow } from '../../learn/game/game.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { useJob } from '../engine/use-job.ts';
import { useShell } from '../frame/shell.ts';
import { Waiting } from '../frame/waiting.tsx';
import { sayProgress } from '../play/game-text.ts';
import { resumed, useSavedGames } from '../play/saves.ts';
import { sayRules } from '../puzzle-text.ts';
import { PUZZLE_KEYS } from './keys.ts';

function freshDeal(id: string): { id: string; seed: number } {
  return { id, seed: randomInt(2 ** 31) };
}

/** The puzzle that ends a chapter, before it is played. One that was left unfinished comes first. */
export function ChapterPuzzle({ id }: { readonly id: string }): ReactNode {
  const { theme, replace } = useShell();
  const [deal, setDeal] = useState(() => freshDeal(id));
  const [wantsNew, setWantsNew] = useState(false);
  const begun = useSavedGames().find(({ data }) => data.chapter === id && !wantsNew);
  const { result, failure } = useJob('chapterGame', deal);
  const game: Game | undefined = begun?.data ?? result;
  if (!game) {
    return (
      <Waiting title="A whole puzzle" failure={failure}>
        Choosing a puzzle
      </Waiting>
    );
  }
  const another = (): void => {
    setWantsNew(true);
    if (!begun) setDeal(freshDeal(id));
  };
  const paragraphs = [
    'To end the chapter, a whole puzzle. It needs what you have just learnt, and nothing that you have not met.',
    ...sayRules(game.puzzle),
    `Take your time: the game is saved as you go. If you get stuck, ${theme.accent('t')} gives a hint from the lessons so far.`,
    ...(begun ? [theme.strong(`You have begun this one: ${sayProgress(game)}.`)] : []),
  ];
  return (
    <BoardScreen
      title={theme.strong(game.label ?? '')}
      bindings={PUZZLE_KEYS}
      actions={{ play: () => replace({ screen: 'game', ...(begun ? resumed(begun) : { game }) }), another }}
      view={{ grid: gridNow(game), hideMarks: true }}
      note={{ title: 'A whole puzzle', paragraphs }}
    />
  );
}
