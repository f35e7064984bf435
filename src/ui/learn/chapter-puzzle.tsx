import { type ReactNode, useState } from 'react';
import { randomSeed } from '../../generator/request.ts';
import { type Game, gridNow } from '../../learn/game/game.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { useJob } from '../engine/use-job.ts';
import { bind } from '../frame/keys.ts';
import { Waiting } from '../frame/pages.tsx';
import { useShell } from '../frame/shell.ts';
import { sayProgress } from '../play/game-text.ts';
import { resumed, useSavedGames } from '../play/saves.ts';
import { sayRules } from '../puzzle-text.ts';

interface ChapterPuzzleProps {
  /** A chapter's puzzle or, with the techniques that have been `passed`, the technique that today's puzzle needs. */
  readonly id: string;
  readonly passed?: readonly string[];
  readonly name?: string;
}

export const PUZZLE_KEYS = [
  { ...bind('accept', 'Play it', 'play it'), action: 'play' },
  bind('play'),
  { ...bind('next', 'Another puzzle', 'another'), action: 'another' },
];

/** A puzzle of the course, before it is played. A chapter's that was left unfinished comes first. */
export function ChapterPuzzle({ id, passed, name = '' }: ChapterPuzzleProps): ReactNode {
  const { theme, replace } = useShell();
  const [seed, setSeed] = useState(randomSeed);
  const [wantsNew, setWantsNew] = useState(false);
  const begun = useSavedGames().find(({ data }) => data.chapter === id && !wantsNew);
  const { result, failure } = useJob('wholePuzzle', { id, passed, seed });
  const game: Game | undefined = begun?.data ?? result;
  if (!game) return <Waiting title="A whole puzzle" failure={failure} doing="Choosing a puzzle" />;
  const another = (): void => {
    setWantsNew(true);
    if (!begun) setSeed(randomSeed());
  };
  const paragraphs = [
    passed
      ? `For today, a whole puzzle. Somewhere in it you will need ${theme.strong(name)}, your weakest technique.`
      : 'To end the chapter, a whole puzzle. It needs what you have just learnt, and nothing that you have not met.',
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
