import type { LinkGraph } from './link-graph.ts';
import type { Reach } from './reach.ts';

/** The last strong link of a path through the graph: if `from` is false, `to` is true. */
export interface Path {
  readonly link: number;
  readonly from: number;
  readonly to: number;
  /** How many cells a reader has to take in, over the whole path. */
  readonly weight: number;
  /** Some link so far is of the kind that the technique is named for. */
  readonly marked: boolean;
  readonly previous: Path | undefined;
}

/** Tells whether a strong link is of the kind that a technique is named for. */
export type Mark = (graph: LinkGraph, link: number) => boolean;

export interface PathRules {
  /** At least one link must pass this test. */
  readonly mark?: Mark;
  /** The last link may be entered by the node that the first was left by. */
  readonly mayReturn?: boolean;
}

/** Builds the paths that a `Reach` has shown to exist, and enters no node from which it shows none. */
export class Tracer {
  /** How many paths have been made: a measure of work. */
  made = 0;
  private readonly reach: Reach;
  private readonly rules: PathRules;
  /** For each node, twice over for marked and unmarked: where in the list being made its best path is. */
  private readonly seats: number[];

  constructor(reach: Reach, rules: PathRules) {
    this.reach = reach;
    this.rules = rules;
    this.seats = new Array(2 * reach.graph.nodes.length).fill(0);
  }

  /** For each node, the lightest marked path of this length to it from a slot's node, if both rule out one of `lanes`. */
  trace(slot: number, lanes: number, length: number): Path[] {
    const { reach } = this;
    const { graph, on } = reach;
    const { rivals, rivalStart } = graph;
    const start = slot % graph.nodes.length;
    const base = slot - start;
    let paths: Path[] = [];
    this.extend(undefined, start, reach.off(length - 1), base, lanes, paths);
    for (let left = length - 2; left >= 0; left--) {
      const off = reach.off(left);
      const longer: Path[] = [];
      for (const path of paths) {
        if (path.to === start) continue;
        for (let at = rivalStart[path.to]; at < rivalStart[path.to + 1]; at++) {
          const from = rivals[at];
          if (!(on[base + from] & lanes) || visits(path, from, left === 0 && this.rules.mayReturn)) continue;
          this.extend(path, from, off, base, lanes, longer);
        }
      }
      paths = longer;
    }
    return paths.filter((path) => path.marked);
  }

  private extend(
    previous: Path | undefined,
    from: number,
    off: Int32Array,
    base: number,
    lanes: number,
    paths: Path[],
  ): void {
    const { graph } = this.reach;
    const { members, memberStart, firstSeat, nextSeat, linkAt } = graph;
    for (let own = firstSeat[from]; own >= 0; own = nextSeat[own]) {
      const link = linkAt[own];
      for (let at = memberStart[link]; at < memberStart[link + 1]; at++) {
        const to = members[at];
        if (to === from || !(off[base + to] & lanes)) continue;
        const marked = previous?.marked || (this.rules.mark?.(graph, link) ?? true);
        const weight = (previous?.weight ?? 0) + weightOf(graph, link, from, to);
        const state = 2 * to + Number(marked);
        const seat = this.seats[state];
        const taken = seat < paths.length && paths[seat].to === to && paths[seat].marked === marked;
        if ((taken && paths[seat].weight <= weight) || repeats(previous, link, to)) continue;
        if (!taken) this.seats[state] = paths.length;
        paths[this.seats[state]] = { link, from, to, weight, marked, previous };
        this.made++;
      }
    }
  }
}

export function weightOf({ sources, nodes }: LinkGraph, link: number, from: number, to: number): number {
  const source = sources[link];
  if (source.kind === 'set') return 2 * source.cluster.size;
  return nodes[from].cluster.size + nodes[to].cluster.size;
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
