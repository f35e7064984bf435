// Two almost locked sets cannot both have a restricted digit, so one of them is locked and has each digit that they
// share. With two restricted digits each set takes one, and both are locked.
import type { Budget } from '../../src/step/budget.ts';
import type { Finding, Reach, Technique } from '../../src/step/technique.ts';
import type { Chain } from '../shared/links/chain.ts';
import { type Conclude, type Conclusion, concludeLoop } from '../shared/links/conclusions.ts';
import { bestFirst, findChains } from '../shared/links/find-chains.ts';
import type { Implications } from '../shared/links/implications.ts';
import { type LinkGraph, linksOf, membersOf, weaklyLinked } from '../shared/links/link-graph.ts';
import { type Strand, weightOf } from '../shared/links/strands.ts';
import { chainsOfSets, concludeSets } from './search/set-chains.ts';

/** The loop through two sets, if they have a second restricted digit besides the one between nodes `out` and `into`. */
function doubleLink(graph: LinkGraph, a: number, out: number, into: number, b: number): Conclusion | undefined {
  const { members, memberStart, nodes } = graph;
  for (let own = memberStart[a]; own < memberStart[a + 1]; own++) {
    for (let other = memberStart[b]; other < memberStart[b + 1]; other++) {
      const from = members[own];
      const to = members[other];
      if (from === out || nodes[from].digit !== nodes[to].digit || !weaklyLinked(graph, from, to)) continue;
      const hops = [
        { link: a, from, to: out },
        { link: b, from: into, to },
      ];
      return concludeLoop(graph, hops, weightOf(graph, a, from, out) + weightOf(graph, b, into, to));
    }
  }
  return undefined;
}

const concludePair: Conclude = (graph, strand) => {
  const first = strand.previous as Strand;
  return doubleLink(graph, first.link, first.to, strand.from, strand.link) ?? concludeSets(graph, strand);
};

/**
 * Whether a set may be doubly linked so as to lock a digit that has a victim. Such a victim would, by way of this set
 * and the other, take both restricted digits from this one.
 */
function mayLock(graph: LinkGraph, lost: Int32Array, link: number): boolean {
  const { members, memberStart, weakStart, victims, nodes } = graph;
  let linked = 0;
  for (let at = memberStart[link]; at < memberStart[link + 1]; at++) {
    if (weakStart[members[at]] < weakStart[members[at] + 1]) linked++;
  }
  if (linked < 2) return false;
  for (let base = 0; base < victims.length; base += nodes.length) {
    let seen = 0;
    let once = 0;
    let twice = 0;
    for (let at = memberStart[link]; at < memberStart[link + 1]; at++) {
      const slot = base + members[at];
      seen |= victims[slot];
      twice |= once & lost[slot] & ~victims[slot];
      once |= lost[slot] & ~victims[slot];
    }
    if (seen & twice) return true;
  }
  return false;
}

/** Doubly linked sets that remove only digits locked inside one of them, and so end no chain of two links. */
function lockedPairs(implications: Implications): Conclusion[] {
  const { graph } = implications;
  const lost = implications.off(2);
  const found: Conclusion[] = [];
  for (let link = 0; link < graph.sources.length; link++) {
    if (!mayLock(graph, lost, link)) continue;
    for (const out of membersOf(graph, link)) {
      for (const into of graph.weakLinks.slice(graph.weakStart[out], graph.weakStart[out + 1])) {
        for (const other of linksOf(graph, into)) {
          const loop = doubleLink(graph, link, out, into, other);
          if (loop?.eliminations.length) found.push(loop);
        }
      }
    }
  }
  return found;
}

function* findPairs(implications: Implications, budget: Budget, reach?: Reach): Generator<Finding<Chain>> {
  yield* findChains(implications, { shortest: 2, longest: 2, conclude: concludePair }, budget, reach);
  if (budget.spend(implications.graph.members.length)) yield* bestFirst(implications.graph, lockedPairs(implications));
}

export const alsXz: Technique<Chain> = {
  id: 'als-xz',
  level: 'unfair',
  score: 300,
  fewestTruths: 4,
  lesson: {
    buildsOn: ['naked-triple', 'xyz-wing', 'xy-chain'],
    otherNames: ['Almost Locked Sets', 'ALS'],
    gist: 'Two sets of cells each have one digit more than cells. Only one set can have X, so the other needs all its other digits: one of them has Z.',
    idea: 'An almost locked set, or ALS, is some cells of one house with just one digit more than cells: one cell with two candidates, two cells with three, and so on. Take two such sets that share a digit X whose places in one all see its places in the other. X is called restricted. Any other digit Z that they share is removed from every cell that sees all the Zs of both sets.',
    why: 'Only one of the sets can have X. The other is left with as many digits as cells, like a naked subset, and must use them all, Z among them: it is locked. So Z is in one set or the other. If the sets share two restricted digits (doubly linked), each takes one of them: both restricted digits are used, and so is every other digit of each set, and each is removed from the cells that see all its places.',
    spot: 'Start with a cell that has two candidates, X and Z. In the houses around it, look for an almost locked set that has both digits and whose Xs the cell all sees. Then try larger sets on both sides.',
    mistake:
      'Removing X. With one restricted digit, neither set need have it. And a cell to clear must see every Z in both sets, not just one in each.',
  },
  ...chainsOfSets('ALS-XZ', findPairs),
};
