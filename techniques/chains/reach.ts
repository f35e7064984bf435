import type { LinkGraph } from './link-graph.ts';

/**
 * What follows from supposing a candidate true, for all candidates at once, one bit lane each. A candidate that
 * forces a node which rules it out is the victim of a chain, so this tells where chains of each length end before any
 * is built. Tables are indexed like the graph's `victims`; an index is called a slot.
 */
export class Reach {
  readonly graph: LinkGraph;
  /** `off[k]`: the candidates that make each node false through at most k strong links. */
  readonly off: Int32Array[];
  /** The candidates that make each node true through the links followed so far. */
  readonly on: Int32Array;
  /** `ends[k]`: the slots of nodes that gain a victim with the k-th strong link. */
  readonly ends: number[][] = [[]];
  /** The number of links after which nothing more follows; unbounded until they have been followed that far. */
  settledAt: number = Number.POSITIVE_INFINITY;
  /** The slots that the last link made false for some further candidate. */
  private frontier: number[] = [];

  constructor(graph: LinkGraph) {
    this.graph = graph;
    this.off = [graph.victims];
    this.on = new Int32Array(graph.victims.length);
  }

  follow(length: number): this {
    const { off } = this;
    if (off.length === 1) for (let slot = 0; slot < off[0].length; slot++) if (off[0][slot]) this.frontier.push(slot);
    while (off.length <= length) {
      const before = off[off.length - 1];
      const after = this.frontier.length > 0 ? before.slice() : before;
      const ends: number[] = [];
      this.frontier = this.spread(off[Math.max(0, off.length - 2)], before, after, ends);
      if (this.frontier.length === 0) this.settledAt = Math.min(this.settledAt, off.length);
      off.push(after);
      this.ends.push(ends);
    }
    return this;
  }

  /** Takes the frontier over one more strong link and the weak links after it, and returns the next. */
  private spread(older: Int32Array, before: Int32Array, after: Int32Array, ends: number[]): number[] {
    const { nodes, members, memberStart, firstSeat, nextSeat, linkAt, rivals, rivalStart, victims } = this.graph;
    const { on, frontier } = this;
    const count = nodes.length;
    const next: number[] = [];
    for (let index = 0; index < frontier.length; index++) {
      const slot = frontier[index];
      const from = slot % count;
      const base = slot - from;
      const added = older === before ? before[slot] : before[slot] & ~older[slot];
      for (let seat = firstSeat[from]; seat >= 0; seat = nextSeat[seat]) {
        const end = memberStart[linkAt[seat] + 1];
        for (let at = memberStart[linkAt[seat]]; at < end; at++) {
          const to = members[at];
          const fresh = added & ~on[base + to];
          if (fresh === 0 || at === seat) continue;
          on[base + to] |= fresh;
          if (fresh & victims[base + to]) ends.push(base + to);
          const last = rivalStart[to + 1];
          for (let rival = rivalStart[to]; rival < last; rival++) {
            const target = base + rivals[rival];
            if (fresh & ~after[target] && after[target] === before[target]) next.push(target);
            after[target] |= fresh;
          }
        }
      }
    }
    return next;
  }
}
