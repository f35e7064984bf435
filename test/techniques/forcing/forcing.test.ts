import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadPosition } from '../../../scripts/technique-cases.ts';
import { Board } from '../../../src/grid/board.ts';
import { candidate } from '../../../src/grid/candidate.ts';
import { nextStep, stepsOf } from '../../../src/solver/pipeline.ts';
import { Budget } from '../../../src/step/budget.ts';
import { explain } from '../../../src/step/explained.ts';
import { forcingChain } from '../../../techniques/forcing/forcing-chain.ts';
import { forcingNet } from '../../../techniques/forcing/forcing-net.ts';
import { nestedForcingNet } from '../../../techniques/forcing/nested-forcing-net.ts';
import { Trail } from '../../../techniques/shared/nets/trail.ts';
import { gridOf } from '../../support/puzzles.ts';

function boardsOf({ id }) {
  const { finds } = JSON.parse(
    readFileSync(new URL(`../../../fixtures/techniques/${id}.json`, import.meta.url), 'utf8'),
  );
  return finds.map(({ position }) => Board.of(loadPosition(position)));
}

const firstSteps = (technique) => boardsOf(technique).map((board) => nextStep(board, [technique], new Budget()));

function linesOf(step) {
  let last = 0;
  return explain(step).words.lines.map(({ depth, number, text }) => {
    const named = (text.match(/lines? \d+(?:(?:, | and )\d+)*(?=\))/g) ?? []).flatMap((list) => list.match(/\d+/g));
    // A line that names none follows from the one before.
    const cites = named.length > 0 ? named.map(Number) : text.startsWith('Then') ? [last] : [];
    last = number ?? last;
    return {
      inner: Boolean(depth),
      isNumbered: Boolean(number),
      number: number ?? last + 1,
      text,
      cites,
    };
  });
}

describe('a forcing chain', () => {
  const steps = boardsOf(forcingChain)
    .filter(({ layout }) => layout.isClassic)
    .flatMap((board) => [...stepsOf(board, forcingChain, new Budget())]);
  const linksOf = ({ finding }) => finding.pattern.cases.flatMap(({ deductions }) => deductions.slice(1));

  it('has one cause for each link', () => {
    expect(steps.length).toBeGreaterThan(5);
    for (const { losses } of steps.flatMap(linksOf)) expect(new Set(losses.map(({ by }) => by)).size).toBe(1);
  });

  it('passes through groups', () => {
    expect(steps.flatMap(linksOf).some(({ kept }) => kept.length > 1)).toBe(true);
  });
});

describe.each([forcingNet, nestedForcingNet])('$id', (technique) => {
  it('cites only earlier lines, and has no line that nothing uses', () => {
    for (const step of firstSteps(technique)) {
      const lines = linesOf(step);
      const cited = new Set(lines.flatMap(({ cites }) => cites));
      const placements = lines.filter(({ text }) => /^Then r\dc\d is \d/.test(text));
      expect(lines.filter(({ number, cites }) => cites.some((other) => other >= number))).toEqual([]);
      expect(placements.filter(({ number }) => !cited.has(number))).toEqual([]);
    }
  });

  it('says when it was cut short', () => {
    const budget = new Budget({ work: 20 });
    nextStep(boardsOf(technique)[0], [technique], budget);
    expect(budget.truncated).toBe(true);
  });
});

describe('a nested net', () => {
  it('is found where a plain net is not', () => {
    for (const board of boardsOf(nestedForcingNet)) expect(nextStep(board, [forcingNet], new Budget())).toBeUndefined();
  });

  it('uses an inner line only inside its own net, or to close it', () => {
    for (const step of firstSteps(nestedForcingNet)) {
      const lines = linesOf(step);
      expect(lines.some(({ inner }) => inner)).toBe(true);
      const numbered = lines.filter(({ isNumbered }) => isNumbered);
      for (const { number, cites } of lines) {
        for (const cited of cites.filter((other) => numbered[other - 1].inner)) {
          expect(numbered.slice(cited, number - 1).every(({ inner }) => inner)).toBe(true);
        }
      }
    }
  });

  it('starts each branch of its walk from the outer supposition', () => {
    for (const step of firstSteps(nestedForcingNet)) {
      const { walk } = explain(step).picture;
      const openings = walk.filter((stage, at) => at > 0 && stage.branch !== walk[at - 1].branch);
      expect(openings.length).toBeGreaterThan(1);
      for (const { on, off } of openings) {
        expect(on).toEqual(expect.arrayContaining([...walk[0].on]));
        expect(off).toEqual(expect.arrayContaining([...walk[0].off]));
      }
    }
  });
});

it('takes a placed digit from every peer, whatever kind of group makes it one', () => {
  const board = Board.of(gridOf('.'.repeat(81)));
  const [corner, centre] = [0, 40];
  const peersOf = board.layout.peersOf.with(corner, [...board.layout.peersOf[corner], centre]);
  const trail = new Trail(Object.create(board, { layout: { value: { ...board.layout, peersOf } } }), []);
  trail.suppose(candidate(corner, 5), true);
  expect([5, 6].map((digit) => trail.has(candidate(centre, digit)))).toEqual([false, true]);
});
