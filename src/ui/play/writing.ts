// What the keys and the mouse write on the board.
import type { Dispatch } from 'react';
import { candidate } from '../../grid/candidate.ts';
import { hasDigit } from '../../grid/digits.ts';
import { valuesOf } from '../../grid/grid.ts';
import { type Game, gridNow, sheetNow } from '../../learn/game/game.ts';
import { drawLink, isSameNode } from '../../learn/game/links.ts';
import { mistakeIn } from '../../learn/game/mistakes.ts';
import {
  enter,
  erase,
  fillSingles,
  markable,
  paint,
  paintCells,
  pencil,
  pencilAll,
  snyder,
  wind,
  wipe,
} from '../../learn/game/moves.ts';
import type { BoardClick } from '../board/board.tsx';
import { passesFilter } from '../board/content.ts';
import { afterClick, selectedCells, selectionActions, selectionAt } from '../board/selection.ts';
import { colourAction, undoActions, whichCandidate, whyNoCandidate } from '../board/tools.ts';
import type { BoardView } from '../board/view.ts';
import { type Actions, nextAfter, PLAN } from '../frame/keys.ts';
import { menu } from '../frame/prompt.tsx';
import type { Shell } from '../frame/shell.ts';
import type { GameAction } from './keys.ts';
import type { PlayEvent, PlayState, Tool } from './state.ts';

/** What an action of the game works with. */
export interface Table {
  readonly shell: Shell;
  readonly state: PlayState;
  readonly dispatch: Dispatch<PlayEvent>;
  /** The board as the player has it, under any hint. */
  readonly own: BoardView;
}

function change({ dispatch }: Table, change: (game: Game) => Game): void {
  dispatch({ type: 'change', change });
}

/** Writes a digit, or says why it cannot. Several cells cannot all hold it, so there the pen writes marks. */
function write(table: Table, tool: Tool, digit: number, cells: readonly number[]): void {
  const { game } = table.state;
  const isEntry = tool === 'pen' && cells.length === 1;
  const fits =
    digit <= game.puzzle.rules.size &&
    (isEntry ? !game.puzzle.givens[cells[0]] : markable(game, digit, cells).length > 0);
  if (!fits) table.shell.notify(whyNoCandidate(gridNow(game), cells[0], digit) ?? '');
  else
    change(table, (game) => (isEntry ? enter(game, digit) : (tool === 'snyder' ? snyder : pencil)(game, digit, cells)));
}

/**
 * A click moves the cursor. In the cell that has it, a click on a pencil mark, or with the pencil on the place for one,
 * writes with what the player holds. The right button pencils at once, in any cell.
 */
export function clickBoard(table: Table, click: BoardClick): void {
  const { selection, tool } = table.state;
  const { cell, button, adds } = click;
  const used = button === 'right' ? 'pencil' : tool;
  const digit = click.digit ?? (used === 'pen' ? undefined : click.place);
  const isHere = cell === selection.cursor && selection.cells.length === 0;
  table.dispatch({ type: 'select', selection: afterClick(selection, click) });
  if (digit && !adds && (button === 'right' || isHere)) write(table, used, digit, [cell]);
}

/** Draws a link from the chain's loose end to a digit of the selected cells. With no loose end, a chain starts there. */
function link(table: Table, strong: boolean): void {
  const { shell, state, dispatch, own } = table;
  const cells = selectedCells(state.selection);
  const { candidates } = own.grid;
  const linkTo = (digit: number): void => {
    const to = cells.flatMap((cell) => (hasDigit(candidates[cell], digit) ? candidate(cell, digit) : []));
    const from = state.looseEnd;
    if (to.length === 0) shell.notify(whyNoCandidate(own.grid, cells[0], digit) ?? '');
    else {
      if (from && !isSameNode(from, to)) change(table, (game) => drawLink(game, { from, to, strong }));
      dispatch({ type: 'hold', node: to });
    }
  };
  const digits = cells.reduce((all, cell) => all | candidates[cell], 0);
  const label = state.looseEnd
    ? `A ${strong ? 'strong' : 'weak'} link to which digit?`
    : 'Start a chain at which digit?';
  if (typeof own.filter === 'number') linkTo(own.filter);
  else if (!digits) linkTo(1);
  else shell.ask(menu(label, whichCandidate(digits, linkTo)));
}

function historyActions(table: Table): Actions<GameAction> {
  const { notify } = table.shell;
  const { history, bookmark } = table.state.game;
  const windTo = (state: number): void => change(table, (game) => wind(game, state));
  const { undo, ...others } = undoActions(history, windTo);
  return {
    ...others,
    undo: undo || (() => notify('There is nothing to undo.')),
    bookmark: () => {
      change(table, (game) => ({ ...game, bookmark: game.history.played }));
      notify("The bookmark is set. ' returns to this position.", 'good');
    },
    toBookmark: () => {
      if (bookmark === undefined) notify('There is no bookmark. " sets one.');
      else {
        windTo(bookmark);
        notify('This is the position of the bookmark.', 'good');
      }
    },
  };
}

export function writingActions(table: Table): Actions<GameAction> {
  const { shell, state, dispatch, own } = table;
  const { game, tool, selection } = state;
  const cells = selectedCells(selection);
  const rubOut = (): void => change(table, (game) => erase(game, cells));
  const onward = (): void => {
    const open = valuesOf(own.grid).flatMap((value, cell) =>
      !value && (!own.filter || passesFilter(own, cell)) ? cell : [],
    );
    dispatch({ type: 'select', selection: selectionAt(nextAfter(open, game.cursor) ?? game.cursor) });
  };
  const singles = (): void => {
    // One wrong digit would fill the grid with others.
    if (mistakeIn(game)) dispatch({ type: 'ask' });
    else if (sheetNow(fillSingles(game)) === sheetNow(game)) shell.notify('There is no single here.');
    else change(table, fillSingles);
  };
  return {
    ...selectionActions(selection, game.puzzle.rules.size, (selection) => dispatch({ type: 'select', selection })),
    ...historyActions(table),
    onward,
    digit: (key) => (key === '0' ? rubOut() : write(table, tool, Number(key), cells)),
    mark: (key) => write(table, 'pencil', PLAN.mark.indexOf(key) + 1, cells),
    markAll: () => change(table, (game) => pencilAll(game, cells)),
    erase: rubOut,
    switch: () => dispatch({ type: 'take', tool: tool === 'pen' ? 'pencil' : 'pen' }),
    snyder: () => dispatch({ type: 'take', tool: tool === 'snyder' ? 'pen' : 'snyder' }),
    marks: () =>
      game.puzzle.clues
        ? shell.notify('The marks of a Sukaku are its clues, so they stay on.')
        : change(table, (game) => ({ ...game, hasAutomaticMarks: !game.hasAutomaticMarks })),
    singles,
    colour: colourAction(shell, own, cells, tool === 'pencil', (colour, digit) =>
      change(table, (game) => (digit ? paint(game, digit, colour, cells) : paintCells(game, colour, cells))),
    ),
    link: (key) => link(table, key === '='),
    wipe: () => {
      change(table, wipe);
      dispatch({ type: 'hold', node: undefined });
    },
  };
}
