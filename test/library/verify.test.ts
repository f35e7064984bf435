import { describe, expect, it } from 'vitest';
import { parse, solve, verify } from '../../src/index.ts';
import { stepdoku } from '../support/command.ts';
import { PUZZLES } from '../support/puzzles.ts';

const { chain } = PUZZLES;
const printed = (...args: string[]) => stepdoku([...args, '--json']).records()[0];
const solved = solve(parse(chain));
const stalled = solve(parse(chain), { techniques: ['singles'] });
const open = solve(parse('123'.padEnd(81, '.')));
const stuck = JSON.stringify(stalled.position);

describe('the claims of a log', () => {
  it.each(['standard', 'easiest', 'shortest'])('hold on the %s path', (path) => {
    expect(verify(solve(parse(chain), { path })).proved).toBeGreaterThan(40);
    expect(verify(solve(parse(chain), { path, techniques: ['singles', 'subsets'] })).guesses).toBe(0);
  });

  it.each([
    [solved, { status: 'banana' }, /"status" is none of/],
    [solved, { status: null }, /"status" is none of/],
    [solved, { status: 'multiple' }, /no second solution/],
    [solved, { status: 'stalled' }, /leaves none of the cells open/],
    [solved, { status: 'limit' }, /leaves none of the cells open/],
    [solved, { solution: null }, /"solution" is null/],
    [solved, { solution: '' }, /"solution" is not/],
    [solved, { path: 'scenic' }, /"path" is none of/],
    [solved, { truncated: 'no' }, /"truncated"/],
    [solved, { fact: { cell: 'r1c1', digit: 1, holds: true } }, /"fact" is not/],
    [solved, { position: solved.start }, /"position" is not where/],
    [stalled, { steps: stalled.steps.slice(0, -1) }, /"position" is not where/],
    [stalled, { position: { ...stalled.position, boxes: false } }, /"position" is not where/],
    [stalled, { position: { ...stalled.position, candidates: Array(81).fill('123456789') } }, /"position" is not/],
    [stalled, { position: 7 }, /cannot be read/],
    [open, { status: 'stalled' }, /several solutions/],
    [open, { solution: solved.solution }, /has several/],
  ])('fail with change %#', (log, change, message) => {
    expect(verify(log).guesses).toBe(0);
    expect(() => verify({ ...log, ...change })).toThrow(message);
  });

  it('include the fact that why shows, but not its wording', () => {
    const cell = stalled.steps[0].placements[0].cell;
    const log = printed('why', chain, cell);
    expect(log.fact).toEqual({ ...stalled.steps[0].placements[0], holds: true });
    expect(verify({ ...log, answer: 'Worded afresh.' })).toEqual(verify(log));
    for (const change of [{ holds: false }, { digit: (log.fact.digit % 9) + 1 }, { cell: 'r0c0' }]) {
      expect(() => verify({ ...log, fact: { ...log.fact, ...change } })).toThrow(/"fact" is not what the steps show/);
    }
    expect(() => verify({ ...log, steps: [] })).toThrow(/do not answer the question/);
  });

  it('include what a hint unlocks, and its route', () => {
    const [hint, all] = [
      printed('hint', stuck),
      printed('hint', stuck, '--all', '--techniques', 'intersections,wings,singles'),
    ];
    expect([verify(hint).proved, verify(all).proved]).toEqual([hint.route.length, all.steps.length]);
    expect(all.steps.length).toBeGreaterThan(1);
    const boasting = { ...all.steps[1], unlocks: { digits: 80, finish: null } };
    expect(() => verify({ ...all, steps: all.steps.with(1, boasting) })).toThrow(/^Step 2 .*unlocks/);
    expect(() => verify({ ...hint, steps: [] })).toThrow(/start of "route"/);
    expect(() => verify({ ...hint, route: hint.route.slice(1) })).toThrow();
    const missed = { placements: hint.route.at(-1).placements, eliminations: [] };
    expect(() => verify({ ...all, missed })).toThrow(/"missed"/);
  });
});

it('says when a log starts from entries', () => {
  const log = solve(parse(stuck));
  expect(verify(log).entries).toBe(stalled.steps.length);
  expect(stepdoku(['verify'], { input: JSON.stringify(log) }).stdout).toMatch(/starts from \d+ entries, which no step/);
});

it('names the rules that a log holds under, unless they are the classic ones', () => {
  const cages = [{ sum: Number(solved.solution[0]), cells: ['r1c1'] }];
  const caged = { ...solved, start: { ...solved.start, cages } };
  expect([verify(solved).rules, verify(caged).rules]).toEqual([undefined, ['killer']]);
  expect(stepdoku(['verify'], { input: JSON.stringify(caged) }).stdout).toMatch(/ok as a killer puzzle, not a classic/);
});
