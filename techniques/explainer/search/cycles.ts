// The search for cycles and forcing chains: breadth first, along links of a grid that does not change meanwhile.
import { CANDIDATE_COUNT, cellOf } from '../../../src/grid/candidate.ts';
import { ANY_HOP, Closure, X_HOP, Y_HOP } from './closure.ts';
import { type Choice, cellMates, type Node } from './links.ts';
import { lengthRating } from './rated.ts';

/** Where a chain's strong links lie: in houses (x), in cells (y), or in both. */
export type ChainLinks = 'x' | 'y' | 'mixed';

interface Pass {
  readonly links: ChainLinks;
  readonly turn: number;
  readonly hops: number;
  readonly cycleRating: number;
  readonly chainRating: number;
}

const X: Pass = { links: 'x', turn: 0, hops: X_HOP, cycleRating: 65, chainRating: 66 };
const Y: Pass = { links: 'y', turn: 1, hops: Y_HOP, cycleRating: 65, chainRating: Number.POSITIVE_INFINITY };
const MIXED: Pass = { links: 'mixed', turn: 2, hops: ANY_HOP, cycleRating: 70, chainRating: 70 };

/** What is sought from one start, in the order that Sudoku Explainer meets them. */
export const CYCLE = 0;
const FROM_TRUE = 1;
const FROM_FALSE = 2;

/** One path from an assumption back to itself, in a cycle, or else to its opposite. */
export interface Chain {
  readonly pass: Pass;
  readonly sought: number;
  /** Lower is better. */
  readonly rank: number;
  readonly count: number;
  readonly nodes: readonly Node[];
  /** Those of its strong links, in order. */
  readonly choices: readonly Choice[];
  /** In ascending order. A chain that places a digit has the rest of that cell. */
  readonly victims: readonly number[];
}

export function ratingOf(pass: Pass, sought: number, count: number): number {
  return (sought === CYCLE ? pass.cycleRating : pass.chainRating) + lengthRating(count);
}

/** By rating, then by the count of nodes, then as met. */
function rankOf(pass: Pass, sought: number, count: number, start: number): number {
  const rating = ratingOf(pass, sought, count);
  // Sudoku Explainer adds binary fractions, which leaves these two a hair below their equals.
  const hair = pass === X && sought !== CYCLE && (rating === 72 || rating === 74) ? 1 : 0;
  return ((((2 * rating - hair) * 2048 + count) * 4 + pass.turn) * 1024 + start) * 4 + sought;
}

const table = (): Int32Array => new Int32Array(CANDIDATE_COUNT + 1);

export class ChainSearch {
  readonly closure = new Closure();
  work = 0;
  private found: Chain[] = [];
  private keepsAll = false;
  /** The rank to beat for each victim; -1 for a candidate that no chain removes. */
  private readonly bounds = new Float64Array(CANDIDATE_COUNT);
  private bestRank = 0;
  /** Tells the marks of one search or cycle from those of the last. */
  private mark = 0;
  /** For each true node: its mark, the hop that reached it, the node before, and the count of nodes so far. */
  private readonly reached = table();
  private readonly entry = table();
  private readonly previous = table();
  private readonly counts = table();
  private readonly queue = table();
  private readonly excludesStart = table();
  private readonly seesTrue = table();
  private readonly onCycle = table();
  /** The kinds of hop by which a cycle could come back to a node. */
  private readonly kindsInto = table();

