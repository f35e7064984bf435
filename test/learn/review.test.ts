import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/catalogue.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { withHintNoted } from '../../src/learn/game/hint.ts';
import { fillSingles, pencil, wind } from '../../src/learn/game/moves.ts';
import { gameInFile } from '../../src/learn/game/stored.ts';
import { momentsOf } from '../../src/learn/review/moments.ts';
import { reviewGame, techniquesUsed } from '../../src/learn/review/review.ts';
import { sayWhy } from '../../src/learn/review/words.ts';
import { select } from '../../src/solver/selection.ts';
import { stepdoku } from '../support/command.ts';
import { at, automatic, gameOf, hintFor } from './game/games.ts';
import { entered, found, hinted, openCells, playedOut, waited } from './played.ts';

const reviewed = (game, limits?) => reviewGame(game, select(CATALOGUE, {}), limits);
const used = (turns) => techniquesUsed(turns).map(({ technique }) => technique);
const verdicts = (game) => reviewed(game).map(({ verdict }) => verdict);

const file = (version) => readFileSync(new URL(`../../fixtures/stored/game-v${version}.json`, import.meta.url), 'utf8');
const R1C2 = at(gameOf(), 'r1c2').cursor;
/** A Skyscraper is the only way on. It removes 9 from r7c3 and r8c4. */
const SKYSCRAPER = automatic(
  gameOf(
    '3+7+52+189+6+4+6+21.5.+8+738..+7+6+3+52+1..78+3+1+69.1.8+67.+3+4..6+3+5..+7+1+8+7+8.1.+5.36.3+2.+86+15+7+5+16+3.7.+8+9',
  ),
);
const EXTREME = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

describe('credit', () => {
  test('goes to the singles of a game played by them', () => {
    const turns = reviewed(playedOut(gameOf()));
    expect(
      new Set(turns.map(({ verdict, reason, milliseconds }) => `${verdict} ${reason.names.length} ${milliseconds}`)),
    ).toEqual(new Set(['reasoned 1 5000']));
    expect(used(turns)).toEqual(expect.arrayContaining(['hidden-single', 'full-house']));
  });

  test('goes to a pattern, whether its digit is entered or its victims are ruled out', () => {
    const { step } = hintFor(SKYSCRAPER).steps[0];
    const struck = step.eliminations.reduce((game, item) => pencil(game, digitOf(item), [cellOf(item)]), SKYSCRAPER);
    expect(reviewed(struck)).toMatchObject([{ isPlaced: false, others: step.eliminations.slice(1) }]);
    expect(used(reviewed(struck))).toEqual([step.technique]);
    expect(used(reviewed(found({ ...SKYSCRAPER, hasAutomaticMarks: false })))).toContain(step.technique);
  });

  const glanced = withHintNoted(gameOf(), hintFor(gameOf()));
  const [single] = hintFor(gameOf()).steps[0].step.placements;
  test.each([
    ['a hint that is applied', hinted(gameOf())],
    ['a hint that is copied by hand', found(glanced)],
    [
      'the same in a game of version 1',
      found({ ...glanced, hints: glanced.hints.map(({ move: _, ...hint }) => hint) }),
    ],
    ['a hint that is undone and written again', found(wind(hinted(gameOf()), 0))],
    ['the singles key', fillSingles(gameOf())],
    ['a second try at a cell', entered(entered(gameOf(), cellOf(single), (digitOf(single) % 9) + 1), cellOf(single))],
    ['a game with the stepper open', found({ ...gameOf(), stepperVisits: 1 })],
    ['a lucky guess', entered(SKYSCRAPER, openCells(SKYSCRAPER)[2])],
  ])('does not go to %s', (_, game) => {
    const turns = reviewed(game);
    expect([turns.length > 0, used(turns)]).toEqual([true, []]);
  });
});

test('the singles key is told as a single at a time', () => {
  expect(new Set(reviewed(fillSingles(gameOf())).map(({ reason }) => reason.names.length))).toEqual(new Set([1]));
});

