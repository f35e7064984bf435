// The weak links that sums add on a killer grid: two candidates that no filling of a sum has together.
import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { type SumClash, sumClashesOf } from '../sums/cage-links.ts';
import { type Conclusion, removing } from './conclusions.ts';
import { type Clashes, candidatesOf, type LinkGraph, rulesOut } from './link-graph.ts';

/** For a reader, a sum is as much to take in as a set of three cells. */
const SUM_WEIGHT = 6;

/** Where several sums give the same clash, the first and simplest counts. */
export const clashesOf: (board: Board) => Clashes = perBoard((board) => {
  const clashes = new Map<Candidate, Map<Candidate, SumClash>>();
  const add = (one: Candidate, other: Candidate, clash: SumClash): void => {
    const own = clashes.get(one) ?? new Map<Candidate, SumClash>();
    if (!own.has(other)) clashes.set(one, own.set(other, clash));
  };
  for (const clash of sumClashesOf(board)) {
    add(clash.a, clash.b, clash);
    add(clash.b, clash.a, clash);
  }
  return clashes;
});

function clashWith({ nodes, clashes }: LinkGraph, node: number, other: Candidate): SumClash[] {
  const clash = nodes[node].segment.size === 1 && clashes?.get(candidatesOf(nodes[node])[0])?.get(other);
  return clash ? [clash] : [];
}

/** Each link's end with the next one's start; the last pair is the two ends of the chain. */
function joints({ hops }: Conclusion): [to: number, from: number][] {
  return hops.map(({ to }, at) => [to, hops[(at + 1) % hops.length].from]);
}

function alongChain(graph: LinkGraph, conclusion: Conclusion): SumClash[] {
  return joints(conclusion)
    .slice(0, conclusion.loop ? undefined : -1)
    .flatMap(([to, from]) =>
      graph.nodes[from].segment.size > 1 ? [] : clashWith(graph, to, candidatesOf(graph.nodes[from])[0]),
    );
}

/** The fewest clashes by which the chain rules out this victim. */
function towards(graph: LinkGraph, conclusion: Conclusion, victim: Candidate): SumClash[] {
  const ways = joints(conclusion)
    .slice(conclusion.loop ? 0 : -1)
    .filter((pair) => pair.every((node) => rulesOut(graph, node, victim)))
    .map((pair) => pair.flatMap((node) => clashWith(graph, node, victim)));
  return ways.sort((a, b) => a.length - b.length)[0] ?? [];
}

export function clashesUsed(graph: LinkGraph, conclusion: Conclusion): SumClash[] {
  if (!graph.clashes) return [];
  const toVictims = conclusion.eliminations.flatMap((victim) => towards(graph, conclusion, victim));
  return [...new Set([...alongChain(graph, conclusion), ...toVictims])];
}

/** One chain can implications dozens of victims by as many sums. Each choice of sums makes a step, so that it can be read. */
export function splitBySums(graph: LinkGraph, conclusion: Conclusion): Conclusion[] {
  if (!graph.clashes) return [conclusion];
  const { hops, loop, placements, eliminations } = conclusion;
  const weight = conclusion.weight + SUM_WEIGHT * alongChain(graph, conclusion).length;
  if (placements.length > 0) return [{ ...conclusion, weight }];
  const shares: { sums: Set<SumClash['sum']>; victims: Candidate[] }[] = [];
  for (const victim of eliminations) {
    const sums = new Set(towards(graph, conclusion, victim).map(({ sum }) => sum));
    const same = shares.find((share) => share.sums.size === sums.size && [...sums].every((sum) => share.sums.has(sum)));
    if (same) same.victims.push(victim);
    else shares.push({ sums, victims: [victim] });
  }
  return shares.map(({ sums, victims }) => removing(hops, weight + SUM_WEIGHT * sums.size, victims, loop));
}
