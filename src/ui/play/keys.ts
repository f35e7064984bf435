// The game's keys, and what those do that ask the coach or lead away from the board.

import { layoutOf } from '../../grid/layout.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { type Game, gridNow, marksOf, sheetNow } from '../../learn/game/game.ts';
import { hintRequestOf } from '../../learn/game/hint.ts';
import { alternating, chainOf, linksOf, noteChain } from '../../learn/game/links.ts';
import { type Mistake, mend, mistakeIn } from '../../learn/game/mistakes.ts';
import { positionOn } from '../../learn/game/sheet.ts';
import { SELECTION_KEYS } from '../board/selection.ts';
import { COLOUR_KEYS, FILTER_KEY, UNDO_KEYS } from '../board/tools.ts';
import { type Actions, type Binding, bind } from '../frame/keys.ts';
import type { Route } from '../routes.ts';
import { copyPosition } from '../sharing.ts';
import { WALK_KEY } from '../stepper/step.ts';
import { canWalk, lastStageOf, type PlayState, stepAt } from './state.ts';
import type { Table } from './writing.ts';

export const GAME_KEYS = [
  bind('digit', 'Write, or take away', 'write'),
  bind('switch', 'Pen or pencil', 'pen/pencil'),
  bind('hint', 'A hint, then more of it', 'hint'),
  ...UNDO_KEYS,
  bind('marks', 'Automatic marks on, off', 'auto marks'),
  FILTER_KEY,
  ...SELECTION_KEYS,
  bind('onward', 'To the next open cell'),
  bind('erase', 'Rub out'),
  bind('mark', 'A pencil mark at once'),
  bind('markAll', 'Pencil in every candidate'),
  bind('snyder', 'Snyder marks, or the pen'),
  bind('singles', 'Fill in the singles'),
  ...COLOUR_KEYS,
  bind('link', 'Draw a strong, a weak link'),
  bind('verify', 'Check your chain; or paste it'),
  bind('bookmark', 'Set a bookmark'),
  bind('toBookmark', 'Return to it'),
  bind('accept', 'Apply a hint, or mend'),
  bind('rewind', 'Back in a hint or mistake'),
  bind('why', 'Why a mistake is wrong'),
  { ...WALK_KEY, hint: undefined },
  bind('lesson', 'The lesson for a hint'),
  bind('play', 'Pause, hiding the board', 'pause'),
  bind('solve', 'Step through from here', 'stepper'),
  bind('edit', 'Edit the puzzle'),
  bind('copy', 'Copy the position'),
  bind('next', 'New game; this one is kept'),
  bind('close', 'Close or let go; else leave'),
];

export type GameAction = (typeof GAME_KEYS)[number]['action'];

/** The keys, with the footer's hints fitted to what is going on. */
export function bindingsFor(state: PlayState, canClose: boolean): readonly Binding<GameAction>[] {
  const { advice } = state;
  const hint = advice?.kind === 'hint' ? advice : undefined;
  const isWhole = hint && hint.stage === lastStageOf(hint.hint);
  const labels: Partial<Record<GameAction, string | false>> = {
    close: canClose && 'close',
    ...(hint && (isWhole ? { accept: 'apply it' } : hint.hint.own ? { accept: 'show' } : { hint: 'more' })),
    ...(hint && !hint.hint.own && { rewind: hint.stage > 1 && 'back', lesson: 'lesson' }),
    ...(advice?.kind === 'mistake' && { why: 'why', rewind: 'go back', accept: 'mend' }),
    ...(!advice && { link: !!state.looseEnd && 'link', verify: linksOf(state.game).length > 0 && 'check the chain' }),
    walk: canWalk(advice) && 'walk it',
  };
  const urgent = GAME_KEYS.flatMap(({ action, does }) => (labels[action] ? bind(action, does, labels[action]) : []));
  return [...urgent, ...GAME_KEYS.filter(({ action }) => !labels[action])];
}

/** The reason against the mistake under the cursor or else the oldest, from all that is right on the board. */
function reasonAgainst(game: Game, mistake: Mistake): Route {
  const cell = mistake.others.includes(game.cursor) ? game.cursor : mistake.cell;
  const digit = sheetNow(game)[cell].digit || undefined;
  const { position } = hintRequestOf(mend(game));
  const start = positionOn(
    game.puzzle,
    sheetNow(mend(game)).map((square) => ({ ...square, struck: 0 })),
  );
  return { screen: 'because', grid: position, start, cell, digit, hideMarks: !game.hasAutomaticMarks };
}

/** Checks the links that are drawn. With none, it asks for a chain to be typed. */
function verify({ shell: { ask, notify }, state: { game, advice }, dispatch }: Table): void {
  const drawn = chainOf(linksOf(game));
  const check = (chain: string): void => dispatch({ type: 'check', chain });
  if (advice?.kind === 'hint' && advice.hint.own && stepAt(advice.stage) === undefined) dispatch({ type: 'accept' });
  else if (!drawn) notify('Your links fork. A chain is one line of them: u takes back the last.');
  else if (drawn.length === 0) ask({ label: 'Chain:', onAnswer: (text) => text.trim() && check(text) });
  else if (alternating(drawn).length === 0)
    notify('A chain starts and ends with a strong link, and has no two weak ones in a row.');
  else check(noteChain(layoutOf(game.puzzle.rules), alternating(drawn)));
}

export function askingActions(table: Table): Actions<GameAction> {
  const { shell, state, dispatch } = table;
  const { game, advice } = state;
  const { puzzle, label } = game;
  const stepThrough = (): void => {
    dispatch({ type: 'change', change: (game) => ({ ...game, stepperVisits: game.stepperVisits + 1 }) });
    shell.open({ screen: 'step', grid: positionOn(puzzle, sheetNow(game)), label });
  };
  const copy = (): void => {
    const position = orFault(() => positionOn(puzzle, sheetNow(game)));
    if (position instanceof PuzzleError) shell.notify(position.message, 'bad');
    else copyPosition(shell, position);
  };
  const why = (): void => {
    const mistake = mistakeIn(game);
    if (mistake) shell.open(reasonAgainst(game, mistake));
    else shell.notify('Nothing is wrong so far. t gives a hint.', 'good');
  };
  const canRewind =
    advice?.kind === 'hint' ? !advice.hint.own : advice?.kind === 'mistake' && advice.mistake.soundAt !== undefined;
  const told = advice?.kind === 'hint' ? advice.hint.steps[stepAt(advice.stage) ?? 0] : undefined;
  // The step serves as a lesson's example where the technique has none of its own.
  const shown = told && { grid: told.position, step: told.step };
  return {
    hint: () => dispatch({ type: 'ask' }),
    accept: !!advice && advice.kind !== 'stuck' && (() => dispatch({ type: 'accept' })),
    rewind: canRewind && (() => dispatch({ type: 'rewind' })),
    why,
    verify: () => verify(table),
    lesson: shown && (() => shell.open({ screen: 'lesson', id: shown.step.technique, example: shown })),
    walk: shown && canWalk(advice) && (() => shell.open({ screen: 'walk', ...shown })),
    solve: () => (mistakeIn(game) ? dispatch({ type: 'ask' }) : stepThrough()),
    edit: () =>
      shell.open({
        screen: 'editor',
        grid: { ...puzzle, entries: gridNow(game).entries },
        marks: marksOf(game),
        label,
      }),
    play: () => dispatch({ type: 'togglePause' }),
    copy,
    next: () => shell.replace({ screen: 'newGame' }),
  };
}
