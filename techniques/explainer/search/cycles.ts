// The search for the best cycle or forcing chain: breadth first from every candidate, along links of the unchanged grid.
import { type Candidate, cellOf } from '../../../src/grid/candidate.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { type Chain, concluding, type Move } from './argument.ts';
import { type Choice, type Links, ONE, truthOf } from './links.ts';
import { lengthRating } from './rated.ts';

interface Pass {
  readonly links: Chain['links'];
  readonly cycleRating: number;
  /** Infinite in the pass that looks for cycles only. */
  readonly chainRating: number;
}

const PASSES: readonly Pass[] = [
  { links: 'x', cycleRating: 65, chainRating: 66 },
  { links: 'y', cycleRating: 65, chainRating: Number.POSITIVE_INFINITY },
  { links: 'mixed', cycleRating: 70, chainRating: 70 },
];

/** Lower is better: by rating, and then by the count of nodes. */
function rankOf(rating: number, nodes: number): number {
  return (rating + lengthRating(nodes)) * ONE + nodes;
}

/** A hop is a weak link to a false candidate and then a strong link to a true one, so a search need visit only true nodes. */
class Hops {
  /** The strong links out of each candidate, and then the hops out of each, are the entries from `from[n]` to `from[n + 1]`. */
  readonly from: number[] = [0];
  readonly off: number[] = [];
  readonly on: number[] = [];
  readonly choice: Choice[] = [];

  constructor({ candidates, choices, choicesFrom, tallies, weak, weakFrom }: Links, kind: Pass['links']) {
    const { from } = this;
    for (let off = 0; off < candidates.length; off++) {
      const first = this.on.length;
      const end = kind === 'y' ? choicesFrom[off] + 1 : choicesFrom[off + 1];
      for (let at = choicesFrom[off] + Number(kind === 'x'); at < end; at++) {
        const on = tallies[choices[at]] - 2 * ONE - off;
        if (on >= 0 && on < ONE && this.on.indexOf(on, first) < 0) this.add(off, on, choices[at]);
      }
      from.push(this.on.length);
    }
    for (let number = 0; number < candidates.length; number++) {
      for (let at = weakFrom[2 * number + Number(kind === 'x')]; at < weakFrom[2 * number + 2]; at++) {
        for (let link = from[weak[at]]; link < from[weak[at] + 1]; link++) {
          if (this.on[link] !== number) this.add(weak[at], this.on[link], this.choice[link]);
        }
      }
      from.push(this.on.length);
    }
  }

  private add(off: number, on: number, choice: Choice): void {
    this.off.push(off);
    this.on.push(on);
    this.choice.push(choice);
  }
}

class ChainSearch {
  best: Finding<Chain> | undefined;
  private bestRank = Number.POSITIVE_INFINITY;
  private readonly links: Links;
  private pass = PASSES[0];
  private hops!: Hops;
  private search = 0;
  /** For each true node: the search that last reached it, the hop that did, the node before, and the nodes so far. */
  private readonly reached: Int32Array;
  private readonly entry: Int32Array;
  private readonly previous: Int32Array;
  private readonly nodes: Int32Array;
  /** Marks the candidates that exclude the start. */
  private readonly rival: Int32Array;
  private readonly queue: Int32Array;
  /** Marks the candidates that see a true node of the cycle in hand. */
  private readonly seen: Int32Array;
  private cycle = 0;

  constructor(links: Links) {
    const table = (): Int32Array => new Int32Array(links.candidates.length + 1);
    this.links = links;
    this.reached = table();
    this.entry = table();
    this.previous = table();
    this.nodes = table();
    this.rival = table();
    this.queue = table();
    this.seen = table();
  }

  run(pass: Pass, budget: Budget): void {
    if (rankOf(pass.cycleRating, 4) >= this.bestRank) return;
    this.pass = pass;
    this.hops = new Hops(this.links, pass.links);
    for (let start = 0; start < this.links.candidates.length; start++) {
      const isLinked = this.hops.from[start + 1] > this.hops.from[start];
      if (pass.links === 'y' && !isLinked) continue;
      const visited = this.explore(start, true) + (isLinked && pass.links !== 'y' ? this.explore(start, false) : 0);
      if (!budget.spend(visited)) return;
    }
  }