  /**
   * Searches the closure's grid, in which chains remove just the candidates of `doomed`. Returns, best first, the best
   * chain of all or, if it `keepsAll`, the best for each of those candidates, and perhaps some worse ones.
   */
  run(doomed: readonly number[], keepsAll: boolean): Chain[] {
    const { closure, bounds } = this;
    this.found = [];
    this.keepsAll = keepsAll;
    this.bestRank = Number.POSITIVE_INFINITY;
    this.work = 0;
    if (this.mark > 1 << 29) this.clearMarks();
    bounds.fill(-1, 0, closure.links.candidates.length);
    for (const number of doomed) bounds[number] = Number.POSITIVE_INFINITY;
    for (const number of doomed) closure.reach(number);
    for (const pass of [X, MIXED]) {
      for (const number of doomed) this.explore(pass, FROM_TRUE, number, number, this.boundOf(number));
    }
    // Whatever an X cycle removes, an X chain does too.
    const passes = this.found.some(({ pass }) => pass === X) ? [X, Y, MIXED] : [Y, MIXED];
    for (const number of closure.forcedBy(doomed)) this.supposeFalse(number);
    for (let from = 0, to = 0; from < closure.visitedCount; from = to) {
      const { visited, component } = closure;
      while (to < closure.visitedCount && component[visited[to]] === component[visited[from]]) to++;
      if (to - from > 1) this.findCycles(passes, from, to);
    }
    return this.found.sort((a, b) => a.rank - b.rank);
  }

  private clearMarks(): void {
    for (const marks of [this.reached, this.excludesStart, this.seesTrue, this.onCycle]) marks.fill(0);
    this.mark = 0;
  }

  private boundOf(victim: number): number {
    return this.keepsAll ? this.bounds[victim] : this.bestRank;
  }

  /** The rank that a chain must beat to matter for any of these victims. */
  private loosestBound(victims: readonly number[]): number {
    if (!this.keepsAll) return this.bestRank;
    let bound = -1;
    for (let at = 0; at < victims.length; at++) bound = Math.max(bound, this.bounds[victims[at]]);
    return bound;
  }

  private supposeFalse(number: number): void {
    const { closure } = this;
    const victims = cellMates(closure.links, closure.options, number);
    const root = closure.supposeFalse(number);
    this.explore(X, FROM_FALSE, number, root, this.loosestBound(victims));
    this.explore(MIXED, FROM_FALSE, number, root, this.loosestBound(victims));
  }

  /** A cycle stays within one component, and so can remove only what the whole of that would. */
  private findCycles(passes: readonly Pass[], from: number, to: number): void {
    const { visited, component, hopsFrom, hopsTo, hopOn, hopKinds } = this.closure;
    const { kindsInto } = this;
    const hops: number[] = [];
    for (let at = from; at < to; at++) kindsInto[visited[at]] = 0;
    for (let at = from; at < to; at++) {
      for (let hop = hopsFrom[visited[at]]; hop < hopsTo[visited[at]]; hop++) {
        if (component[hopOn[hop]] !== component[visited[from]]) continue;
        hops.push(hop);
        kindsInto[hopOn[hop]] |= hopKinds[hop];
      }
    }
    const victims = this.seeingBoth(hops, ++this.mark);
    if (victims.length === 0) return;
    for (const pass of passes) {
      const bound = this.loosestBound(victims);
      for (let at = from; at < to; at++) {
        if (kindsInto[visited[at]] & pass.hops) this.explore(pass, CYCLE, visited[at], visited[at], bound);
      }
    }
  }

  /** Follows one assumption, from its true node `root`, as far as it could still beat `bound`. */
  private explore(pass: Pass, sought: number, start: number, root: number, bound: number): void {
    const { reached, entry, previous, counts, excludesStart, queue } = this;
    const { hopsFrom, hopsTo, hopOn, hopKinds, component, links } = this.closure;
    const { hops } = pass;
    const mark = ++this.mark;
    if (rankOf(pass, sought, 0, start) > bound) return;
    if (sought === FROM_TRUE) {
      const { weak, weakFrom } = links;
      const end = weakFrom[2 * start + 2];
      for (let at = weakFrom[2 * start + Number(pass === X)]; at < end; at++) excludesStart[weak[at]] = mark;
    }
    reached[root] = mark;
    previous[root] = -1;
    counts[root] = sought === FROM_FALSE ? 0 : 1;
    queue[0] = root;
    // How many more nodes a chain has than the true node from which it is completed.
    const closing = sought === CYCLE ? 1 : sought === FROM_TRUE ? 3 : 2;
    let level = -1;
    for (let head = 0, length = 1; head < length; head++) {
      const node = queue[head];
      if (counts[node] > level) {
        level = counts[node];
        if (rankOf(pass, sought, level + closing, start) > bound) return;
      }
      this.work++;
      for (let hop = hopsFrom[node], end = hopsTo[node]; hop < end; hop++) {
        if (!(hopKinds[hop] & hops)) continue;
        const next = hopOn[hop];
        if (sought === CYCLE) {
          if (next === start) this.offerCycle(pass, node, hop);
          if (component[next] !== component[start]) continue;
        }
        if (reached[next] === mark) continue;
        reached[next] = mark;
        entry[next] = hop;
        previous[next] = node;
        counts[next] = level + 2;
        queue[length++] = next;
        if (sought === FROM_FALSE ? next !== start : excludesStart[next] !== mark) continue;
        const victims = sought === FROM_TRUE ? [start] : cellMates(links, this.closure.options, start);
        this.accept(pass, sought, start, level + closing, this.hopsTo(next), victims);
        return;
      }
    }
  }

