import { Box, Text } from 'ink';
import { type ReactNode, useContext, useState } from 'react';
import { type Game, isSolved } from '../../learn/game/game.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { Busy } from '../frame/busy.tsx';
import { Hint } from '../frame/hint.tsx';
import type { Note } from '../frame/note.tsx';
import { Screen } from '../frame/screen.tsx';
import { FocusContext, useShell } from '../frame/shell.ts';
import { cellPrimer } from '../stepper/about.ts';
import { clickBoard, viewingActions, writeDigit, writingActions } from './actions.ts';
import { adviceNote } from './advice-text.ts';
import { Finish } from './finish.tsx';
import { aboutPlaying, cursorNote, gameTitle, sayClock } from './game-text.ts';
import { bindingsFor, PAUSE_KEY } from './keys.ts';
import { type Keeper, keeperOf } from './saves.ts';
import { Side, Status } from './side.tsx';
import { usePlay, useSaving, useStartRating, useSuspect } from './use-play.ts';
import { viewOf } from './view.ts';

interface GameProps {
  readonly game: Game;
  /** For a game that has been saved before. */
  readonly keeper?: Keeper;
  /** Opens on the first stage of a hint. */
  readonly wantsHint?: boolean;
}

function Paused({ game, resume, leave }: { game: Game; resume: () => void; leave: () => void }): ReactNode {
  const { theme, body } = useShell();
  const bindings = [
    { ...PAUSE_KEY, keys: ['p', 'space', 'enter'], does: 'Play on', hint: ['p', 'play on'] },
    { action: 'leave', keys: ['escape'], does: 'Leave the game', hint: ['Esc', 'leave'] },
  ] as const;
  return (
    <Screen title={gameTitle(theme, game)} bindings={bindings} actions={{ pause: resume, leave }}>
      <Box height={body.rows} flexDirection="column" alignItems="center" justifyContent="center" rowGap={1}>
        <Text bold>Paused at {sayClock(game.milliseconds)}</Text>
        <Text>
          The board is hidden while the clock stands. <Hint keys="p" label="plays on." press="p" />
        </Text>
      </Box>
    </Screen>
  );
}

/** A puzzle to solve by hand, with a coach. */
export function GameScreen(props: GameProps): ReactNode {
  const shell = useShell();
  const { theme, back, replace } = shell;
  const canGoBack = useContext(FocusContext)?.canGoBack;
  const [keeper] = useState(() => props.keeper ?? keeperOf());
  const [state, dispatch] = usePlay(props.game, props.wantsHint ?? false);
  const suspect = useSuspect(state);
  const { game, advice } = state;
  const rating = useStartRating(props.game, dispatch);
  const { hasFailed, warnings, dismiss, saveNow } = useSaving(keeper, game);
  const leave = (): void => {
    saveNow();
    // The home screen must not open over a game: resumed from there, it would be open twice.
    if (canGoBack) back();
    else replace({ screen: 'home' });
  };
  if (isSolved(game)) return <Finish game={game} rating={rating} warnings={warnings} leave={leave} />;
  if (state.isPaused) return <Paused game={game} resume={() => dispatch({ type: 'togglePause' })} leave={leave} />;

  const close = (): void => {
    if (advice) dispatch({ type: 'advise', advice: undefined });
    else if (warnings.length > 0) dismiss();
    else leave();
  };
  const noteOf = (): Note => {
    if (advice) return adviceNote(theme, game, advice, suspect);
    const note = cursorNote(theme, state);
    return { ...note, paragraphs: [...warnings.map((text) => theme.warning(text)), ...note.paragraphs] };
  };
  return (
    <BoardScreen
      title={gameTitle(theme, game)}
      status={
        advice?.kind === 'thinking' ? (
          <Busy>Thinking</Busy>
        ) : (
          <Status state={state} isSaved={!hasFailed} onSwitchTool={() => dispatch({ type: 'switchTool' })} />
        )
      }
      bindings={bindingsFor(advice, warnings.length > 0)}
      actions={{ ...writingActions(shell, state, dispatch), ...viewingActions(shell, state, dispatch), close }}
      primer={cellPrimer(theme)}
      about={aboutPlaying(theme)}
      onPick={(click) => clickBoard(shell, state, dispatch, click)}
      view={viewOf(state)}
      note={noteOf()}
      aside={(room) => (
        <Side
          game={game}
          room={room}
          onDigit={(digit) => writeDigit(shell, game, dispatch, { tool: state.tool, digit })}
        />
      )}
    />
  );
}
