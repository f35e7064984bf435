// The chains of a Kraken Fish: what one candidate, supposed true, rules out by way of strong links.
import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { assumed, excluded, type Inference } from '../../../src/step/argument/argument.ts';
import { excludedBy } from '../../../src/step/victims.ts';
import { follow, type StrongLink } from '../../shared/links/chain.ts';
import { candidatesOf } from '../../shared/links/link-graph.ts';
import { plainImplications } from '../../shared/links/strong-links.ts';

/** The victim rules out the start of the first link, and the end of the last rules out the tip. */
export interface FinChain {
  /** Empty if the victim rules out the tip by itself. */
  readonly links: readonly StrongLink[];
  readonly tip: Candidate;
}

const linksFrom = perBoard((board): Map<Candidate, StrongLink[]> => {
  const { nodes, sources, members, memberStart } = plainImplications(board).graph;
  const links = new Map<Candidate, StrongLink[]>();
  for (const [link, source] of sources.entries()) {
    const ends = members.slice(memberStart[link], memberStart[link + 1]).map((node) => candidatesOf(nodes[node]));
    for (const [from, to] of [ends, ends.toReversed()]) {
      links.set(from[0], [...(links.get(from[0]) ?? []), { from, to, source }]);
    }
  }
  return links;
});

/** The shortest chain to each candidate in reach; nothing if the victim contradicts itself, as a chain would show. */
export function finChainsOf(board: Board, victim: Candidate): FinChain[] | undefined {
  const truths = new Map<Candidate, readonly StrongLink[]>([[victim, []]]);
  const chains = new Map<Candidate, FinChain>();
  for (const [item, links] of truths) {
    for (const tip of excludedBy(board, item)) {
      if (truths.has(tip)) return undefined;
      if (chains.has(tip)) continue;
      chains.set(tip, { links, tip });
      for (const link of linksFrom(board).get(tip) ?? []) {
        if (!truths.has(link.to[0])) truths.set(link.to[0], [...links, link]);
      }
    }
  }
  return [...chains.values()];
}

/** That the tips are false if the victim is true. Chains that start alike share their first inferences. */
export function inferTips(board: Board, victim: Candidate, chains: readonly FinChain[]): Inference[] {
  const start = assumed(true, [victim]);
  const known = new Map<Candidate, Inference>();
  const tipsBy = new Map<Inference, Candidate[]>();
  for (const { links, tip } of chains) {
    let last = start;
    for (const link of links) {
      last = known.get(link.to[0]) ?? follow(board, { links: [link], loop: false, clashes: [] }, last);
      known.set(link.to[0], last);
    }
    tipsBy.set(last, [...(tipsBy.get(last) ?? []), tip]);
  }
  return [...tipsBy].map(([cause, tips]) => excluded(tips, cause));
}
