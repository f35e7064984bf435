import fc from 'fast-check';
import { expect, test } from 'vitest';
import examples from '../../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../../src/formats/puzzle-object.ts';
import { cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitBit } from '../../../src/grid/digits.ts';
import { applyHint, hasTaken, techniquesHinted, withHintNoted } from '../../../src/learn/game/coach.ts';
import { isSolved, marksOf, startGame } from '../../../src/learn/game/game.ts';
import { mistakeIn } from '../../../src/learn/game/mistakes.ts';
import { pencil, wind, withChanges } from '../../../src/learn/game/moves.ts';
import { PUZZLES } from '../../support/puzzles.ts';
import { afterSingles, automatic, gameOf, hintFor } from './games.ts';

const stuck = afterSingles(gameOf(PUZZLES.xWing));
const removal = hintFor(stuck);
const withMarks = (game, marksFor) =>
  withChanges(
    game,
    game.history.sheet.map((square, cell) => [cell, { ...square, marks: marksFor(cell) }]),
  );

test.each([
  ['by hand', stuck],
  ['automatic', automatic(stuck)],
])('an applied removal shows in marks that are %s, and is not offered again', (_, game) => {
  const applied = applyHint(game, removal);
  for (const item of removal.step.eliminations) {
    expect(marksOf(applied)[cellOf(item)]).toBe(removal.position.candidates[cellOf(item)] & ~digitBit(digitOf(item)));
  }
  expect(hintFor(applied).step.notation).not.toBe(removal.step.notation);
  expect(hintFor(wind(applied, game.history.played)).step).toEqual(removal.step);
});

test('a removal that the player made is not offered', () => {
  const strike = (game, item) => pencil({ ...game, cursor: cellOf(item) }, digitOf(item));
  const game = removal.step.eliminations.reduce(strike, automatic(stuck));
  expect([hasTaken(stuck, removal.step), hasTaken(game, removal.step)]).toEqual([false, true]);
  expect(hintFor(game).step).toEqual(hintFor(applyHint(stuck, removal)).step);
});

test('a removal that marks by hand already show is passed over', () => {
  const shown = marksOf(applyHint(stuck, removal));
  const hint = hintFor(withMarks(stuck, (cell) => shown[cell]));
  expect(hint.granted).toEqual(removal.step.eliminations);
  expect(hint.step.notation).not.toBe(removal.step.notation);
});

test('a lone mark is no naked single', () => {
  const lone = withMarks(stuck, (cell) => digitBit(stuck.solution[cell]));
  expect(hintFor(lone).step).toEqual(removal.step);
});

function playOut(start) {
  let game = start;
  while (!isSolved(game)) {
    const next = applyHint(game, hintFor(game));
    expect(next.history.played).toBe(game.history.played + 1);
    expect(mistakeIn(next)).toBeUndefined();
    game = next;
  }
}

test('hints are sound and reach the end whatever marks are written', () => {
  const games = [PUZZLES.rectangle, PUZZLES.chain].map((text) => afterSingles(gameOf(text)));
  const marks = fc.array(fc.nat(511), { minLength: 81, maxLength: 81 });
  const property = fc.property(fc.constantFrom(...games), marks, (game, written) =>
    playOut(withMarks(game, (cell) => written[cell])),
  );
  fc.assert(property, { seed: 1, numRuns: 12 });
});

const variants = examples.filter(({ puzzle }) => puzzle.size !== 9 || Object.keys(puzzle).length > 2);

test.each(variants)('hints finish the example $name', ({ puzzle }) => playOut(startGame(fromPuzzleObject(puzzle))));

test('hints are counted by technique, and the same one once', () => {
  const first = hintFor(gameOf()).step;
  const steps = [first, removal.step, removal.step, { ...removal.step, notation: 'another' }];
  expect(techniquesHinted(steps.reduce(withHintNoted, stuck))).toEqual([
    { technique: removal.step.technique, name: removal.step.name, count: 2 },
    { technique: first.technique, name: first.name, count: 1 },
  ]);
});
