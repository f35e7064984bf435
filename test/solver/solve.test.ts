import { describe, expect, it, vi } from 'vitest';
import { CATALOGUE, DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { Board } from '../../src/grid/board.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { examine, mended } from '../../src/solver/examine.ts';
import { allSteps, fitting, nextStep } from '../../src/solver/pipeline.ts';
import { select } from '../../src/solver/selection.ts';
import { solve } from '../../src/solver/solve.ts';
import { Budget } from '../../src/step/budget.ts';
import { explain } from '../../src/step/explained.ts';
import { guessesIn, isSingleStep, type Step } from '../../src/step/technique.ts';
import { nestedForcingChain } from '../../techniques/explainer/nested-forcing-chain.ts';
import { audit } from '../support/audit.ts';
import { gridOf, MANY_SOLUTIONS, NO_SOLUTION, PUZZLES } from '../support/puzzles.ts';

const logOf = (puzzle: string, selection = {}) => solve(gridOf(puzzle), select(CATALOGUE, selection));
const faults = (steps: readonly Step[], solution: number[]) => steps.flatMap((step) => audit(step, solution) ?? []);
const hard = (steps: readonly Step[]) => steps.filter(({ technique }) => !isSingleStep(technique));

describe('solve', () => {
  it.each(Object.entries(PUZZLES))('solves the %s puzzle by proved steps, always the simplest', (_, puzzle) => {
    const { status, steps, end, uniqueness } = logOf(puzzle);
    expect([status, guessesIn(steps), uniqueness]).toEqual(['solved', 0, { kind: 'unique', solution: end.values() }]);
    expect(faults(steps, end.values())).toEqual([]);
    const pipeline = fitting(DEFAULT_PIPELINE, end.layout, true);
    const fresh = ({ board }: Step) => nextStep(Board.of(board.toGrid()), pipeline, new Budget()).technique.id;
    expect(hard(steps).map(fresh)).toEqual(hard(steps).map(({ technique }) => technique.id));
  });

  it('guesses only at a stall, says so, and goes on by logic', () => {
    const stalled = logOf(PUZZLES.chain, { techniques: ['singles'] });
    const { steps, status } = logOf(PUZZLES.chain, { techniques: ['singles', 'backtracking'] });
    expect([stalled.status, status]).toEqual(['stalled', 'solved']);
    const guess = explain(steps[stalled.steps.length]);
    expect(guess).toMatchObject({ technique: 'backtracking', explanation: expect.stringMatching(/a guess.*With \d/) });
    expect(guess.proof).toBeUndefined();
    expect(isSingleStep(steps.at(-1).technique)).toBe(true);
  });

  it('neither guesses nor assumes uniqueness in a puzzle with many solutions', () => {
    const { status, steps } = logOf(MANY_SOLUTIONS, { with: ['uniqueness'] });
    expect(status).toBe('multiple');
    expect(steps.length).toBeGreaterThan(0);
    expect(steps.filter(({ technique }) => technique.needs?.includes('unique'))).toEqual([]);
  });

  it('lists no more steps once the time is up, even those that cost no work', () => {
    const budget = new Budget({ seconds: 1, since: 0 });
    expect([...allSteps(Board.of(gridOf(PUZZLES.singles)), DEFAULT_PIPELINE, budget)]).toEqual([]);
    expect(budget.truncated).toBe(true);
  });

  it('seeks no nested chain in a puzzle with many solutions', () => {
    const find = vi.spyOn(nestedForcingChain, 'find');
    expect(solve(gridOf(MANY_SOLUTIONS), [nestedForcingChain]).status).toBe('multiple');
    expect(find).not.toHaveBeenCalled();
  });

  it('stops at its work limit without falling back on a guess', () => {
    const { status, steps } = solve(gridOf(PUZZLES.net), DEFAULT_PIPELINE, { limits: { work: 500 } });
    expect([status, guessesIn(steps)]).toEqual(['limit', 0]);
  });

  it('names a mistake in the position, and can go on without it', () => {
    const grid = gridOf(PUZZLES.singles);
    const { solution } = examine(grid) as { solution: number[] };
    const wrong = createGrid({ ...grid, entries: grid.entries.with(1, 9).with(2, solution[2]) });
    const lost = createGrid({
      ...grid,
      candidates: grid.candidates.with(1, grid.candidates[1] & ~(1 << (solution[1] - 1))),
    });
    expect(() => examine(wrong)).toThrow(/9 entered at r1c2 is wrong/);
    expect(() => examine(lost)).toThrow(/pencil marks of r1c2 leave out/);
    expect(() => examine(gridOf(NO_SOLUTION))).toThrow(/no solution/);
    expect(mended(wrong).entries.slice(1, 3)).toEqual([0, solution[2]]);
    expect(mended(lost)).toEqual(grid);
  });
});

describe('selection', () => {
  const ids = (selection) => select(CATALOGUE, selection).map(({ id }) => id);

  it.each([
    [{ techniques: ['x-wing', 'singles'] }, ['x-wing', 'full-house', 'naked-single', 'hidden-single']],
    [{ without: ['all'], with: ['x-wing', 'pointing'] }, ['pointing', 'x-wing']],
    [
      { techniques: ['singles', 'x-wing'], with: ['pointing'], without: ['full-house'] },
      ['naked-single', 'hidden-single', 'pointing', 'x-wing'],
    ],
  ])('%j', (selection, expected) => {
    expect(ids(selection)).toEqual(expected);
  });

  it('puts an optional technique in its place, and lets the narrower name win', () => {
    expect(ids({})).not.toContain('medusa');
    expect(ids({ with: ['medusa'] }).join()).toContain('medusa,x-chain');
    expect(ids({ with: ['all'], without: ['medusa'] })).toHaveLength(CATALOGUE.length - 1);
  });

  it('suggests the id that was meant', () => {
    expect(() => ids({ with: ['x-wign'] })).toThrow('Did you mean x-wing?');
  });
});
