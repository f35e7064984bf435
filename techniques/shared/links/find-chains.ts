// The search that all chains share: one length after another, it asks the implications where chains end, and traces those.

import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf, effectsKey } from '../../../src/grid/candidate.ts';
import { countOf } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { ANY_SIZE, type Finding, type Reach } from '../../../src/step/technique.ts';
import { type Chain, inferencesIn } from './chain.ts';
import { clashesUsed, splitByFacts } from './clashes.ts';
import type { Conclude, Conclusion } from './conclusions.ts';
import type { Implications } from './implications.ts';
import { candidatesOf, type LinkGraph } from './link-graph.ts';
import { type Strand, type StrandRules, StrandTracer } from './strands.ts';

/** Which strands of a graph make a technique's chains. Lengths count strong links. */
interface ChainKind extends StrandRules {
  readonly shortest: number;
  readonly longest?: number;
  readonly conclude: Conclude;
}

/**
 * The shortest route to a victim may pass a node twice, or lack the link that a technique is named for. A true chain is
 * then sought up to this many links longer. Longer ones are hardly ever found, and cost more than all the rest.
 */
const MOST_DETOUR = 1;

/** Yields, for every candidate that such a chain removes, the shortest chains that remove it. */
export function* findChains(
  implications: Implications,
  kind: ChainKind,
  budget: Budget,
  reach: Reach = ANY_SIZE,
): Generator<Finding<Chain>> {
  const { graph } = implications;
  const { numberOf, words } = graph.numbering;
  const { shortest, longest = Number.POSITIVE_INFINITY } = kind;
  /** The slots that may end a chain, each with the length at which it last gained a victim. */
  const ends = new Map<number, number>();
  const removed: number[] = new Array(words).fill(0);
  let tracer: StrandTracer | undefined;
  for (let length = 1; length <= Math.min(longest, reach()); length++) {
    if (!budget.spend(graph.members.length)) return;
    for (const slot of implications.follow(length).ends[length]) ends.set(slot, Math.max(length, shortest));
    if (length >= implications.settledAt + (ends.size > 0 ? shortest + MOST_DETOUR - 1 : 0)) return;
    if (length < shortest || ends.size === 0) continue;
    tracer ??= new StrandTracer(implications, kind);
    const strands: Strand[] = [];
    for (const [slot, since] of ends) {
      if (length > since + MOST_DETOUR) continue;
      const targets = implications.on[slot] & graph.victims[slot] & ~removed[(slot / graph.nodes.length) | 0];
      if (targets === 0) continue;
      const before = tracer.made;
      strands.push(...tracer.trace(slot, targets, length, reach()));
      if (!budget.spend(tracer.made - before)) return;
    }
    const concluded = strands
      .flatMap((strand) => kind.conclude(graph, strand) ?? [])
      .filter(({ ruledOut }) => ruledOut.length > 0)
      .flatMap((found) => splitByFacts(graph, found));
    yield* bestFirst(graph, concluded);
    for (const item of concluded.flatMap(({ ruledOut }) => ruledOut))
      removed[numberOf[item] >> 5] |= 1 << numberOf[item];
  }
}

/**
 * The conclusions as findings, each once. The smallest patterns come first; among those, the ones that leave a single
 * to be placed, and then the ones that remove most.
 */
export function* bestFirst(graph: LinkGraph, concluded: readonly Conclusion[]): Generator<Finding<Chain>> {
  const ranked = concluded.map((conclusion) => {
    const { weight, ruledOut } = conclusion;
    return {
      conclusion,
      weight,
      opens: Number(ruledOut.some((item) => leavesSingle(graph.board, item))),
      count: ruledOut.length,
    };
  });
  ranked.sort((a, b) => a.weight - b.weight || b.opens - a.opens || b.count - a.count);
  const told = new Set<string>();
  for (const { conclusion } of ranked) {
    if (told.size === told.add(effectsKey(conclusion)).size) continue;
    const { placements, eliminations } = conclusion;
    const pattern = chainOf(graph, conclusion);
    yield { placements, eliminations, pattern, inferences: inferencesIn(pattern) };
  }
}

function chainOf(graph: LinkGraph, conclusion: Conclusion): Chain {
  const { nodes, sources } = graph;
  const links = conclusion.hops.map(({ link, from, to }) => ({
    from: candidatesOf(nodes[from]),
    to: candidatesOf(nodes[to]),
    source: sources[link],
  }));
  return { links, loop: conclusion.loop, clashes: clashesUsed(graph, conclusion) };
}

function leavesSingle(board: Board, removed: Candidate): boolean {
  const cell = cellOf(removed);
  if (countOf(board.candidates(cell)) === 2) return true;
  return board.layout.housesOf[cell].some((house) => countOf(board.places(house, digitOf(removed))) === 2);
}
