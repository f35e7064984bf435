import { copyOfTable, wordTable } from '../../../src/grid/slab.ts';
import type { LinkGraph } from './link-graph.ts';

/** More links than any chain has. */
const UNSETTLED = 1 << 20;

/**
 * What follows from supposing a candidate true, for all candidates at once, one bit each. A candidate that
 * forces a node which rules it out is the victim of a chain, so this tells where chains of each length end before any
 * is built. Tables are indexed like the graph's `victims`; an index is called a slot.
 */
export class Implications {
  readonly graph: LinkGraph;
  /** The candidates that make each node true through the links followed so far. */
  readonly on: Int32Array;
  /** `ends[k]`: the slots of nodes that gain a victim with the k-th strong link. */
  readonly ends: number[][] = [[]];
  /** The number of links after which nothing more follows, once they have been followed that far. */
  settledAt: number = UNSETTLED;
  private readonly offs: Int32Array[];
  /** The part of `on` that has been taken over the weak links. */
  private readonly passedOn: Int32Array;
  /** The nodes that have a weak link: only these can carry a chain on. */
  private readonly passable: number[] = [];

  constructor(graph: LinkGraph) {
    const { nodes, weakStart, victims } = graph;
    this.graph = graph;
    this.offs = [victims];
    this.on = wordTable(victims.length);
    this.passedOn = wordTable(victims.length);
    for (let node = 0; node < nodes.length; node++) if (weakStart[node] < weakStart[node + 1]) this.passable.push(node);
  }

  /** Works out `on` and `ends` up to this many strong links. */
  follow(length: number): this {
    while (this.ends.length <= length) this.crossStrongLinks(this.ends.length - 1);
    return this;
  }

  /** Follows the links for as long as anything new comes of them, up to this many. */
  settle(most: number): this {
    while (this.settledAt === UNSETTLED && this.ends.length <= most) this.follow(this.ends.length);
    return this;
  }

  /** The candidates that make each node false through at most this many strong links. */
  off(length: number): Int32Array {
    while (this.offs.length <= length) this.follow(this.offs.length).crossWeakLinks();
    return this.offs[length];
  }

  /** Takes the candidates that have made a node false over its strong links, to all the other nodes of each. */
  private crossStrongLinks(length: number): void {
    const { nodes, victims, members, memberStart } = this.graph;
    const { on } = this;
    const off = this.off(length);
    const ends: number[] = [];
    this.ends.push(ends);
    if (length > 0 && off === this.offs[length - 1]) return;
    const count = nodes.length;
    const size = victims.length;
    // Each link is taken over all its words at once, so the processor can foresee how long the inner loops run.
    for (let link = 1, start = 0; link < memberStart.length; start = memberStart[link++]) {
      const end = memberStart[link];
      // Most links have two nodes, and need no counting.
      if (end - start === 2) {
        for (let one = members[start], other = members[start + 1]; one < size; one += count, other += count) {
          if (off[other] & ~on[one] & victims[one]) ends.push(one);
          if (off[one] & ~on[other] & victims[other]) ends.push(other);
          on[one] |= off[other];
          on[other] |= off[one];
        }
        continue;
      }
      for (let base = 0; base < size; base += count) {
        let once = 0;
        let twice = 0;
        for (let at = start; at < end; at++) {
          const causes = off[base + members[at]];
          twice |= once & causes;
          once |= causes;
        }
        for (let at = start; at < end; at++) {
          const to = base + members[at];
          const causes = twice | (once & ~off[to]);
          if (causes & ~on[to] & victims[to]) ends.push(to);
          on[to] |= causes;
        }
      }
    }
    ends.sort((a, b) => ((a / count) | 0) - ((b / count) | 0));
  }

  /** Takes the candidates that have newly made a node true over its weak links. */
  private crossWeakLinks(): void {
    const { nodes, weakLinks, weakStart } = this.graph;
    const { on, offs, passedOn, passable } = this;
    const last = offs[offs.length - 1];
    const off = this.settledAt === UNSETTLED ? copyOfTable(last) : last;
    let fresh = 0;
    for (let base = 0; off !== last && base < on.length; base += nodes.length) {
      for (let index = 0; index < passable.length; index++) {
        const from = passable[index];
        const causes = on[base + from];
        if (causes === passedOn[base + from]) continue;
        passedOn[base + from] = causes;
        for (let at = weakStart[from], end = weakStart[from + 1]; at < end; at++) {
          const to = base + weakLinks[at];
          fresh |= causes & ~off[to];
          off[to] |= causes;
        }
      }
    }
    if (fresh === 0) this.settledAt = Math.min(this.settledAt, offs.length);
    offs.push(fresh === 0 ? last : off);
  }
}
