// What a strand through the link graph proves.
import { type Candidate, cellOf, type Effects } from '../../../src/grid/candidate.ts';
import { digitBit, digitsOf } from '../../../src/grid/digits.ts';
import { NONE } from '../../../src/step/technique.ts';
import { victimsOfSets } from '../sets/sets.ts';
import { candidatesOf, commonVictims, type LinkGraph, weaklyLinked } from './link-graph.ts';
import { type Strand, unrolled } from './strands.ts';

type Hop = Pick<Strand, 'link' | 'from' | 'to'>;

export interface Conclusion extends Effects {
  readonly hops: readonly Hop[];
  readonly weight: number;
  readonly loop: boolean;
  /** The eliminations, or what a placement removes from its cell. */
  readonly ruledOut: readonly Candidate[];
}

/** Nothing where the strand does not make a step of the technique. */
export type Conclude = (graph: LinkGraph, strand: Strand) => Conclusion | undefined;

export function removing(hops: readonly Hop[], weight: number, victims: Candidate[], loop = false): Conclusion {
  const eliminations = victims.sort((a, b) => a - b).filter((item, at) => item !== victims[at - 1]);
  return { placements: NONE, eliminations, ruledOut: eliminations, hops, weight, loop };
}

/** One end or the other is true, so what both rule out is false. The ends must be in different links. */
export const concludeOpen: Conclude = (graph, strand) => {
  const hops = unrolled(strand);
  if (hops[0].link === strand.link || hops[0].from === strand.to) return undefined;
  return removing(hops, strand.weight, commonVictims(graph, hops[0].from, strand.to));
};

/** As an open chain, unless the ends are one candidate, which is then true, or are weakly linked, closing a loop. */
export const concludeAny: Conclude = (graph, strand) => {
  const hops = unrolled(strand);
  const [first] = hops;
  if (first.link === strand.link) {
    // A strand that leaves a set and comes back to it is a loop through that set.
    if (first.to === strand.from || hops.length < 3) return undefined;
    return concludeLoop(graph, [{ ...first, from: strand.from }, ...hops.slice(1, -1)], strand.weight);
  }
  if (weaklyLinked(graph, strand.to, first.from)) return concludeLoop(graph, hops, strand.weight);
  const victims = commonVictims(graph, first.from, strand.to);
  const placements = candidatesOf(graph.nodes[strand.to]);
  if (first.from !== strand.to || placements.length > 1) return removing(hops, strand.weight, victims);
  const ruledOut = victims.filter((item) => cellOf(item) === cellOf(placements[0]));
  return { placements, eliminations: NONE, ruledOut, hops, weight: strand.weight, loop: false };
};

/**
 * In a loop one side of every weak link is true. Each almost locked set has all the digits that it is not linked by,
 * and each almost hidden set fills all the cells that it is not linked by.
 */
export function concludeLoop(graph: LinkGraph, hops: readonly Hop[], weight: number): Conclusion {
  const { board, nodes, sources } = graph;
  const victims = hops.flatMap(({ link, from, to }, at) => {
    const shared = commonVictims(graph, to, hops[(at + 1) % hops.length].from);
    const source = sources[link];
    if (source.kind === 'hidden-set') {
      const filled = source.segment.set.minus(nodes[from].segment.set).minus(nodes[to].segment.set);
      return shared.concat(board.candidatesIn(filled.cells(), board.layout.allDigits & ~source.digits));
    }
    if (source.kind !== 'set') return shared;
    const locked = source.digits & ~digitBit(nodes[from].digit) & ~digitBit(nodes[to].digit);
    return shared.concat(...digitsOf(locked).map((digit) => victimsOfSets(board, digit, [source])));
  });
  return removing(hops, weight, victims, true);
}
