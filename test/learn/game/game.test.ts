import { describe, expect, test } from 'vitest';
import { digitSet } from '../../../src/grid/digits.ts';
import { createGrid } from '../../../src/grid/grid.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { brokenCages, combinationsLeft } from '../../../src/learn/game/cages.ts';
import { afterTick, isSolved, marksOf, sheetNow, startGame } from '../../../src/learn/game/game.ts';
import { stateAfter, stateBefore } from '../../../src/learn/game/history.ts';
import { mend, mistakeIn } from '../../../src/learn/game/mistakes.ts';
import {
  enter,
  erase,
  fillSingles,
  paint,
  pencil,
  pencilAll,
  snyder,
  wind,
  wipe,
} from '../../../src/learn/game/moves.ts';
import { gridOn } from '../../../src/learn/game/sheet.ts';
import { sayCombination } from '../../../techniques/shared/sums/combinations.ts';
import { MANY_SOLUTIONS, NO_SOLUTION, PUZZLES } from '../../support/puzzles.ts';
import { afterSingles, at, automatic, gameOf, hintFor, marksAt } from './games.ts';

const fresh = gameOf();
const { puzzle } = fresh;

describe('writing', () => {
  test('an entry hides the marks of its peers only while it stands', () => {
    const marked = pencil(pencil(at(fresh, 'r1c3'), 5), 7);
    const entered = enter(at(marked, 'r1c2'), 5);
    expect(marksAt(entered, 'r1c3')).toBe('7');
    expect(marksAt(erase(entered), 'r1c3')).toBe('57');
    expect(marksAt(enter(entered, 5), 'r1c3')).toBe('57');
  });

  test('a given, an impossible mark and a change of nothing make no move', () => {
    for (const game of [enter(at(fresh, 'r1c1'), 5), pencil(fresh, 3), erase(fresh), wipe(fresh)]) {
      expect(game.history).toBe(fresh.history);
    }
  });

  test('marks by hand outlast automatic ones, and what is ruled out is ruled out in both', () => {
    const game = pencil(automatic(pencil(pencil(fresh, 5), 8)), 8);
    expect(marksAt(game, 'r1c2')).toBe('579');
    expect(marksAt({ ...game, hasAutomaticMarks: false }, 'r1c2')).toBe('5');
  });

  test('a colour goes on, changes, comes off, and is cleared', () => {
    const coloursOf = (game) => sheetNow(game)[game.cursor].colours;
    const painted = paint(paint(fresh, 5, 'a'), 7, 'b');
    expect(marksAt(painted, 'r1c2')).toBe('57');
    expect(coloursOf(paint(painted, 5, 'c'))).toEqual({ 5: 'c', 7: 'b' });
    expect(coloursOf(paint(painted, 5, 'a'))).toEqual({ 7: 'b' });
    expect(coloursOf(wipe(painted))).toEqual({});
  });

  test('undo and redo go to the cell, and a new move starts a branch', () => {
    const game = enter(at(enter(fresh, 5), 'r1c3'), 7);
    const undone = wind(wind(game, 1), 0);
    expect([sheetNow(undone), undone.cursor]).toEqual([sheetNow(fresh), 1]);
    expect(sheetNow(wind(undone, 2))).toEqual(sheetNow(game));
    expect(stateAfter(undone.history)).toBe(1);
    const { history } = enter(undone, 8);
    expect([stateBefore(history), stateAfter(history), history.parents]).toEqual([0, undefined, [0, 0, 1, 0]]);
  });

  test('several cells are marked in one move, and automatic marks are ruled out where only some are left', () => {
    const marked = pencil(pencil(fresh, 5), 5, [0, 1, 2]);
    expect([marksAt(marked, 'r1c2'), marksAt(marked, 'r1c3'), marked.history.played]).toEqual(['5', '5', 2]);
    const struck = pencil(pencil(automatic(fresh), 8), 8, [1, 2]);
    expect([marksAt(struck, 'r1c2'), marksAt(struck, 'r1c3')]).toEqual(['579', '5679']);
  });

  test('Snyder marks are no list of candidates, and taking one away rules nothing out', () => {
    const noted = snyder(snyder(fresh, 5, [1, 2]), 8);
    const unnoted = snyder(noted, 5);
    expect([marksAt(noted, 'r1c2'), sheetNow(unnoted)[1].snyder]).toEqual(['', digitSet([8])]);
    expect(mistakeIn(unnoted)).toBeUndefined();
    expect(hintFor(unnoted)).toEqual(hintFor(fresh));
  });

  test('the singles are filled in one move, as far as they go, whatever is marked by hand', () => {
    expect(isSolved(fillSingles(pencil(fresh, 8)))).toBe(true);
    const digits = (game) => sheetNow(game).map(({ digit }) => digit);
    const hard = gameOf(PUZZLES.xWing);
    expect(digits(fillSingles(hard))).toEqual(digits(afterSingles(hard)));
    expect(fillSingles(hard).history.states).toMatchObject([{}, { by: 'singles' }]);
  });

  test('the clock does not count a sleep', () => {
    expect(afterTick(afterTick(fresh, 1000), 3_600_000).milliseconds).toBe(4000);
  });
});

