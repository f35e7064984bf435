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
  /** The words in which the last link changed something, as bits. */
  private live: number;

  constructor(graph: LinkGraph) {
    this.graph = graph;
    this.off = [graph.victims];
    this.on = new Int32Array(graph.victims.length);
    this.live = (1 << graph.lanes.words) - 1;
  }

  /** The number of links after which nothing more follows; unbounded until they have been followed that far. */
  settledAt: number = Number.POSITIVE_INFINITY;

  follow(length: number): this {
    while (this.off.length <= length) {
      const before = this.off[this.off.length - 1];
      const after = this.live ? before.slice() : before;
      const ends: number[] = [];
      for (let word = 0; word < this.graph.lanes.words; word++) {
        if (this.live & (1 << word) && !this.spread(word, before, after, ends)) this.live ^= 1 << word;
      }
      if (!this.live) this.settledAt = Math.min(this.settledAt, this.off.length - 1);
      this.off.push(after);
      this.ends.push(ends);
    }
    return this;
  }

  /** Takes one word's candidates over one more strong link and the weak links after it. False if nothing is new. */
  private spread(word: number, before: Int32Array, after: Int32Array, ends: number[]): boolean {
    const { nodes, members, memberStart, rivals, rivalStart, victims } = this.graph;
    const { on } = this;
    const base = word * nodes.length;
    let changed = false;
    for (let link = 1, start = 0; link < memberStart.length; start = memberStart[link++]) {
      const end = memberStart[link];
      let once = 0;
      let twice = 0;
      for (let at = start; at < end; at++) {
        const off = before[base + members[at]];
        twice |= once & off;
        once |= off;
      }
      if (once === 0) continue;
      for (let at = start; at < end; at++) {
        const node = members[at];
        // A member is true wherever some other member is false.
        const fresh = (twice | (once & ~before[base + node])) & ~on[base + node];
        if (fresh === 0) continue;
        changed = true;
        on[base + node] |= fresh;
        if (fresh & victims[base + node]) ends.push(base + node);
        for (let rival = rivalStart[node]; rival < rivalStart[node + 1]; rival++) after[base + rivals[rival]] |= fresh;
      }
    }
    return changed;
  }
}
