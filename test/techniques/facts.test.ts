import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadPosition } from '../../scripts/technique-cases.ts';
import { Board } from '../../src/grid/board.ts';
import { digitBit, digitsOf } from '../../src/grid/digits.ts';
import { nextStep, stepsOf } from '../../src/solver/pipeline.ts';
import { Budget } from '../../src/step/budget.ts';
import { explain } from '../../src/step/explained.ts';
import { exocetFacts } from '../../techniques/exotic/search/exocet-facts.ts';
import { tridagonFacts } from '../../techniques/exotic/search/tridagon-facts.ts';
import { TECHNIQUES } from '../../techniques/index.ts';
import { Implications } from '../../techniques/shared/links/implications.ts';
import { withAllWeakLinks, withGroupedLinks } from '../../techniques/shared/links/strong-links.ts';
import { failuresAmong, suppositionsOf } from '../../techniques/shared/nets/failures.ts';
import { chainStarts } from '../../techniques/shared/nets/find-forcing-chains.ts';
import { Tracer } from '../../techniques/shared/nets/tracer.ts';
import { deadlyFacts } from '../../techniques/uniqueness/search/deadly-facts.ts';

function boardsOf(id) {
  const { finds } = JSON.parse(readFileSync(new URL(`../../fixtures/techniques/${id}.json`, import.meta.url), 'utf8'));
  return finds.map(({ position }) => Board.of(loadPosition(position))).filter(({ layout }) => layout.isClassic);
}

const firstStep = (id, board, budget = new Budget()) =>
  nextStep(board, [TECHNIQUES.find((technique) => technique.id === id)], budget);

describe.each([
  ['uniqueness-chain', /must take an extra candidate/g],
  ['tridagon-chain', /Call this (the )?Tridagon/g],
  ['tridagon-net', /Call this (the )?Tridagon/g],
  ['exocet-net', /Call this (the )?Exocet/g],
])('%s', (id, statement) => {
  it('states its pattern once, ahead of the lines', () => {
    for (const board of boardsOf(id)) {
      const { explanation } = explain(firstStep(id, board));
      const [ahead, lines] = explanation.split(/^1\. /m);
      expect(ahead.match(statement)).toHaveLength(1);
      expect(lines).not.toMatch(statement);
    }
  });

  it('stops at the work limit, and says so', () => {
    const budget = new Budget({ work: 1 });
    expect(firstStep(id, boardsOf(id)[0], budget)).toBeUndefined();
    expect(budget.truncated).toBe(true);
  });
});

it('states two patterns of a kind in the order of their numbers, and labels their parts apart', () => {
  const technique = TECHNIQUES.find(({ id }) => id === 'uniqueness-chain');
  const twice = boardsOf(technique.id)
    .flatMap((board) => [...stepsOf(board, technique, new Budget())].map(explain))
    .filter(({ explanation }) => explanation.includes('rectangle 2'));
  expect(twice).not.toEqual([]);
  for (const { explanation, picture } of twice) {
    expect(explanation).toMatch(/So rectangle 1 must.*So rectangle 2 must/s);
    expect(picture.parts.map(({ label }) => label)).toEqual(expect.arrayContaining(['extra 1', 'extra 2']));
  }
});

it('keeps just those digits of an exocet that some match of base and targets uses', () => {
  const [{ restriction }] = exocetFacts(boardsOf('exocet-net')[0]);
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 15 }), { minLength: 4, maxLength: 4 }), (options) => {
    const matches = digitsOf(options[0])
      .flatMap((a) => digitsOf(options[1] & ~digitBit(a)).map((b) => [a, b].map(digitBit)))
      .flatMap(([a, b]) => [
        [a, b, a, b],
        [a, b, b, a],
      ])
      .filter((match) => match.every((bit, at) => bit & options[at]));
    const usable = [];
    expect(restriction.narrow(options, usable)).toBe(matches.length > 0);
    expect(usable).toEqual(options.map((_, at) => matches.reduce((all, match) => all | match[at], 0)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each([
  ['forcing-chain', 'groups', () => []],
  ['uniqueness-chain', 'links', deadlyFacts],
  ['tridagon-chain', 'links', tridagonFacts],
])('misses no supposition of a %s by starting only where the implications say', (id, rules, factsOf) => {
  for (const board of boardsOf(id)) {
    const facts = factsOf(board);
    const tracer = new Tracer(board, new Budget(), facts);
    const failures = failuresAmong(tracer, suppositionsOf(tracer.trail), rules);
    const starts = chainStarts(new Implications(withAllWeakLinks(withGroupedLinks(board, facts))), facts);
    expect(failures).not.toEqual([]);
    expect(failuresAmong(tracer, starts, rules)).toEqual(failures);
    expect(starts.length).toBeLessThan(suppositionsOf(tracer.trail).length);
  }
});