  /** Follows one assumption as far as it could still win. Returns the number of nodes visited. */
  private explore(start: number, on: boolean): number {
    const { reached, entry, previous, nodes, rival, queue, hops, pass } = this;
    const { candidates, weak, weakFrom } = this.links;
    const search = ++this.search;
    // The assumption has a slot of its own when it is false, as its true node is then the goal.
    const root = on ? start : candidates.length;
    if (on)
      for (let at = weakFrom[2 * start + Number(pass.links === 'x')]; at < weakFrom[2 * start + 2]; at++)
        rival[weak[at]] = search;
    reached[root] = search;
    previous[root] = -1;
    nodes[root] = on ? 1 : 0;
    queue[0] = root;
    let length = 1;
    let level = -1;
    for (let head = 0; head < length; head++) {
      const node = queue[head];
      if (nodes[node] > level) {
        level = nodes[node];
        if (rankOf(on ? pass.cycleRating : pass.chainRating, level + (on ? 1 : 2)) > this.bestRank) break;
      }
      if (rival[node] === search) this.offerChain(start, on, node, level + 1);
      const list = node === candidates.length ? start : candidates.length + node;
      for (let hop = hops.from[list]; hop < hops.from[list + 1]; hop++) {
        const next = hops.on[hop];
        if (on && next === start) this.offerCycle(start, node, hop);
        if (reached[next] === search) continue;
        reached[next] = search;
        entry[next] = hop;
        previous[next] = node;
        nodes[next] = level + 2;
        queue[length++] = next;
        if (!on && next === start) this.offerChain(start, on, next, level + 2);
      }
    }
    return length;
  }

  private hopsTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; this.previous[at] >= 0; at = this.previous[at]) path.push(this.entry[at]);
    return path.reverse();
  }

  /** The moves of a path, as its last. */
  private movesOf(start: number, on: boolean, path: readonly number[]): Move {
    const { links, hops } = this;
    let move: Move = { on, candidate: links.candidates[start], cause: 'assumed', premises: [] };
    for (const hop of path) {
      if (move.on)
        move = { on: false, candidate: links.candidates[hops.off[hop]], cause: 'excluded', premises: [move] };
      move = {
        on: true,
        candidate: links.candidates[hops.on[hop]],
        cause: truthOf(links, hops.choice[hop]),
        premises: [move],
      };
    }
    return move;
  }

  private offerChain(start: number, on: boolean, last: number, nodes: number): void {
    const rank = rankOf(this.pass.chainRating, nodes);
    if (rank >= this.bestRank) return;
    const move = this.movesOf(start, on, this.hopsTo(last));
    const end: Move = on
      ? { on: false, candidate: this.links.candidates[start], cause: 'excluded', premises: [move] }
      : move;
    this.accept(rank, concluding(end), { isCycle: false, links: this.pass.links, end });
  }

  private offerCycle(start: number, last: number, closing: number): void {
    const rank = rankOf(this.pass.cycleRating, this.nodes[last] + 1);
    // A cycle from this start is met before its forcing chain, and so wins a tie with it.
    const outranks = rank < this.bestRank || (rank === this.bestRank && this.isChainFrom(start));
    if (!outranks) return;
    const { hops } = this;
    const path = this.hopsTo(last);
    if (path.some((hop) => hops.off[hop] === hops.off[closing])) return;
    path.push(closing);
    const eliminations = this.victimsOf(path);
    if (eliminations.length === 0) return;
    this.accept(
      rank,
      { placements: NONE, eliminations },
      { isCycle: true, links: this.pass.links, end: this.movesOf(start, true, path) },
    );
  }

  private isChainFrom(start: number): boolean {
    const chain = this.best?.pattern;
    return (
      chain?.isCycle === false &&
      chain.links === this.pass.links &&
      chain.end.candidate === this.links.candidates[start]
    );
  }

  /** The candidates outside a cycle that see both a true and a false node of their digit. */
  private victimsOf(path: readonly number[]): Candidate[] {
    const { hops, seen } = this;
    const { candidates, weak, weakFrom } = this.links;
    const cycle = ++this.cycle;
    for (const hop of path) {
      for (let at = weakFrom[2 * hops.on[hop] + 1]; at < weakFrom[2 * hops.on[hop] + 2]; at++) seen[weak[at]] = cycle;
    }
    const victims: Candidate[] = [];
    for (const hop of path) {
      for (let at = weakFrom[2 * hops.off[hop] + 1]; at < weakFrom[2 * hops.off[hop] + 2]; at++) {
        if (seen[weak[at]] !== cycle) continue;
        seen[weak[at]] = 0;
        if (!this.crosses(path, cellOf(candidates[weak[at]]))) victims.push(candidates[weak[at]]);
      }
    }
    return victims;
  }

  private crosses(path: readonly number[], cell: number): boolean {
    const { candidates } = this.links;
    return path.some(
      (hop) => cellOf(candidates[this.hops.on[hop]]) === cell || cellOf(candidates[this.hops.off[hop]]) === cell,
    );
  }

  private accept(rank: number, { placements, eliminations }: Omit<Finding, 'pattern'>, pattern: Chain): void {
    this.bestRank = rank;
    this.best = { placements, eliminations, pattern, rating: Math.floor(rank / ONE) };
  }
}

export function bestChain(links: Links, budget: Budget): Finding<Chain> | undefined {
  const search = new ChainSearch(links);
  for (const pass of PASSES) search.run(pass, budget);
  return search.best;
}
