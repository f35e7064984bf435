import { Text } from 'ink';
import { type ReactNode, useContext, useState } from 'react';
import { looksLikeChain } from '../../forum/read-eureka.ts';
import { valuesOf } from '../../grid/grid.ts';
import { type Game, isSolved, progressOf, sayClock } from '../../learn/game/game.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { Keypad } from '../board/keypad.tsx';
import { selectionAt } from '../board/selection.ts';
import { useFilter } from '../board/tools.ts';
import { Busy, Hint, Pressable, ProgressBar, Tone } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import { Screen } from '../frame/screen.tsx';
import { FocusContext, useShell } from '../frame/shell.ts';
import type { Key } from '../terminal/input.ts';
import { adviceNote } from './advice-text.ts';
import { Finish } from './finish.tsx';
import { aboutPlaying, cursorNote, gameTitle } from './game-text.ts';
import { askingActions, bindingsFor } from './keys.ts';
import { type Keeper, keeperOf } from './saves.ts';
import type { PlayState } from './state.ts';
import { usePlay, useSaving, useStartRating, useSuspect } from './use-play.ts';
import { ownView, viewOf } from './view.ts';
import { clickBoard, writingActions } from './writing.ts';

interface GameProps {
  readonly game: Game;
  /** For a game that has been saved before. */
  readonly keeper?: Keeper;
  /** Opens on the first stage of a hint. */
  readonly wantsHint?: boolean;
}

function Paused({ game, resume, leave }: { game: Game; resume: () => void; leave: () => void }): ReactNode {
  const { theme } = useShell();
  const bindings = [
    bind('play', 'Play on', 'play on'),
    bind('accept'),
    bind('onward'),
    bind('close', 'Leave the game', 'leave'),
  ];
  return (
    <Screen
      title={gameTitle(theme, game)}
      bindings={bindings}
      actions={{ play: resume, accept: resume, onward: resume, close: leave }}
      centred="column"
    >
      <Text bold>Paused at {sayClock(game.milliseconds)}</Text>
      <Text>
        The board is hidden while the clock stands. <Hint keys="p" label="plays on." press="p" />
      </Text>
    </Screen>
  );
}

/** For the header: what the player holds, the clock, and how much is filled. */
function Status({ game, tool, isSaved }: PlayState & { readonly isSaved: boolean }): ReactNode {
  const { body } = useShell();
  const { filled, blanks } = progressOf(game);
  return (
    <>
      {!isSaved && <Tone tone="warning">{'not saved  '}</Tone>}
      <Pressable press="tab">
        <Tone tone="selected"> {tool === 'snyder' ? 'Snyder' : tool} </Tone>
      </Pressable>
      <Text bold>{`  ${sayClock(game.milliseconds)}  `}</Text>
      <ProgressBar fraction={filled / Math.max(1, blanks)} width={body.columns < 100 ? 8 : 20} />
    </>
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
  const { game, advice, selection, looseEnd } = state;
  const { size } = game.puzzle.rules;
  const { filter, set: setFilter, choose } = useFilter(size);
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

  const own = ownView(state, filter);
  const table = { shell, state, dispatch, own };
  // Esc closes one thing at a time, and leaves only when none is open.
  const close =
    (advice && (() => dispatch({ type: 'advise', advice: undefined }))) ||
    (warnings.length > 0 && dismiss) ||
    (selection.cells.length > 0 && (() => dispatch({ type: 'select', selection: selectionAt(game.cursor) }))) ||
    (looseEnd && (() => dispatch({ type: 'hold', node: undefined }))) ||
    (filter && (() => setFilter(undefined)));
  const paste = ({ pasted }: Key): void => {
    if (pasted && looksLikeChain(pasted)) dispatch({ type: 'check', chain: pasted });
    else if (pasted) shell.notify('Only a chain can be pasted into a game. The home screen opens a puzzle.');
  };
  const noteOf = (): Note => {
    if (advice) return adviceNote(theme, game, advice, suspect);
    const note = cursorNote(theme, state, filter);
    return { ...note, paragraphs: [...warnings.map((text) => theme.warning(text)), ...note.paragraphs] };
  };
  return (
    <BoardScreen
      title={gameTitle(theme, game)}
      status={advice?.kind === 'thinking' ? <Busy>Thinking</Busy> : <Status {...state} isSaved={!hasFailed} />}
      bindings={bindingsFor(state, Boolean(close))}
      actions={{ ...writingActions(table), ...askingActions(table), filter: choose, close: close || leave }}
      about={aboutPlaying(theme)}
      onPick={(click) => clickBoard(table, click)}
      onDrag={(click) => clickBoard(table, click)}
      onOtherKey={paste}
      view={viewOf(state, own)}
      note={noteOf()}
      asideIs="list"
      aside={(room) => <Keypad size={size} room={room} values={valuesOf(own.grid)} />}
    />
  );
}
