import { CATALOGUE } from '../../../src/catalogue.ts';
import { parseCell } from '../../../src/grid/cell-names.ts';
import { digitsOf } from '../../../src/grid/digits.ts';
import { nextHint } from '../../../src/learn/game/coach.ts';
import { marksOf, startGame } from '../../../src/learn/game/game.ts';
import { applyHint, hintRequestOf } from '../../../src/learn/game/hint.ts';
import { Position } from '../../../src/solver/position.ts';
import { select } from '../../../src/solver/selection.ts';
import { gridOf, PUZZLES } from '../../support/puzzles.ts';

const PIPELINE = select(CATALOGUE, {});

/** In the default puzzle r1c2 is 5, of 5789, and r1c3 is 7, of 56789. */
export const gameOf = (text = PUZZLES.singles) => startGame(gridOf(text));
export const atCell = (game, cursor) => ({ ...game, cursor });
export const at = (game, name) => atCell(game, parseCell(name, game.puzzle.rules.size));
export const automatic = (game) => ({ ...game, hasAutomaticMarks: true });
export const marksAt = (game, name) => digitsOf(marksOf(game)[at(game, name).cursor]).join('');
export function hintFor(game) {
  const { position, marks } = hintRequestOf(game);
  return nextHint(
    Position.open(position, PIPELINE, { uniqueness: { kind: 'unique', solution: game.solution } }),
    marks,
  );
}

/** The game once only a removal can go on. */
export function afterSingles(game) {
  const hint = hintFor(game);
  return hint.steps[0].step.placements.length > 0 ? afterSingles(applyHint(game, hint)) : game;
}