describe('a mistake', () => {
  test.each([
    ['a wrong entry', enter(fresh, 8), { cell: 1, digit: 8, soundAt: 0 }],
    ['a true candidate ruled out', pencil(automatic(fresh), 5), { cell: 1, digit: 0, soundAt: 0 }],
    ['a true mark taken away later', pencil(pencil(pencil(fresh, 5), 7), 5), { digit: 0, soundAt: 2 }],
    ['a true mark taken from a full cell', pencil(pencilAll(fresh), 5), { digit: 0, soundAt: 1 }],
  ])('is %s', (_, game, mistake) => {
    expect(mistakeIn(game)).toMatchObject(mistake);
    expect(mistakeIn(wind(game, mistake.soundAt))).toBeUndefined();
    expect(mistakeIn(mend(game))).toBeUndefined();
  });

  test.each([
    ['marks that lack the true digit', pencil(pencil(fresh, 7), 8)],
    ['a mark written and taken back', pencil(pencil(fresh, 5), 5)],
    ['marks rubbed out', erase(pencilAll(fresh))],
    ['a wrong entry that was corrected', enter(enter(fresh, 8), 5)],
    ['a ruled-out digit that was entered after all', enter(pencil(automatic(fresh), 5), 5)],
  ])('is not %s', (_, game) => {
    expect(mistakeIn(game)).toBeUndefined();
  });

  test('is traced to the oldest, and mending keeps the right moves made since', () => {
    const moves = [
      ['r2c1', 1],
      ['r1c3', 8],
      ['r1c5', 2],
      ['r1c2', 7],
    ];
    const game = moves.reduce((before, [name, digit]) => enter(at(before, name), digit), fresh);
    const later = enter(at(game, 'r1c5'), 9);
    expect(mistakeIn(later)).toEqual({ cell: 2, digit: 8, others: [1], soundAt: 1 });
    expect(
      sheetNow(mend(later))
        .slice(1, 5)
        .map(({ digit }) => digit),
    ).toEqual([0, 0, 0, 9]);
  });
});

describe('a position that is opened', () => {
  const entries = puzzle.entries.with(9, 1);
  const opened = (digits) => startGame(createGrid({ ...puzzle, entries, candidates: digits }));

  test('keeps its entries and marks', () => {
    const position = createGrid({ ...puzzle, entries, candidates: puzzle.candidates.with(1, digitSet([5, 9])) });
    const game = startGame(position);
    expect(gridOn(game.puzzle, sheetNow(game))).toEqual(position);
    expect(marksOf(game)).toEqual(position.candidates);
  });

  test('has a mistake if its full marks have lost a true digit, and none if they are incomplete', () => {
    const lost = opened(puzzle.candidates.with(1, digitSet([7, 9])));
    expect(mistakeIn(lost)).toEqual({ cell: 1, digit: 0, others: [], soundAt: undefined });
    expect(marksAt(mend(lost), 'r1c2')).toBe('5789');
    const partial = opened(puzzle.entries.with(1, digitSet([7, 9])));
    expect([mistakeIn(partial), marksAt(partial, 'r1c2'), marksAt(partial, 'r1c3')]).toEqual([undefined, '79', '']);
  });

  test('must have one solution', () => {
    expect(() => gameOf(MANY_SOLUTIONS)).toThrow('more than one solution');
    expect(() => gameOf(NO_SOLUTION)).toThrow('no solution');
  });
});

describe('a cage', () => {
  const empty = createGrid({
    rules: { size: 6, boxes: true, cages: [{ sum: 9, cells: [0, 1, 2] }] },
    givens: Array(36).fill(0),
  });
  const [cage] = layoutOf(empty.rules).cages;
  const withEntries = (...digits) => createGrid({ ...empty, entries: [...digits, ...empty.entries].slice(0, 36) });

  test.each([
    [[], '1+2+6 1+3+5 2+3+4', false],
    [[3], '1+3+5 2+3+4', false],
    [[0, 0, 0, 1], '2+3+4', false],
    [[4, 5], '', true],
    [[1, 2, 5], '', true],
    [[1, 2, 6], '1+2+6', false],
  ])('after %j has "%s" left', (digits, left, isBroken) => {
    const grid = withEntries(...digits);
    expect(combinationsLeft(grid, cage).map(sayCombination).join(' ')).toBe(left);
    expect(brokenCages(grid)).toEqual(isBroken ? [cage] : []);
  });
});
