// The chains and nets that pass through a pattern. A technique supplies the pattern's facts, and these do the rest.

import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { truthKey } from '../../../src/step/proof/truth.ts';
import type { Finding, Reach, Reasoning } from '../../../src/step/technique.ts';
import { type Chain, describeAnyChain, proveChain } from '../links/chain.ts';
import { concludeAny } from '../links/conclusions.ts';
import { findChains } from '../links/find-chains.ts';
import { Implications } from '../links/implications.ts';
import { cellsWithin, chainsWithin, groupsWithin, type Linker, pairsWithin } from '../links/kinds.ts';
import type { LinkTest } from '../links/strands.ts';
import { linkFactGroups, linkFactPairs, withAllWeakLinks, withGroupedLinks } from '../links/strong-links.ts';
import { describeForcing, forcing, proveForcing } from '../nets/describe.ts';
import { findForcingChains } from '../nets/find-forcing-chains.ts';
import { findNestedNets } from '../nets/find-nested-nets.ts';
import { findNets } from '../nets/find-nets.ts';
import { type Forcing, factsIn } from '../nets/net.ts';
import type { PatternFact } from './fact.ts';

type FactsOf = (board: Board) => readonly PatternFact[];

/** What needs none of the facts belongs to another technique. */
function* using(facts: readonly PatternFact[], findings: Iterable<Finding<Forcing>>): Generator<Finding<Forcing>> {
  for (const finding of findings) if (factsIn(finding.pattern).some((fact) => facts.includes(fact))) yield finding;
}

function isOneOf(facts: readonly PatternFact[]): LinkTest {
  return ({ sources }, link) => facts.some((fact) => fact === sources[link]);
}

function* chainsUsing(
  board: Board,
  budget: Budget,
  facts: readonly PatternFact[],
  reach?: Reach,
): Generator<Finding<Chain | Forcing>> {
  if (facts.length === 0) return;
  const graph = withAllWeakLinks(withGroupedLinks(board, facts));
  const implications = new Implications(graph);
  const requires = isOneOf(facts);
  if (graph.sources.some((_, link) => requires(graph, link))) {
    yield* findChains(implications, { shortest: 2, requires, conclude: concludeAny }, budget, reach);
  }
  yield* using(facts, findForcingChains(implications, budget, ['links'], facts, reach));
}

function isChain(finding: Finding<Chain | Forcing>): finding is Finding<Chain> {
  return 'links' in finding.pattern;
}

/** A technique's alternating chains through these facts, and then its forcing chains. */
export function chainsThrough(name: string, factsOf: FactsOf): Reasoning<Chain | Forcing, 'name'> {
  return {
    name,
    find: (board, budget, reach) => chainsUsing(board, budget, factsOf(board), reach),
    findWithin(board, truths) {
      const keys = new Set(truths.map((truth) => truthKey(board.layout, truth)));
      const isUsed = (fact: PatternFact): boolean =>
        fact.reason(board, '').fact.truths.every((truth) => keys.has(truthKey(board.layout, truth)));
      const facts = factsOf(board).filter(isUsed);
      const linkFacts: Linker = (builder) => {
        linkFactPairs(builder, facts, () => true);
        linkFactGroups(builder, facts);
      };
      const linkers = [cellsWithin, pairsWithin, groupsWithin, linkFacts];
      return facts.length === 0 ? [] : chainsWithin(linkers, isOneOf(facts))(board, truths);
    },
    prove: (finding, board) =>
      isChain(finding) ? proveChain(finding, board) : proveForcing(finding as Finding<Forcing>, board),
    describe: (finding, board) =>
      isChain(finding)
        ? describeAnyChain(name, finding, board)
        : describeForcing(name, finding as Finding<Forcing>, board),
  };
}

/** A technique's nets through these facts, and then those that take the facts' cases inside a supposition. */
export function netsThrough(name: string, factsOf: FactsOf): Reasoning<Forcing, 'name'> {
  return forcing(name, function* (board, budget) {
    const facts = factsOf(board);
    if (facts.length === 0) return;
    yield* using(facts, findNets(board, budget, facts));
    const cells = CellSet.of(facts.flatMap(({ cases = [] }) => cases));
    if (!cells.isEmpty) yield* using(facts, findNestedNets(board, budget, cells, facts));
  });
}
