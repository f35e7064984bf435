import { expect, test } from 'vitest';
import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitsOf } from '../../../src/grid/digits.ts';
import { isSolved, marksOf, startGame } from '../../../src/learn/game/game.ts';
import { applyHint, hintRequestOf } from '../../../src/learn/game/hint.ts';
import { mistakeIn } from '../../../src/learn/game/mistakes.ts';
import { nextHint } from '../../../src/learn/game/next-hint.ts';
import { gridOf, PUZZLES } from '../../support/puzzles.ts';

const hintFor = (game) => nextHint(hintRequestOf(game), DEFAULT_PIPELINE);

function stalled(game) {
  const hint = hintFor(game);
  return hint.steps[0].step.family === 'singles' ? stalled(applyHint(game, hint)) : game;
}

const stuck = stalled(startGame(gridOf(PUZZLES.pointing)));

test('with no marks, a removal is told with its digit, and only the pattern is pencilled in', () => {
  const hint = hintFor(stuck);
  const [placed] = hint.steps.at(-1).step.placements;
  expect(hint.steps[0].step.eliminations).not.toEqual([]);
  expect(hint.outlook).toContain(`${hint.steps.length} steps away`);
  const applied = applyHint(stuck, hint);
  expect(applied.history.sheet[cellOf(placed)].digit).toBe(digitOf(placed));
  const written = applied.history.sheet.flatMap(({ marks }, cell) => digitsOf(marks).map((d) => cell * 9 + d - 1));
  expect(written).not.toEqual([]);
  expect(hint.steps.flatMap(({ pattern }) => pattern)).toEqual(expect.arrayContaining(written));
});

test('with marks on show, a hint is one step, and the next goes on from it', () => {
  const game = { ...stuck, hasAutomaticMarks: true };
  const hint = hintFor(game);
  expect(hint.steps).toHaveLength(1);
  expect(hintFor(applyHint(game, hint)).steps[0].step.notation).not.toBe(hint.steps[0].step.notation);
});

test.each([PUZZLES.pointing, PUZZLES.xWing, PUZZLES.chain])('hints rest only on what the board shows', (puzzle) => {
  for (let game = startGame(gridOf(puzzle)); !isSolved(game); ) {
    const { position, marks } = hintRequestOf(game);
    const blank = game.history.sheet.map((square) => ({ ...square, marks: 0, struck: 0 }));
    const full = hintRequestOf({ ...game, history: { ...game.history, sheet: blank } }).position;
    expect(marks).toEqual(marksOf(game));
    expect(position.candidates.filter((digits, cell) => !marks[cell] && digits !== full.candidates[cell])).toEqual([]);
    game = applyHint(game, hintFor(game));
    expect(mistakeIn(game)).toBeUndefined();
  }
});
