import type { Dispatch } from 'react';
import type { Game } from '../../learn/game/game.ts';
import type { ToldStep } from '../../learn/game/hint.ts';
import { mistakeIn } from '../../learn/game/mistakes.ts';
import { clearColours, enter, erase, paint, pencil, pencilAll, wind } from '../../learn/game/moves.ts';
import { positionOn } from '../../learn/game/sheet.ts';
import type { BoardClick } from '../board/board.tsx';
import { movedCursor } from '../board/cursor.ts';
import { whichDigit } from '../board/highlight.ts';
import type { Actions } from '../frame/bindings.ts';
import type { Shell } from '../frame/shell.ts';
import type { Route } from '../routes.ts';
import { copyPosition, reportError } from '../sharing.ts';
import { objectionTo } from './game-text.ts';
import { type GameAction, SHIFTED_DIGITS } from './keys.ts';
import { canWalk, type PlayEvent, type PlayState, stepAt, type Tool } from './state.ts';

interface Stroke {
  readonly tool: Tool;
  readonly digit: number;
  /** The one under the cursor, unless given. */
  readonly cell?: number;
}

/** Writes in a cell, which takes the cursor; or says why it cannot. */
export function writeDigit(
  { notify }: Shell,
  game: Game,
  dispatch: Dispatch<PlayEvent>,
  { tool, digit, cell = game.cursor }: Stroke,
): void {
  const objection = objectionTo({ ...game, cursor: cell }, tool, digit);
  const change = (before: Game): Game => {
    const game = { ...before, cursor: cell };
    if (tool === 'pen') return enter(game, digit);
    return tool === 'pencil' ? pencil(game, digit) : paint(game, digit, tool);
  };
  if (objection) notify(objection);
  else dispatch({ type: 'change', change });
}

/**
 * A click moves the cursor. In the cell that has it, a click on a pencil mark, or with the pencil on the place for one,
 * writes with what the player holds. The right button pencils at once, in any cell.
 */
export function clickBoard(
  shell: Shell,
  { game, tool }: PlayState,
  dispatch: Dispatch<PlayEvent>,
  click: BoardClick,
): void {
  const { cell, button } = click;
  const used = button === 'right' ? 'pencil' : tool;
  const digit = click.digit ?? (used === 'pen' ? undefined : click.place);
  if (digit && (button === 'right' || cell === game.cursor))
    writeDigit(shell, game, dispatch, { tool: used, digit, cell });
  else dispatch({ type: 'change', change: (game) => ({ ...game, cursor: cell }) });
}

export function writingActions(shell: Shell, state: PlayState, dispatch: Dispatch<PlayEvent>): Actions<GameAction> {
  const { notify } = shell;
  const { game, tool } = state;
  const { played, moves } = game.history;
  const change = (change: (game: Game) => Game): void => dispatch({ type: 'change', change });
  const write = (tool: Tool, digit: number): void => writeDigit(shell, game, dispatch, { tool, digit });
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
function lessonOf({ step, position }: ToldStep): Route {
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
  const canRewind = advice?.kind === 'hint' || (advice?.kind === 'mistake' && advice.mistake.soundAt !== undefined);
  const told = advice?.kind === 'hint' ? advice.hint.steps[stepAt(advice.stage) ?? 0] : undefined;
  return {
    hint: () => dispatch({ type: 'ask' }),
    accept: !!advice && (() => dispatch({ type: 'accept' })),
    rewind: canRewind && (() => dispatch({ type: 'rewind' })),
    lesson: told && (() => shell.open(lessonOf(told))),
    walk: told && canWalk(advice) && (() => shell.open({ screen: 'walk', grid: told.position, step: told.step })),
    stepper: () => (mistakeIn(game) ? dispatch({ type: 'ask' }) : stepThrough()),
    highlight: () => shell.ask(whichDigit(size, (digit) => dispatch({ type: 'highlight', digit }))),
    pause: () => dispatch({ type: 'togglePause' }),
    copy,
    new: () => shell.replace({ screen: 'newGame' }),
  };
}
