import type { Implications } from './implications.ts';
import type { LinkGraph, LinkSource } from './link-graph.ts';

/** The last strong link of a path through the graph: if `from` is false, `to` is true. */
export interface Path {
  readonly link: number;
  readonly from: number;
  readonly to: number;
  /** How many cells a reader has to take in, over the whole path. */
  readonly weight: number;
  /** One for each link, but a set has one for each of its cells or digits. */
  readonly truths: number;
  /** Some link so far is of the kind that the technique is named for. */
  readonly qualifies: boolean;
  readonly previous: Path | undefined;
}

/** Tells whether a strong link is of the kind that a technique is named for. */
export type LinkTest = (graph: LinkGraph, link: number) => boolean;

export interface PathRules {
  /** At least one link must pass this test. */
  readonly requires?: LinkTest;
  /** The last link may be entered by the node that the first was left by. */
  readonly mayReturn?: boolean;
}

/** Builds the paths that the implications have shown to exist, and enters no node from which they show none. */
export class PathTracer {
  /** How many paths have been made: a measure of work. */
  made = 0;
  private readonly implications: Implications;
  private readonly rules: PathRules;
  /** The truths that a path may have after the link being added. */
  private mostTruths: number = Number.POSITIVE_INFINITY;
  /** For each node, twice over for paths that qualify and those that do not: where in the list being made its best path is. */
  private readonly bestAt: number[];

  constructor(implications: Implications, rules: PathRules) {
    this.implications = implications;
    this.rules = rules;
    this.bestAt = new Array(2 * implications.graph.nodes.length).fill(0);
  }

  /** For each node, the lightest qualifying path of this length to it from a slot's node, if both rule out one of `targets`. */
  trace(slot: number, targets: number, length: number, mostTruths: number): Path[] {
    const { implications } = this;
    const { graph, on } = implications;
    const { weakLinks, weakStart } = graph;
    const start = slot % graph.nodes.length;
    const base = slot - start;
    let paths: Path[] = [];
    this.mostTruths = mostTruths - (length - 1);
    this.extend(undefined, start, implications.off(length - 1), base, targets, paths);
    for (let left = length - 2; left >= 0; left--) {
      const off = implications.off(left);
      const longer: Path[] = [];
      this.mostTruths++;
      for (const path of paths) {
        if (path.to === start) continue;
        for (let at = weakStart[path.to]; at < weakStart[path.to + 1]; at++) {
          const from = weakLinks[at];
          if (!(on[base + from] & targets) || visits(path, from, left === 0 && this.rules.mayReturn)) continue;
          this.extend(path, from, off, base, targets, longer);
        }
      }
      paths = longer;
    }
    return paths.filter((path) => path.qualifies);
  }

  private extend(
    previous: Path | undefined,
    from: number,
    off: Int32Array,
    base: number,
    targets: number,
    paths: Path[],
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
        const taken = best < paths.length && paths[best].to === to && paths[best].qualifies === qualifies;
        if ((taken && paths[best].weight <= weight) || repeats(previous, link, to)) continue;
        if (!taken) this.bestAt[state] = paths.length;
        paths[this.bestAt[state]] = { link, from, to, weight, truths, qualifies, previous };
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

function visits(path: Path, node: number, mayReturn = false): boolean {
  for (let hop: Path | undefined = path; hop; hop = hop.previous) {
    if (hop.from === node || (hop.to === node && (hop.previous || !mayReturn))) return true;
  }
  return false;
}

/** A path uses no link or node twice, except that it may end where it began. */
function repeats(path: Path | undefined, link: number, to: number): boolean {
  for (let hop = path; hop; hop = hop.previous) {
    if (hop.to === to || (hop.previous && (hop.link === link || hop.from === to))) return true;
  }
  return false;
}

/** The links of a path, from its start. */
export function unrolled(path: Path): Path[] {
  const hops: Path[] = [];
  for (let hop: Path | undefined = path; hop; hop = hop.previous) hops.push(hop);
  return hops.reverse();
}
