import fc from 'fast-check';
import { expect, test } from 'vitest';
import sample from '../../../fixtures/stored/game-v1.json' with { type: 'json' };
import { createGrid } from '../../../src/grid/grid.ts';
import { progressOf, sheetNow, startGame } from '../../../src/learn/game/game.ts';
import { enter, erase, paint, pencil, pencilAll, wind, wipe } from '../../../src/learn/game/moves.ts';
import { fromStoredGame, toStoredGame } from '../../../src/learn/game/stored.ts';
import { atCell, automatic, gameOf, marksAt } from './games.ts';

// The sample stands for the files that users have. It must never be rewritten.
test('a game saved in version 1 opens, with its undo and redo', () => {
  const game = fromStoredGame(sample);
  expect(game).toMatchObject({ label: 'A small killer', milliseconds: 83_500, cursor: 8, hasAutomaticMarks: false });
  expect(game.hints.map(({ technique }) => technique)).toEqual(['cage-last-cell']);
  expect(marksAt(game, 'r2c3')).toBe('234');
  expect(sheetNow(game)[6]).toMatchObject({ struck: 1, colours: { 2: 'b' } });
  expect([game, wind(game, 0), wind(game, 5)].map((each) => progressOf(each).filled)).toEqual([2, 1, 3]);
});

const MOVES = [
  enter,
  pencil,
  erase,
  pencilAll,
  wipe,
  (game, digit) => paint(game, digit, 'c'),
  (game) => wind(game, game.history.played - 1),
];

test('any game reads back as it was', () => {
  const classic = gameOf();
  const { rules, entries: blanks, givens } = classic.puzzle;
  const clues = givens.map((given) => (given ? 1 << (given - 1) : 511));
  const sukaku = startGame(createGrid({ rules, givens: blanks, clues }));
  const move = fc.tuple(fc.constantFrom(...MOVES), fc.nat(8), fc.integer({ min: 1, max: 9 }));
  const starts = fc.constantFrom(classic, automatic(classic), sukaku);
  const property = fc.property(starts, fc.array(move, { maxLength: 40, size: 'max' }), (start, moves) => {
    const game = moves.reduce((before, [make, cursor, digit]) => make(atCell(before, cursor), digit), start);
    expect(fromStoredGame(JSON.parse(JSON.stringify(toStoredGame(game))))).toEqual(game);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['no puzzle', { puzzle: undefined }],
  ['a short solution', { solution: '2431' }],
  ['a solution that misses the cages', { solution: '1234341221434321' }],
  ['a cell off the grid', { moves: [{ r5c1: { digit: '1' } }], played: 0 }],
  ['a digit too high', { start: { r1c1: { marks: '15' } } }],
  ['an unknown colour', { start: { r1c1: { colours: { 1: 'red' } } } }],
  ['a move on a given', { puzzle: { ...sample.puzzle, givens: '2...............' } }],
  ['more moves played than made', { played: 6 }],
  ['a cursor that is no cell', { cursor: 'top' }],
  ['a time below zero', { milliseconds: -1 }],
])('a file with %s is refused', (_, fault) => {
  expect(() => fromStoredGame({ ...sample, ...fault })).toThrow();
});
