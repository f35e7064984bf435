// The weak links that the facts of a variant's rules add: two candidates that no allowed filling has together.
import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import type { PatternFact } from '../facts/fact.ts';
import { clashesIn, type FactClash } from '../facts/restrictions.ts';
import { ruleFactsOf } from '../facts/rule-facts.ts';
import { type Conclusion, removing } from './conclusions.ts';
import { type Clashes, candidatesOf, isCandidate, type LinkGraph, rulesOut } from './link-graph.ts';

/** For a reader, a fact is as much to take in as a set of three cells. */
const FACT_WEIGHT = 6;

/** Where several facts give the same clash, the first and simplest counts. */
export const clashesOf: (board: Board) => Clashes = perBoard((board) => {
  const clashes = new Map<Candidate, Map<Candidate, FactClash>>();
  const add = (one: Candidate, other: Candidate, clash: FactClash): void => {
    const own = clashes.get(one) ?? new Map<Candidate, FactClash>();
    if (!own.has(other)) clashes.set(one, own.set(other, clash));
  };
  for (const clash of ruleFactsOf(board).flatMap((fact) => clashesIn(board.layout, fact))) {
    add(clash.a, clash.b, clash);
    add(clash.b, clash.a, clash);
  }
  return clashes;
});

function clashWith({ nodes, clashes }: LinkGraph, node: number, other: Candidate): FactClash[] {
  const clash = isCandidate(nodes[node]) && clashes?.get(candidatesOf(nodes[node])[0])?.get(other);
  return clash ? [clash] : [];
}

/** Each link's end with the next one's start; the last pair is the two ends of the chain. */
function joints({ hops }: Conclusion): [to: number, from: number][] {
  return hops.map(({ to }, at) => [to, hops[(at + 1) % hops.length].from]);
}

function alongChain(graph: LinkGraph, conclusion: Conclusion): FactClash[] {
  return joints(conclusion)
    .slice(0, conclusion.loop ? undefined : -1)
    .flatMap(([to, from]) =>
      !isCandidate(graph.nodes[from]) ? [] : clashWith(graph, to, candidatesOf(graph.nodes[from])[0]),
    );
}

/** The fewest clashes by which the chain rules out this victim. */
function towards(graph: LinkGraph, conclusion: Conclusion, victim: Candidate): FactClash[] {
  const ways = joints(conclusion)
    .slice(conclusion.loop ? 0 : -1)
    .filter((pair) => pair.every((node) => rulesOut(graph, node, victim)))
    .map((pair) => pair.flatMap((node) => clashWith(graph, node, victim)));
  return ways.sort((a, b) => a.length - b.length)[0] ?? [];
}

export function clashesUsed(graph: LinkGraph, conclusion: Conclusion): FactClash[] {
  if (!graph.clashes) return [];
  const toVictims = conclusion.eliminations.flatMap((victim) => towards(graph, conclusion, victim));
  return [...new Set([...alongChain(graph, conclusion), ...toVictims])];
}

/** One chain can reach dozens of victims by as many facts. Each choice of facts makes a step, so that it can be read. */
export function splitByFacts(graph: LinkGraph, conclusion: Conclusion): Conclusion[] {
  if (!graph.clashes) return [conclusion];
  const { hops, loop, placements, eliminations } = conclusion;
  const weight = conclusion.weight + FACT_WEIGHT * alongChain(graph, conclusion).length;
  if (placements.length > 0) return [{ ...conclusion, weight }];
  const shares: { facts: Set<PatternFact>; victims: Candidate[] }[] = [];
  for (const victim of eliminations) {
    const facts = new Set(towards(graph, conclusion, victim).map(({ fact }) => fact));
    const same = shares.find(
      (share) => share.facts.size === facts.size && [...facts].every((fact) => share.facts.has(fact)),
    );
    if (same) same.victims.push(victim);
    else shares.push({ facts, victims: [victim] });
  }
  return shares.map(({ facts, victims }) => removing(hops, weight + FACT_WEIGHT * facts.size, victims, loop));
}
