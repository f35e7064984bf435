import type { Implications } from './implications.ts';
import type { LinkGraph, LinkSource } from './link-graph.ts';

/** A strand is a way through the graph that may make a chain. It is held by its last strong link: if `from` is false, `to` is true. */
export interface Strand {
  readonly link: number;
  readonly from: number;
  readonly to: number;
  /** How many cells a reader has to take in, over the whole strand. */
  readonly weight: number;
  /** One for each link, but a set has one for each of its cells or digits. */
  readonly truths: number;
  /** Some link so far is of the kind that the technique is named for. */
  readonly qualifies: boolean;
  readonly previous: Strand | undefined;
}

/** Tells whether a strong link is of the kind that a technique is named for. */
export type LinkTest = (graph: LinkGraph, link: number) => boolean;

export interface StrandRules {
  /** At least one link must pass this test. */
  readonly requires?: LinkTest;
  /** The last link may be entered by the node that the first was left by. */
  readonly mayReturn?: boolean;
}

/** Builds the strands that the implications have shown to exist, and enters no node from which they show none. */
export class StrandTracer {
  /** How many strands have been made: a measure of work. */
  made = 0;
  private readonly implications: Implications;
  private readonly rules: StrandRules;
  /** The truths that a strand may have after the link being added. */
  private mostTruths: number = Number.POSITIVE_INFINITY;
  /** For each node, twice over for strands that qualify and those that do not: where in the list being made its best strand is. */
  private readonly bestAt: number[];

  constructor(implications: Implications, rules: StrandRules) {
    this.implications = implications;
    this.rules = rules;
    this.bestAt = new Array(2 * implications.graph.nodes.length).fill(0);
  }

  /** For each node, the lightest qualifying strand of this length to it from a slot's node, if both rule out one of `targets`. */
  trace(slot: number, targets: number, length: number, mostTruths: number): Strand[] {
    const { implications } = this;
    const { graph, on } = implications;
    const { weakLinks, weakStart } = graph;
    const start = slot % graph.nodes.length;
    const base = slot - start;
    let strands: Strand[] = [];
    this.mostTruths = mostTruths - (length - 1);
    this.extend(undefined, start, implications.off(length - 1), base, targets, strands);
    for (let left = length - 2; left >= 0; left--) {
      const off = implications.off(left);
      const longer: Strand[] = [];
      this.mostTruths++;
      for (const strand of strands) {
        if (strand.to === start) continue;
        for (let at = weakStart[strand.to]; at < weakStart[strand.to + 1]; at++) {
          const from = weakLinks[at];
          if (!(on[base + from] & targets) || visits(strand, from, left === 0 && this.rules.mayReturn)) continue;
          this.extend(strand, from, off, base, targets, longer);
        }
      }
      strands = longer;
    }
    return strands.filter((strand) => strand.qualifies);
  }

  private extend(
    previous: Strand | undefined,
    from: number,
    off: Int32Array,
    base: number,
    targets: number,
    strands: Strand[],
  ): void {
    const { graph } = this.implications;
    const { members, memberStart, firstMembership, nextMembership, linkAt } = graph;
    for (let own = firstMembership[from]; own >= 0; own = nextMembership[own]) {
      const link = linkAt[own];
      const truths = (previous?.truths ?? 0) + truthsIn(graph.sources[link]);
      if (truths > this.mostTruths) continue;
      for (let at = memberStart[link]; at < memberStart[link + 1]; at++) {
        const to = members[at];
        if (to === from || !(off[base + to] & targets)) continue;
        const qualifies = previous?.qualifies || (this.rules.requires?.(graph, link) ?? true);
        const weight = (previous?.weight ?? 0) + weightOf(graph, link, from, to);
        const state = 2 * to + Number(qualifies);
        const best = this.bestAt[state];
        const taken = best < strands.length && strands[best].to === to && strands[best].qualifies === qualifies;
        if ((taken && strands[best].weight <= weight) || repeats(previous, link, to)) continue;
        if (!taken) this.bestAt[state] = strands.length;
        strands[this.bestAt[state]] = { link, from, to, weight, truths, qualifies, previous };
        this.made++;
      }
    }
  }
}

function truthsIn(source: LinkSource): number {
  if (source.kind === 'set') return source.segment.size;
  return source.kind === 'hidden-set' ? source.segment.size - 1 : 1;
}

export function weightOf({ sources, nodes }: LinkGraph, link: number, from: number, to: number): number {
  const source = sources[link];
  if (source.kind === 'set' || source.kind === 'hidden-set') return 2 * source.segment.size;
  return nodes[from].segment.size + nodes[to].segment.size;
}

function visits(strand: Strand, node: number, mayReturn = false): boolean {
  for (let hop: Strand | undefined = strand; hop; hop = hop.previous) {
    if (hop.from === node || (hop.to === node && (hop.previous || !mayReturn))) return true;
  }
  return false;
}

/** A strand uses no link or node twice, except that it may end where it began. */
function repeats(strand: Strand | undefined, link: number, to: number): boolean {
  for (let hop = strand; hop; hop = hop.previous) {
    if (hop.to === to || (hop.previous && (hop.link === link || hop.from === to))) return true;
  }
  return false;
}

/** The links of a strand, from its start. */
export function unrolled(strand: Strand): Strand[] {
  const hops: Strand[] = [];
  for (let hop: Strand | undefined = strand; hop; hop = hop.previous) hops.push(hop);
  return hops.reverse();
}
