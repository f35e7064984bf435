import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { isSolved, sheetNow } from '../../src/learn/game/game.ts';
import { applyHint, withHintNoted } from '../../src/learn/game/hint.ts';
import { enter } from '../../src/learn/game/moves.ts';
import { atCell, hintFor } from './game/games.ts';

export const waited = (game, seconds) => ({ ...game, milliseconds: game.milliseconds + 1000 * seconds });
export const entered = (game, cell, digit = game.solution[cell]) => enter(atCell(waited(game, 5), cell), digit);
export const hinted = (game) => applyHint(withHintNoted(waited(game, 5), hintFor(game)), hintFor(game));
export const openCells = (game) =>
  [...game.solution.keys()].filter((cell) => !game.puzzle.givens[cell] && !sheetNow(game)[cell].digit);

/** Enters the easiest digit, with no marks. */
export function found(game) {
  const [item] = hintFor(game).steps.at(-1).step.placements;
  return entered(game, cellOf(item), digitOf(item));
}

export const playedOut = (game, move = found) => (isSolved(game) ? game : playedOut(move(game), move));
/** Copies the solution in reading order. */
export const copiedOut = (game) => openCells(game).reduce((next, cell) => entered(next, cell), game);
