import { describe, expect, it } from 'vitest';
import { CATALOGUE, DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { Board } from '../../src/grid/board.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { stepsBehind } from '../../src/solver/dependencies.ts';
import { effortOf } from '../../src/solver/effort.ts';
import { allSteps, stepsOf } from '../../src/solver/pipeline.ts';
import { Position } from '../../src/solver/position.ts';
import { named } from '../../src/solver/selection.ts';
import { solve } from '../../src/solver/solve.ts';
import { decides } from '../../src/solver/why.ts';
import { Budget } from '../../src/step/budget.ts';
import { explain } from '../../src/step/explained.ts';
import { guessesIn, isBasic, isSingleStep } from '../../src/step/technique.ts';
import { audit } from '../support/audit.ts';
import { generated } from '../support/generated.ts';
import {
  beyondBasics,
  largestProof,
  outOfTurn,
  pastBoxSingles,
  spareRemovals,
  topRank,
  usesNet,
} from '../support/paths.ts';
import { gridOf, MANY_SOLUTIONS, PUZZLES } from '../support/puzzles.ts';
import { killerBoard } from '../techniques/killer/position.ts';

const SINGLES = DEFAULT_PIPELINE.filter(isSingleStep);
const BASICS = DEFAULT_PIPELINE.filter(isBasic);
const logOf = (grid, path, techniques = DEFAULT_PIPELINE) => solve(grid, techniques, { path });
const faults = (steps, solution) => steps.flatMap((step) => audit(step, solution) ?? []);
/** The position in which basics stall. */
const stuck = (puzzle) => logOf(gridOf(puzzle), 'standard', BASICS).end.toGrid();

function expectSound(grid, path) {
  const [log, standard] = [logOf(grid, path), logOf(grid, 'standard')];
  expect([log.status, guessesIn(log.steps)]).toEqual(['solved', 0]);
  expect(faults(log.steps, standard.end.values())).toEqual([]);
  expect(outOfTurn(Board.of(grid), log.steps)).toEqual([]);
  return [log.steps, standard.steps];
}

describe('the easiest path', () => {
  it.each(Object.entries(PUZZLES))('scans boxes first and removes only what a digit needs: %s', (_, puzzle) => {
    const [steps, standard] = expectSound(gridOf(puzzle), 'easiest');
    expect([...pastBoxSingles(steps), ...spareRemovals(steps)]).toEqual([]);
    expect(largestProof(steps)).toBeLessThanOrEqual(largestProof(standard));
  });

  it('takes no removal ahead of a digit that a sum gives by itself', () => {
    const board = killerBoard(['12: r1c1 r1c2 r1c3', '26: r1c4 r1c5 r1c6 r1c7', '3: r1c8', '5: r1c9 r2c9']);
    const first = (id, at) =>
      [...stepsOf(at, named(CATALOGUE, id)[0], new Budget())].find(({ finding }) =>
        [...finding.placements, ...finding.eliminations].some((item) => cellOf(item) === 8),
      );
    const removal = first('cage-combinations', board);
    const innie = first('rule-of-45', board.after(removal.finding));
    expect(stepsBehind([removal, innie], innie.finding.placements)).toEqual([innie]);
  });

  it('differs in both from the standard path', () => {
    const { steps } = logOf(gridOf(PUZZLES.groupedChain), 'standard');
    expect(pastBoxSingles(steps)).not.toEqual([]);
    expect(spareRemovals(steps)).not.toEqual([]);
  });

  it('takes no net where chains will do, however light the net', () => {
    const withNets = (isNet) =>
      DEFAULT_PIPELINE.map((technique) =>
        technique.isNet ? { ...technique, isNet, level: 'unfair', score: 0 } : technique,
      );
    const grid = gridOf('6..9.18...1..4......5..6.........7..9......8..7.83...2..42.53.7....1.4.65........');
    expect(usesNet(logOf(grid, 'easiest', withNets(false)).steps)).toBe(true);
    expect(usesNet(logOf(grid, 'easiest', withNets(true)).steps)).toBe(false);
  });

  it('guesses only where logic has run out', () => {
    const techniques = DEFAULT_PIPELINE.filter((technique) => isBasic(technique) || technique.guesses);
    const { steps, status } = logOf(gridOf(PUZZLES.chain), 'easiest', techniques);
    const guess = steps.find(({ technique }) => technique.guesses);
    expect(status).toBe('solved');
    expect(logOf(guess.board.toGrid(), 'standard', BASICS).steps).toEqual([]);
  });
});

describe('the shortest path', () => {
  it.each([PUZZLES.chain, PUZZLES.groupedChain])('is shorter and no harder', (puzzle) => {
    const [steps, standard] = expectSound(gridOf(puzzle), 'shortest');
    expect(beyondBasics(steps).length).toBeLessThan(beyondBasics(standard).length);
    expect(topRank(steps)).toBeLessThanOrEqual(topRank(standard));
  });

  it('never puts something harder in place of basics', () => {
    expect(beyondBasics(expectSound(gridOf(PUZZLES.pointing), 'shortest')[0])).toEqual([]);
  });

  it('takes a one-step solution', () => {
    const { offers } = Position.open(stuck(PUZZLES.chain), DEFAULT_PIPELINE).offers();
    expect(offers.some(({ step, unlocks }) => unlocks.finish && step.technique.level === 'unfair')).toBe(true);
    expect(beyondBasics(logOf(gridOf(PUZZLES.chain), 'shortest').steps)).toHaveLength(1);
  });
});

it.each(['latin', 'diagonal', 'jigsaw', 'killer'])('every path solves a %s puzzle by proved steps', async (variant) => {
  const [{ puzzle: grid }] = await generated(1, { variants: [variant], size: 6 });
  expect(spareRemovals(expectSound(grid, 'easiest')[0])).toEqual([]);
  expectSound(grid, 'shortest');
});

describe('hints', () => {
  it('lead to a digit, and say what singles do after it', () => {
    const { offers } = Position.open(stuck(PUZZLES.groupedChain), DEFAULT_PIPELINE).route('easiest');
    const { step, unlocks } = offers.at(-1);
    expect(offers.map(({ step }) => step.finding.placements.length)).toEqual([...offers.slice(1).map(() => 0), 1]);
    expect(unlocks.digits).toBe(1 + logOf(step.board.after(step.finding).toGrid(), 'standard', SINGLES).steps.length);
  });

  it('list each argument once, and lose no removal by it', () => {
    const position = Position.open(
      stuck(PUZZLES.xWing),
      DEFAULT_PIPELINE.slice(0, DEFAULT_PIPELINE.findIndex(({ id }) => id === 'aic') + 1),
    );
    const listed = position.offers().offers.map(({ step }) => step);
    const all = [...allSteps(position.board, position.repertoire.techniques, position.repertoire.budget)];
    const removed = (steps) => new Set(steps.flatMap(({ finding }) => finding.eliminations));
    const keys = listed.map((step) =>
      JSON.stringify([explain(step).proof.map(JSON.stringify).sort(), step.finding.eliminations.toSorted()]),
    );
    expect(new Set(keys).size).toBe(listed.length);
    expect(listed.length).toBeLessThan(all.length);
    expect(removed(listed)).toEqual(removed(all));
  });

  it('put singles in the order that a person sees them', () => {
    const { steps } = logOf(gridOf(PUZZLES.singles), 'standard');
    const kinds = steps.toSorted((a, b) => effortOf(a) - effortOf(b)).map(({ technique }) => technique.id);
    expect([...new Set(kinds)]).toEqual(['full-house', 'hidden-single', 'naked-single']);
  });
});

describe('why', () => {
  it.each([PUZZLES.singles, PUZZLES.rectangle, PUZZLES.chain])('gives steps that stand alone', (puzzle) => {
    const grid = gridOf(puzzle);
    const whole = logOf(grid, 'easiest');
    for (const cell of [...puzzle].flatMap((given, at) => (given === '.' && at % 22 === 0 ? at : []))) {
      const log = Position.open(grid, DEFAULT_PIPELINE).why({ cell });
      expect([...faults(log.steps, whole.end.values()), ...outOfTurn(Board.of(grid), log.steps)]).toEqual([]);
      expect([decides(log.end, { cell }), log.steps.at(-1).board.value(cell)]).toEqual([true, 0]);
      expect(log.steps.length).toBeLessThan(whole.steps.length);
    }
  });

  it('rules out a digit in one step where one will do, and needs none for a given', () => {
    const grid = stuck(PUZZLES.groupedChain);
    const { offers } = Position.open(grid, DEFAULT_PIPELINE).offers();
    const [item] = offers.toSorted((a, b) => a.effort - b.effort)[2].step.finding.eliminations;
    expect(Position.open(grid, DEFAULT_PIPELINE).why({ cell: cellOf(item), digit: digitOf(item) }).steps).toHaveLength(
      1,
    );
    expect(Position.open(grid, DEFAULT_PIPELINE).why({ cell: 1 }).steps).toEqual([]);
  });
});

describe('backdoors', () => {
  it.each([
    ['singles', SINGLES],
    ['basics', BASICS],
  ] as const)('are just the placements after which %s finish', (by, techniques) => {
    const grid = gridOf(PUZZLES.chain);
    const finishing = logOf(grid, 'standard')
      .end.values()
      .flatMap((digit, cell) => {
        const helped = gridOf([...PUZZLES.chain].with(cell, String(digit)).join(''));
        return logOf(helped, 'standard', techniques).status === 'solved' ? [[cell, digit]] : [];
      });
    const { placements } = Position.open(grid, DEFAULT_PIPELINE).backdoors(by);
    expect(finishing).not.toEqual([]);
    expect(placements.map((item) => [cellOf(item), digitOf(item)])).toEqual(finishing);
  });

  it('are refused where there are several solutions', () => {
    expect(() => Position.open(gridOf(MANY_SOLUTIONS), DEFAULT_PIPELINE).backdoors('singles')).toThrow('more than one');
  });
});