test('mistakes are told whether undone, written over or left, and later digits are judged without them', () => {
  expect(reviewed(pencil(automatic(gameOf()), 5, [R1C2]))).toMatchObject([{ verdict: 'mistake', isPlaced: false }]);
  const game = entered(
    entered(entered(wind(entered(gameOf(), R1C2, 8), 0), R1C2, 3), R1C2, 7),
    cellOf(hintFor(gameOf()).steps[0].step.placements[0]),
  );
  expect(verdicts(game)).toEqual(['mistake', 'mistake', 'mistake', 'reasoned']);
  const turns = reviewed(game);
  expect(turns.map(({ isUndone, wasMisled }) => [isUndone, wasMisled].map(Number).join(''))).toEqual([
    '10',
    '00',
    '00',
    '01',
  ]);
  expect(sayWhy(turns[1])).toMatch(/^r1c2 cannot be 3: .*already/);
});

test('any game has a turn for each digit entered, and its mistakes are the wrong ones', () => {
  const move = fc.tuple(
    fc.constantFrom('right', 'digit', 'pencil', 'wind', 'singles'),
    fc.nat(15),
    fc.integer({ min: 1, max: 4 }),
  );
  const start = automatic(gameInFile(file(2)));
  const property = fc.property(fc.array(move, { maxLength: 14 }), (moves) => {
    const game = moves.reduce((game, [kind, cell, digit]) => {
      if (kind === 'wind') return wind(game, cell);
      if (kind === 'singles') return fillSingles(game);
      return kind === 'pencil'
        ? pencil(game, digit, [cell])
        : entered(game, cell, kind === 'digit' ? digit : undefined);
    }, start);
    const { states, parents } = game.history;
    const written = states.flatMap(({ sheet }, at) =>
      sheet.flatMap(({ digit }, cell) =>
        digit && digit !== states[parents[at]].sheet[cell].digit ? `${cell} ${digit !== game.solution[cell]}` : [],
      ),
    );
    const turns = reviewed(game);
    const told = turns
      .filter(({ isPlaced }) => isPlaced)
      .map(({ item, verdict }) => `${cellOf(item)} ${verdict === 'mistake'}`);
    expect(told.sort()).toEqual(written.sort());
    expect(turns.map(sayWhy).join()).not.toMatch(/undefined|given up/);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

test('a lucky guess in an extreme puzzle is given up at the limit', () => {
  const game = entered(gameOf(EXTREME), 1);
  expect(reviewed(game, { work: 20_000 })).toMatchObject([{ verdict: 'guess', reason: undefined, credits: [] }]);
});

test('the key moments are a mistake, a hint and the long search', () => {
  const start = found(found(found(gameOf())));
  const slow = found(waited(hinted(hinted(start)), 200));
  const [cell] = openCells(slow);
  const game = wind(entered(slow, cell, (slow.solution[cell] % 9) + 1), slow.history.played);
  expect(momentsOf(reviewed(playedOut(game))).map(({ kind }) => kind)).toEqual(['mistake', 'hinted', 'slow']);
});

describe('the command', () => {
  const review = (input, ...flags) => stepdoku(['review', '-', ...flags], { input });

  test('gives each digit, with its time where the game has times', () => {
    expect(review(file(2), '--json').records()[0].moves).toMatchObject([
      { cell: 'r1c1', digit: 3, mistake: true, undone: true, seconds: 4.2 },
      { cell: 'r1c1', digit: 2, steps: expect.any(Number), technique: expect.any(String), seconds: 4.9 },
      { cell: 'r3c1', digit: 3, by: 'hint', seconds: 21.9 },
    ]);
    expect(review(`\ufeff${file(1)}`, '--json').records()[0].moves[0]).not.toHaveProperty('seconds');
    expect(review(file(2)).stdout).toMatch(/A mistake: 3 in r1c1[\s\S]*0 of 3 digits/);
  });

  test.each([
    [file(2).slice(0, 200), /no saved game, or is cut short/],
    ['{"version":3}', /newer/],
    [
      JSON.stringify({ ...JSON.parse(file(2)), moves: [{ r1c1: { digit: 3 } }] }),
      /'moves.0.r1c1.digit' is missing or wrong/,
    ],
  ])('refuses a bad file, %#', (input, message) => {
    expect(review(input)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });
});
