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
    [solved, { answer: 'r1c1 is 1.' }, /no "question"/],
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

  it('include the answer of why, but not its wording', () => {
    const cell = stalled.steps[0].placements[0].cell;
    const log = printed('why', chain, cell);
    const fact = log.answer.slice(0, 9);
    expect(verify({ ...log, answer: `${fact}, as you can see.` })).toEqual(verify(log));
    for (const answer of [
      log.answer.replace(' is ', ' is not '),
      log.answer.replace(/is \d/, 'is 0'),
      log.answer.replace(/\d+ step/, '99 step'),
      `The steps stop before they decide ${cell}.`,
    ]) {
      expect(() => verify({ ...log, answer })).toThrow(/"answer" is not what the steps show/);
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
