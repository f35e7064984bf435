// What a player decided in a game, as read from its history: each digit entered and each candidate ruled out.
import { type Candidate, candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { digitBit, digitsOf } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import { type Game, type Moment, sheetNow } from '../game/game.ts';
import { lineTo } from '../game/history.ts';
import { mend, wrongCells } from '../game/mistakes.ts';
import { wind } from '../game/moves.ts';
import { changed, changesBetween, positionOn, type Sheet } from '../game/sheet.ts';

export interface Act {
  /** The move of the history that it belongs to. One move may hold several. */
  readonly move: number;
  readonly item: Candidate;
  /** Otherwise the candidate was ruled out. */
  readonly isPlaced: boolean;
  readonly isWrong: boolean;
  /** Another mistake was on the board, and may have led to this. */
  readonly wasMisled: boolean;
  readonly isUndone: boolean;
  readonly by?: Moment['by'];
  /** The game's clock, in milliseconds, if it has times. */
  readonly clock?: number;
}

/** In the order made, a list for each move that decided anything. */
export function actsOf({ history, solution }: Game): Act[][] {
  const standing = new Set(lineTo(history, history.played));
  const moves = history.states.map(({ sheet, by, milliseconds: clock }, move): Act[] => {
    const before = history.states[history.parents[move]].sheet;
    const changes = changesBetween(before, sheet);
    const placed = changes.flatMap(([cell, { digit }]) =>
      digit && digit !== before[cell].digit ? candidate(cell, digit) : [],
    );
    const removed = changes.flatMap(([cell, { digit, struck }]) =>
      digitsOf(digit ? 0 : struck & ~before[cell].struck).map((lost) => candidate(cell, lost)),
    );
    // What a hint rules out on its way to a digit is part of the reason for that digit.
    const isPlaced = placed.length > 0;
    return (isPlaced ? placed : removed).map((item) => ({
      ...{ move, item, isPlaced, by, clock },
      isWrong: (solution[cellOf(item)] === digitOf(item)) !== isPlaced,
      wasMisled: wrongCells(before, solution).some((cell) => cell !== cellOf(item)),
      isUndone: !standing.has(move),
    }));
  });
  return moves.filter((acts) => acts.length > 0);
}

/**
 * What the player rightly knew before an act, with the `earlier` digits of the same move. The act's own question is
 * opened again, since one may write over a digit, or enter a candidate that one had ruled out.
 */
export function positionBefore(game: Game, { move, item }: Act, earlier: readonly Candidate[]): Grid {
  const sound: Sheet = sheetNow(mend(wind(game, game.history.parents[move])));
  const cell = cellOf(item);
  const sheet = changed(sound, [
    ...earlier.map((each) => [cellOf(each), { ...sound[cellOf(each)], digit: digitOf(each) }] as const),
    [cell, { ...sound[cell], digit: 0, struck: sound[cell].struck & ~digitBit(digitOf(item)) }],
  ]);
  return positionOn(game.puzzle, sheet);
}
