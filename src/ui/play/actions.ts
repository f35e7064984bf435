// The keys that ask the coach, or lead away from the board.
import { layoutOf } from '../../grid/layout.ts';
import { type Game, gridNow, marksOf, sheetNow } from '../../learn/game/game.ts';
import { hintRequestOf } from '../../learn/game/hint.ts';
import { alternating, chainOf, linksOf, noteChain } from '../../learn/game/links.ts';
import { type Mistake, mend, mistakeIn } from '../../learn/game/mistakes.ts';
import { positionOn } from '../../learn/game/sheet.ts';
import type { Actions } from '../frame/bindings.ts';
import type { Route } from '../routes.ts';
import { copyPosition, reportError } from '../sharing.ts';
import type { GameAction } from './keys.ts';
import { canWalk, stepAt } from './state.ts';
import type { Table } from './writing.ts';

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
    try {
      copyPosition(shell, positionOn(puzzle, sheetNow(game)));
    } catch (error) {
      reportError(shell, error);
    }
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
