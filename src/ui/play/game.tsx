import { Box } from 'ink';
import { type Dispatch, type ReactNode, useContext, useState } from 'react';
import { type Game, isSolved } from '../../learn/game/game.ts';
import { mistakeIn } from '../../learn/game/mistakes.ts';
import { clearColours, enter, erase, paint, pencil, pencilAll, wind } from '../../learn/game/moves.ts';
import { positionOn } from '../../learn/game/sheet.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { movedCursor } from '../board/cursor.ts';
import type { Note } from '../board/note.ts';
import type { Actions, Binding } from '../frame/bindings.ts';
import { Lines } from '../frame/lines.tsx';
import { Screen } from '../frame/screen.tsx';
import { FocusContext, type Shell, useShell } from '../frame/shell.ts';
import { copyPosition, reportError } from '../sharing.ts';
import { adviceNote } from './advice-text.ts';
import { Finish } from './finish.tsx';
import { aboutPlaying, asideLines, cursorNote, gameTitle, objectionTo, sayClock, statusOf } from './game-text.ts';
import { GAME_KEYS, type GameAction, PAUSE_KEY, SHIFTED_DIGITS } from './keys.ts';
import { type Keeper, keeperOf } from './saves.ts';
import { type Advice, LAST_STAGE, type PlayEvent, type PlayState, type Tool } from './state.ts';
import { usePlay, useSaving, useStartRating } from './use-play.ts';
import { viewOf } from './view.ts';

export interface GameProps {
  readonly game: Game;
  /** For a game that has been saved before. */
  readonly keeper?: Keeper;
}

function writingActions(
  { notify }: Shell,
  { game, tool }: PlayState,
  dispatch: Dispatch<PlayEvent>,
): Actions<GameAction> {
  const { played, moves } = game.history;
  const change = (change: (game: Game) => Game): void => dispatch({ type: 'change', change });
  const write = (tool: Tool, digit: number): void => {
    const objection = objectionTo(game, tool, digit);
    if (objection) notify(objection);
    else if (tool === 'pen') change((game) => enter(game, digit));
    else change((game) => (tool === 'pencil' ? pencil(game, digit) : paint(game, digit, tool)));
  };
  const switchMarks = (): void =>
    game.puzzle.clues
      ? notify('The marks of a Sukaku are its clues, so they stay on.')
      : change((game) => ({ ...game, hasAutomaticMarks: !game.hasAutomaticMarks }));
  return {
    move: (key) => change((game) => ({ ...game, cursor: movedCursor(game.cursor, key, game.puzzle.rules.size) })),
    digit: (key) => write(tool, Number(key)),
    mark: (key) => write('pencil', SHIFTED_DIGITS.indexOf(key) + 1),
    markAll: () => change(pencilAll),
    erase: () => change(erase),
    tool: () => dispatch({ type: 'switchTool' }),
    colour: () => dispatch({ type: 'nextColour' }),
    clearColours: () => change(clearColours),
    automatic: switchMarks,
    undo: () => (played > 0 ? change((game) => wind(game, played - 1)) : notify('There is nothing to undo.')),
    redo: played < moves.length && (() => change((game) => wind(game, played + 1))),
    restart: () => change((game) => wind(game, 0)),
  };
}

