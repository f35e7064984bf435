import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadPosition } from '../../scripts/technique-cases.ts';
import { seRating } from '../../src/rating/se.ts';
import { solve } from '../../src/solver/solve.ts';
import { EXPLAINER } from '../../techniques/explainer-preset.ts';
import { gridOf } from '../conformance/check.ts';
import { rateSe } from '../support/se.ts';

const { puzzles, steps } = JSON.parse(readFileSync(new URL('../../fixtures/explainer.json', import.meta.url), 'utf8'));
/** By tarek. Its first step is a nested chain. */
const GOLDEN_NUGGET = '.......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....';
const hardest = puzzles.find(({ er }) => er === 9);

describe('the Sudoku Explainer rating', () => {
  it.each(puzzles)('is $er/$ep/$ed', ({ puzzle, ...rating }) => {
    expect(rateSe(gridOf(puzzle))).toEqual(rating);
  });

  it('is zero for a full grid', () => {
    const { end } = solve(gridOf(puzzles[0].puzzle), EXPLAINER);
    expect(rateSe(gridOf(end.values().join('')))).toEqual({ er: 0, ep: 0, ed: 0 });
  });

  it('takes ED from the first step, and EP from the steps up to the first placement', () => {
    const log = solve(loadPosition(steps.find(({ technique }) => technique === 'nishio').position), EXPLAINER);
    const step = (rating: number, placements: number[]) => ({
      ...log.steps[0],
      finding: { ...log.steps[0].finding, rating, placements },
    });
    const path = [step(26, []), step(42, []), step(12, [0]), step(71, [])];
    expect(seRating({ ...log, steps: path })).toEqual({ er: 7.1, ep: 4.2, ed: 2.6 });
  });

  it('is at least that of the nested chains where the preset stalls', () => {
    const log = solve(gridOf(hardest.puzzle), EXPLAINER.slice(0, 2));
    expect(seRating(log)).toEqual({ er: 9.5, ep: hardest.ep, ed: hardest.ed, lowerBound: true });
  });

  it('stops short of the nested chains if asked to', () => {
    expect(rateSe(gridOf(GOLDEN_NUGGET), { nested: false })).toEqual({ er: 9.5, ep: 9.5, ed: 9.5, lowerBound: true });
  });

  it('is at least that of the nested chains when the time runs out in the first of them', () => {
    const clock = vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void clock.useRealTimers());
    const options = { limits: { seconds: 1 }, onProgress: () => clock.advanceTimersByTime(1000) };
    expect(rateSe(gridOf(GOLDEN_NUGGET), options)).toEqual({ er: 9.5, ep: 9.5, ed: 9.5, lowerBound: true });
  });

  it('reports a bound that rises to the exact figure', () => {
    const bounds = [];
    const { er } = rateSe(gridOf(puzzles.at(-1).puzzle), { onProgress: ({ er }) => bounds.push(er) });
    expect(bounds[0]).toBe(9.5);
    expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    expect(bounds.at(-1)).toBeGreaterThan(9.5);
    expect(bounds.at(-1)).toBeLessThanOrEqual(er);
  });

  it('is a lower bound when the work runs out', () => {
    const { er, lowerBound } = rateSe(gridOf(hardest.puzzle), { limits: { work: 3000 } });
    expect(lowerBound).toBe(true);
    expect(er).toBeLessThan(hardest.er);
  });
});
