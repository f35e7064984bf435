import { copyOfTable, wordTable } from '../../src/grid/slab.ts';
import type { LinkGraph } from './link-graph.ts';

/**
 * What follows from supposing a candidate true, for all candidates at once, one bit lane each. A candidate that
 * forces a node which rules it out is the victim of a chain, so this tells where chains of each length end before any
 * is built. Tables are indexed like the graph's `victims`; an index is called a slot.
 */
export class Reach {
  readonly graph: LinkGraph;
  /** The candidates that make each node true through the links followed so far. */
  readonly on: Int32Array;
  /** `ends[k]`: the slots of nodes that gain a victim with the k-th strong link. */
  readonly ends: number[][] = [[]];
  /** The number of links after which nothing more follows; unbounded until they have been followed that far. */
  settledAt: number = UNSETTLED;
  private readonly offs: Int32Array[];
  /** For each word of lanes, a bit for each node that the last links made false, or true, for a further candidate. */
  private readonly newlyOff: Int32Array;
  private readonly newlyOn: Int32Array;
  /** The words that a bit for each node takes. */
  private readonly span: number;

  constructor(graph: LinkGraph) {
    const count = graph.nodes.length;
    this.graph = graph;
    this.offs = [graph.victims];
    this.on = wordTable(graph.victims.length);
    this.span = (count + 31) >> 5;
    this.newlyOff = wordTable(graph.lanes.words * this.span);
    this.newlyOn = wordTable(graph.lanes.words * this.span);
    for (let word = 0; word < graph.lanes.words; word++) {
      for (let node = 0; node < count; node++) {
        if (graph.victims[word * count + node]) this.newlyOff[word * this.span + (node >> 5)] |= 1 << node;
      }
    }
  }

  /** Works out `on` and `ends` up to this many strong links. */
  follow(length: number): this {
    while (this.ends.length <= length) this.crossStrongLinks(this.off(this.ends.length - 1));
    return this;
  }

  /** The candidates that make each node false through at most this many strong links. */
  off(length: number): Int32Array {
    while (this.offs.length <= length) this.follow(this.offs.length).crossWeakLinks();
    return this.offs[length];
  }

  private crossStrongLinks(off: Int32Array): void {
    const { nodes, members, memberStart, firstSeat, nextSeat, linkAt, victims } = this.graph;
    const { on, newlyOff, newlyOn, span } = this;
    const ends: number[] = [];
    for (let marks = 0, base = 0; marks < newlyOff.length; marks += span, base += nodes.length) {
      for (let part = 0; part < span; part++) {
        for (let rest = newlyOff[marks + part]; rest; rest &= rest - 1) {
          const from = (part << 5) + 31 - Math.clz32(rest & -rest);
          const causes = off[base + from];
          for (let seat = firstSeat[from]; seat >= 0; seat = nextSeat[seat])
            for (let at = memberStart[linkAt[seat]], end = memberStart[linkAt[seat] + 1]; at < end; at++) {
              const to = members[at];
              const fresh = causes & ~on[base + to];
              if (fresh === 0 || at === seat) continue;
              on[base + to] |= fresh;
              newlyOn[marks + (to >> 5)] |= 1 << to;
              if (fresh & victims[base + to]) ends.push(base + to);
            }
        }
        newlyOff[marks + part] = 0;
      }
    }
    this.ends.push(ends);
  }

  private crossWeakLinks(): void {
    const { nodes, rivals, rivalStart } = this.graph;
    const { on, offs, newlyOff, newlyOn, span } = this;
    const off = this.settledAt === UNSETTLED ? copyOfTable(offs[offs.length - 1]) : offs[offs.length - 1];
    let changed = false;
    for (let marks = 0, base = 0; marks < newlyOn.length; marks += span, base += nodes.length) {
      for (let part = 0; part < span; part++) {
        for (let rest = newlyOn[marks + part]; rest; rest &= rest - 1) {
          const from = (part << 5) + 31 - Math.clz32(rest & -rest);
          const causes = on[base + from];
          for (let at = rivalStart[from], end = rivalStart[from + 1]; at < end; at++) {
            const to = rivals[at];
            if (!(causes & ~off[base + to])) continue;
            off[base + to] |= causes;
            newlyOff[marks + (to >> 5)] |= 1 << to;
            changed = true;
          }
        }
        newlyOn[marks + part] = 0;
      }
    }
    if (!changed) this.settledAt = Math.min(this.settledAt, offs.length);
    offs.push(off);
  }
}

const UNSETTLED = 1 << 20;
