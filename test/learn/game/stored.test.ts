import fc from 'fast-check';
import { expect, test } from 'vitest';
import sample from '../../../fixtures/stored/game-v1.json' with { type: 'json' };
import second from '../../../fixtures/stored/game-v2.json' with { type: 'json' };
import { candidate } from '../../../src/grid/candidate.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import { afterTick, progressOf, sheetNow, startGame } from '../../../src/learn/game/game.ts';
import { drawLink, linksOf } from '../../../src/learn/game/links.ts';
import {
  enter,
  erase,
  fillSingles,
  paint,
  paintCells,
  pencil,
  pencilAll,
  snyder,
  wind,
  wipe,
} from '../../../src/learn/game/moves.ts';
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

test('a game of version 1 has no times, and saves again with all that it had', () => {
  const game = fromStoredGame(sample);
  const { version, ...fields } = sample;
  expect(game.history.states.map(({ milliseconds }) => milliseconds)).toEqual(new Array(6).fill(undefined));
  expect(toStoredGame(game)).toMatchObject({ ...fields, tip: 5 });
});

// So must this one not.
test('a game saved in version 2 opens, with a wrong digit that was undone', () => {
  const game = fromStoredGame(second);
  const { states, parents } = game.history;
  expect([states[1].sheet[0].digit, states[1].milliseconds, parents[2]]).toEqual([3, 4200, 0]);
  expect([game.bookmark, game.hints[0].move, states[3].by]).toEqual([2, 2, 'hint']);
  expect([sheetNow(game)[1].snyder, sheetNow(game)[6].colour]).toEqual([8, 'a']);
  expect(linksOf(game)).toEqual([{ from: [candidate(1, 4)], to: [candidate(4, 4)], strong: true }]);
  expect({ version: 2, ...toStoredGame(game) }).toEqual(second);
});

const MOVES = [
  enter,
  pencil,
  snyder,
  (game) => erase(game),
  (game) => pencilAll(game, [1, 2, 3]),
  wipe,
  fillSingles,
  (game, digit) => paint(game, digit, 'c'),
  (game) => paintCells(game, 'd'),
  (game, digit) =>
    drawLink(game, { from: [candidate(1, digit)], to: [candidate(2, 7), candidate(4, 7)], strong: digit > 4 }),
  (game, digit) => wind(game, digit),
  (game) => ({ ...game, bookmark: game.history.played }),
  (game, digit) => afterTick(game, digit),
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
  ['a move that follows a later one', { timeline: [{ after: 3 }] }],
  ['a bookmark on no move', { bookmark: 9 }],
  ['a cursor that is no cell', { cursor: 'top' }],
  ['a time below zero', { milliseconds: -1 }],
])('a file with %s is refused', (_, fault) => {
  expect(() => fromStoredGame({ ...sample, ...fault })).toThrow();
});