function viewingActions(shell: Shell, { game, advice }: PlayState, dispatch: Dispatch<PlayEvent>): Actions<GameAction> {
  const { puzzle, history, label } = game;
  const { size } = puzzle.rules;
  const stepThrough = (): void => {
    dispatch({ type: 'change', change: (game) => ({ ...game, stepperVisits: game.stepperVisits + 1 }) });
    shell.open({ screen: 'step', grid: positionOn(puzzle, history.sheet), label });
  };
  const copy = (): void => {
    try {
      copyPosition(shell, positionOn(puzzle, history.sheet));
    } catch (error) {
      reportError(shell, error);
    }
  };
  const onAnswer = (key: string): void => dispatch({ type: 'highlight', digit: Number(key) <= size ? Number(key) : 0 });
  return {
    hint: () => dispatch({ type: 'ask' }),
    accept: !!advice && (() => dispatch({ type: 'accept' })),
    rewind: advice?.kind === 'mistake' && advice.mistake.soundAt !== undefined && (() => dispatch({ type: 'rewind' })),
    stepper: () => (mistakeIn(game) ? dispatch({ type: 'ask' }) : stepThrough()),
    highlight: () => shell.ask({ label: `Highlight which digit? (1-${size}, or 0 for none)`, oneKey: true, onAnswer }),
    pause: () => dispatch({ type: 'togglePause' }),
    copy,
    new: () => shell.replace({ screen: 'newGame' }),
  };
}

/** The keys, with the footer's hints fitted to what the coach is saying. */
function bindingsFor(advice: Advice | undefined, hasWarning: boolean): readonly Binding<GameAction>[] {
  const isWhole = advice?.kind === 'hint' && advice.stage === LAST_STAGE;
  const hints: Partial<Record<GameAction, Binding['hint']>> = {
    ...((advice || hasWarning) && { close: ['Esc', 'close'] }),
    ...(advice?.kind === 'hint' && (isWhole ? { accept: ['Enter', 'apply it'] } : { hint: ['H', 'more'] })),
    ...(advice?.kind === 'mistake' && { rewind: ['b', 'go back'], accept: ['Enter', 'take it out'] }),
  };
  const urgent = GAME_KEYS.filter(({ action }) => hints[action]).map((key) => ({ ...key, hint: hints[key.action] }));
  return [...urgent, ...GAME_KEYS.filter(({ action }) => !hints[action])];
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
        <Lines lines={[theme.strong(`Paused at ${sayClock(game.milliseconds)}`)]} />
        <Lines lines={[`The board is hidden while the clock stands. ${theme.accent('p')} plays on.`]} />
      </Box>
    </Screen>
  );
}

/** A puzzle to solve by hand, with a coach. */
export function GameScreen(props: GameProps): ReactNode {
  const shell = useShell();
  const { theme, body, back, replace } = shell;
  const canGoBack = useContext(FocusContext)?.canGoBack;
  const [keeper] = useState(() => props.keeper ?? keeperOf());
  const [state, dispatch] = usePlay(props.game);
  const { game, advice } = state;
  const rating = useStartRating(props.game, dispatch);
  const { hasFailed, warnings, dismiss, saveNow } = useSaving(keeper, game);
  const leave = (): void => {
    saveNow();
    // The home screen must not open over a game: resumed from there, it would be open twice.
    if (canGoBack) back();
    else replace({ screen: 'home' });
  };
  if (isSolved(game)) return <Finish game={game} rating={rating} leave={leave} />;
  if (state.isPaused) return <Paused game={game} resume={() => dispatch({ type: 'togglePause' })} leave={leave} />;

  const close = (): void => {
    if (advice) dispatch({ type: 'advise', advice: undefined });
    else if (warnings.length > 0) dismiss();
    else leave();
  };
  const noteOf = (): Note => {
    if (advice) return adviceNote(theme, game, advice);
    const note = cursorNote(theme, state);
    return { ...note, paragraphs: [...warnings.map((text) => theme.warning(text)), ...note.paragraphs] };
  };
  return (
    <BoardScreen
      title={gameTitle(theme, game)}
      status={`${hasFailed ? theme.warning('not saved  ') : ''}${statusOf(theme, state, body.columns)}`}
      bindings={bindingsFor(advice, warnings.length > 0)}
      actions={{ ...writingActions(shell, state, dispatch), ...viewingActions(shell, state, dispatch), close }}
      about={aboutPlaying(theme)}
      view={viewOf(state)}
      note={noteOf()}
      aside={(room) => asideLines(theme, game, room)}
    />
  );
}