  private hopsTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; this.previous[at] >= 0; at = this.previous[at]) path.push(this.entry[at]);
    return path.reverse();
  }

  private offerCycle(pass: Pass, last: number, closing: number): void {
    const { hopOn, hopOff, links } = this.closure;
    for (let at = last; this.previous[at] >= 0; at = this.previous[at]) {
      if (hopOff[this.entry[at]] === hopOff[closing]) return;
    }
    const path = this.hopsTo(last);
    path.push(closing);
    const mark = ++this.mark;
    for (const hop of path) {
      this.onCycle[cellOf(links.candidates[hopOn[hop]])] = mark;
      this.onCycle[cellOf(links.candidates[hopOff[hop]])] = mark;
    }
    const victims = this.seeingBoth(path, mark);
    const start = hopOn[closing];
    const count = 2 * path.length;
    if (victims.length === 0 || rankOf(pass, CYCLE, count, start) >= this.loosestBound(victims)) return;
    victims.sort((a, b) => a - b);
    this.accept(pass, CYCLE, start, count, path, victims);
  }

  /** The candidates that see both a true and a false node of their digit, outside the cells that have this mark. */
  private seeingBoth(hops: readonly number[], mark: number): number[] {
    const { seesTrue, bounds, onCycle } = this;
    const { hopOn, hopOff, links } = this.closure;
    const { candidates, weak, weakFrom } = links;
    for (const hop of hops) {
      for (let at = weakFrom[2 * hopOn[hop] + 1], end = weakFrom[2 * hopOn[hop] + 2]; at < end; at++) {
        seesTrue[weak[at]] = mark;
      }
    }
    const victims: number[] = [];
    for (const hop of hops) {
      for (let at = weakFrom[2 * hopOff[hop] + 1], end = weakFrom[2 * hopOff[hop] + 2]; at < end; at++) {
        const number = weak[at];
        if (seesTrue[number] !== mark || bounds[number] < 0) continue;
        seesTrue[number] = 0;
        if (onCycle[cellOf(candidates[number])] !== mark) victims.push(number);
      }
    }
    this.work += hops.length;
    return victims;
  }

  private accept(pass: Pass, sought: number, start: number, count: number, path: number[], victims: number[]): void {
    const { hopOn, hopOff, hopChoice } = this.closure;
    const rank = rankOf(pass, sought, count, start);
    const nodes = sought === FROM_FALSE ? [] : [2 * start + 1];
    const choices: Choice[] = [];
    for (const hop of path) {
      nodes.push(2 * hopOff[hop], 2 * hopOn[hop] + 1);
      choices.push(hopChoice[hop]);
    }
    if (sought === FROM_TRUE) nodes.push(2 * start);
    for (const victim of victims) this.bounds[victim] = Math.min(this.bounds[victim], rank);
    this.bestRank = Math.min(this.bestRank, rank);
    this.found.push({ pass, sought, rank, count, nodes, choices, victims });
  }
}
