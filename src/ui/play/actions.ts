import type { Dispatch } from 'react';
import type { Hint } from '../../learn/game/coach.ts';
import type { Game } from '../../learn/game/game.ts';
import { mistakeIn } from '../../learn/game/mistakes.ts';
import { clearColours, enter, erase, paint, pencil, pencilAll, wind } from '../../learn/game/moves.ts';
import { positionOn } from '../../learn/game/sheet.ts';
import { movedCursor } from '../board/cursor.ts';
import type { Actions } from '../frame/bindings.ts';
import type { Shell } from '../frame/shell.ts';
import type { Route } from '../routes.ts';
import { copyPosition, reportError } from '../sharing.ts';
import { objectionTo } from './game-text.ts';
import { type GameAction, SHIFTED_DIGITS } from './keys.ts';
import type { PlayEvent, PlayState, Tool } from './state.ts';

export function writingActions(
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

/** The step serves as the example where the technique has none of its own. */
function lessonOf({ step, position }: Hint): Route {
  return { screen: 'lesson', id: step.technique, example: { grid: position, step } };
}

export function viewingActions(
  shell: Shell,
  { game, advice }: PlayState,
  dispatch: Dispatch<PlayEvent>,
): Actions<GameAction> {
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
    lesson: advice?.kind === 'hint' && (() => shell.open(lessonOf(advice.hint))),
    stepper: () => (mistakeIn(game) ? dispatch({ type: 'ask' }) : stepThrough()),
    highlight: () => shell.ask({ label: `Highlight which digit? (1-${size}, or 0 for none)`, oneKey: true, onAnswer }),
    pause: () => dispatch({ type: 'togglePause' }),
    copy,
    new: () => shell.replace({ screen: 'newGame' }),
  };
}
