import { describe, expect, test } from 'vitest';
import { applyEffects } from '../../src/grid/grid.ts';
import { isSingleStep } from '../../src/step/technique.ts';
import { navigate, startAt } from '../../src/ui/navigation.ts';
import { noteOf, viewOf } from '../../src/ui/stepper/pages.ts';
import { pageOf, reduceStepper, startStepper } from '../../src/ui/stepper/state.ts';
import { walkView } from '../../src/ui/stepper/walk.tsx';
import { createTheme } from '../../src/ui/theme.ts';
import { example } from './examples.ts';

const toEvent = (event) => (typeof event === 'string' ? { type: event } : event);

describe('the stepper', () => {
  const { grid, grids, steps } = example('X-Wing');
  const after = (state, ...events) => events.map(toEvent).reduce(reduceStepper, state);
  const go = (page) => ({ type: 'go', page });
  const found = (from, to) => ({ type: 'found', steps: steps.slice(from, to) });
  const finished = { type: 'finished', outcome: { status: 'solved', truncated: false } };
  const solved = after(startStepper(grid, 'standard'), found(0), finished);
  const hard = steps.flatMap((step, index) => (isSingleStep(step) ? [] : index + 1));

  test.each([
    [[go(-1)], 0],
    [['forward', 'forward'], 2],
    [[go(Infinity), 'forward'], steps.length + 1],
    [['nextHard', 'nextHard'], hard[1]],
    [['nextHard', 'nextHard', 'previousHard', 'previousHard'], hard[0]],
    [[go(hard.at(-1)), 'nextHard'], hard.at(-1)],
  ])('%j leads to page %i', (events, page) => {
    expect(pageOf(after(solved, ...events))).toBe(page);
  });

  test('draws a step on the position before it, however it was reached', () => {
    const view = viewOf(after(solved, go(9)));
    expect(view).toMatchObject({ grid: grids[8], effects: steps[8] });
    expect(viewOf(after(solved, go(20), go(8), 'forward'))).toEqual(view);
  });

  test('keeps the keys that come before the steps do', () => {
    expect(pageOf(after(startStepper(grid, 'standard'), 'forward', 'forward', found(0)))).toBe(2);
    expect(pageOf(after(startStepper(grid, 'standard'), 'nextHard', found(0, 1), found(1)))).toBe(hard[0]);
    expect(pageOf(after(startStepper(grid, 'standard'), go(Infinity), found(0), finished))).toBe(steps.length + 1);
  });

  test('autoplay stops at the end or at a move, and starts over from the end', () => {
    expect(after(solved, go(steps.length - 1), 'togglePlay', 'tick').isPlaying).toBe(true);
    expect(after(solved, go(steps.length), 'togglePlay', 'tick').isPlaying).toBe(false);
    expect(after(solved, 'togglePlay', 'forward').isPlaying).toBe(false);
    expect(pageOf(after(solved, go(Infinity), 'togglePlay'))).toBe(0);
  });

  test('steps of a solve that has been replaced are dropped', () => {
    const first = startStepper(grid, 'easiest');
    expect(
      after(first, { type: 'solveAnew', path: 'standard' }, { ...found(0), about: first.solving }).log.steps,
    ).toEqual([]);
  });

  test('a step that is taken replaces the rest of the log, and undo brings it back', () => {
    const taken = after(solved, go(3), { type: 'take', steps: [steps[3]] });
    expect(taken.log).toMatchObject({ steps: [steps[0], steps[1], steps[3]], chosen: [3] });
    expect(taken.solving.grid).toEqual(applyEffects(grids[2], steps[3]));
    const undone = after(taken, go(2), 'undo');
    expect([undone.log, pageOf(undone), undone.solving]).toEqual([solved.log, 3, undefined]);
  });

  test('undo goes on with a solve that the choice had broken off', () => {
    const state = after(startStepper(grid, 'standard'), found(0, 5), { type: 'take', steps: [steps[0]] }, 'undo');
    expect(state.solving.grid).toEqual(grids[5]);
  });

  test('another path keeps the steps that lead to the position on show, and finds the rest again', () => {
    const state = after(solved, go(4), { type: 'solveAnew', path: 'shortest' });
    expect(state.log).toMatchObject({ path: 'shortest', steps: steps.slice(0, 3) });
    expect(state.solving).toEqual({ grid: grids[3], path: 'shortest' });
    expect(viewOf(state).grid).toEqual(grids[3]);
    expect(pageOf(after(state, found(3)))).toBe(4);
  });

  test('in a killer, the next hard step is no routine cage step', () => {
    const killer = { ...grid, rules: { ...grid.rules, cages: [{ cells: [0, 1], sum: 3 }] } };
    const step = (technique, level) => ({ technique, level, family: 'killer', placements: [], eliminations: [] });
    const steps = [step('cage-combinations', 'easy'), step('cage-pointing', 'easy'), step('innies-outies', 'medium')];
    expect(pageOf(after(startStepper(killer, 'easiest'), { type: 'found', steps }, 'nextHard'))).toBe(3);
  });

  test('says when a search was cut short', () => {
    const state = after(startStepper(grid, 'standard'), {
      type: 'finished',
      outcome: { status: 'stalled', truncated: true },
    });
    const text = (state) => noteOf(createTheme({ scheme: 'plain' }), state).paragraphs.join(' ');
    expect(text(state)).toContain('cut short');
    expect(text(solved)).not.toContain('cut short');
  });
});

test('a walk shows only what its branch has reached, and the effects only at the end', () => {
  const stage = (branch, on, off) => ({ branch, on, off, text: '', links: [] });
  const walk = [stage(0, [1], []), stage(0, [], [10]), stage(1, [2], [])];
  const step = { picture: { parts: [], walk }, placements: [], eliminations: [30] };
  const shown = (at) =>
    walkView({}, step, at).picture.parts.flatMap(({ role, candidates = [] }) =>
      candidates.map((item) => `${role} ${item}`),
    );
  expect([0, 1, 2].map(shown)).toEqual([['on 1'], ['off 10', 'on 1'], ['on 2']]);
  expect([2, 3].map((at) => walkView({}, step, at).effects)).toEqual([undefined, step]);
});

test.each([
  ['home', [{ type: 'open', route: { screen: 'files' } }, 'back', 'back'], ['home']],
  ['step', ['back'], ['step', 'home']],
  ['home', [{ type: 'open', route: { screen: 'step', warning: 'Unread.' } }], ['home', 'step', 'message']],
  ['step', ['back', 'back'], ['step']],
  ['step', [{ type: 'replace', route: { screen: 'editor' } }], ['editor']],
])('from %s, %j leaves the screens %j', (screen, events, screens) => {
  const { stack } = events.map(toEvent).reduce(navigate, startAt({ screen }));
  expect(stack.map(({ route }) => route.screen)).toEqual(screens);
});
