import { expect, test } from 'vitest';
import { candidate } from '../../src/grid/candidate.ts';
import { sayClock } from '../../src/learn/game/game.ts';
import { present } from '../../src/learn/game/history.ts';
import { enter, pencil } from '../../src/learn/game/moves.ts';
import { answerOf, drillAfter, NEW_DRILL } from '../../src/ui/learn/drill-state.ts';
import { reducePlay, startPlay } from '../../src/ui/play/state.ts';
import { viewOf } from '../../src/ui/play/view.ts';
import { afterSingles, atCell, automatic, gameOf, hintFor } from '../learn/game/games.ts';
import { PUZZLES } from '../support/puzzles.ts';

const game = automatic(gameOf());
const hint = hintFor(game);
const change = (change) => ({ type: 'change', change });
const after = (...events) => events.reduce(reducePlay, startPlay(game));
const [ASK, ACCEPT] = [{ type: 'ask' }, { type: 'accept' }];
const HINTED = { type: 'advise', advice: { kind: 'hint', hint, stage: 1 } };

test('a hint gives away no more than its stage', () => {
  const [first, second, third] = [[], [ASK], [ASK, ASK]].map((more) => viewOf(after(HINTED, ...more)));
  expect([first.picture, first.effects, second.effects]).toEqual([undefined, undefined, undefined]);
  expect(second.picture.parts.map(({ candidates }) => candidates)).toEqual([undefined]);
  expect(third.effects).toEqual({ placements: hint.steps[0].step.placements, eliminations: [] });
});

test('a hint is applied only once it has been shown whole', () => {
  expect(after(HINTED, ACCEPT, ACCEPT).game.history.played).toBe(0);
  expect(after(HINTED, ACCEPT, ACCEPT, ACCEPT)).toMatchObject({ advice: undefined, game: { history: { played: 1 } } });
});

test('with no marks a hint goes step by step to its digit, shown with the removals that made way for it', () => {
  const stuck = afterSingles(gameOf(PUZZLES.pointing));
  const route = hintFor(stuck);
  const hinted = { type: 'advise', advice: { kind: 'hint', hint: route, stage: 1 } };
  const last = [hinted, ACCEPT, ...route.steps.map(() => ACCEPT)].reduce(reducePlay, startPlay(stuck));
  const { step, cleared } = route.steps.at(-1);
  expect(viewOf(last).effects).toEqual({ placements: step.placements, eliminations: cleared });
  expect(viewOf(reducePlay(last, { type: 'rewind' })).picture).toBe(route.steps.at(-2).step.picture);
  expect(reducePlay(last, change(automatic)).advice.kind).toBe('thinking');
  expect(reducePlay(last, ACCEPT).game.history.played).toBe(stuck.history.played + 1);
});

test('a hint stays through pencilling, and goes with an entry', () => {
  expect(
    after(
      HINTED,
      change((game) => pencil(game, 8)),
    ).advice.kind,
  ).toBe('hint');
  expect(
    after(
      HINTED,
      change((game) => enter(game, 5)),
    ).advice,
  ).toBeUndefined();
});

test('a mistake made under a hint comes before the rest of it', () => {
  const state = after(
    HINTED,
    ASK,
    ASK,
    change((game) => pencil(game, 5)),
    ACCEPT,
  );
  expect(state).toMatchObject({ advice: { kind: 'mistake' }, game: { history: { played: 1 } } });
});

test('a wrong entry is not told until the grid is full', () => {
  const fill = (game) =>
    game.solution.reduce(
      (before, digit, cursor) => (cursor === 1 ? before : enter(atCell(before, cursor), digit)),
      game,
    );
  const wrong = change((game) => enter(game, 8));
  expect(after(wrong).advice).toBeUndefined();
  expect(after(wrong, change(fill)).advice).toMatchObject({ kind: 'mistake', mistake: { cell: 1 } });
});

test('a wrong entry is told at once where that is the setting', () => {
  const state = (digit) =>
    reducePlay(
      startPlay(game, false, true),
      change((game) => enter(game, digit)),
    );
  expect([state(5).advice, state(8).advice?.kind]).toEqual([undefined, 'mistake']);
});

test('the clock reads in minutes, and then in hours', () => {
  expect([0, 247_900, 3_750_000].map(sayClock)).toEqual(['0:00', '4:07', '1:02:30']);
});

test('colours in a drill go on and off, and are no part of the answer', () => {
  const colour = (as, ...cells) => ({
    type: 'colour',
    kind: 'candidates',
    items: cells.map((cell) => candidate(cell, 1)),
    as,
  });
  const state = [colour('set-a', 0, 1), colour('set-b', 1, 2), colour('set-b', 2)].reduce(drillAfter, NEW_DRILL);
  expect([...present(state.history).candidates.values()]).toEqual(['set-a', 'set-b']);
  expect(answerOf(state)).toEqual({ placements: [], eliminations: [] });
});
