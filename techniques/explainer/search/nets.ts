// The search for deductions from whole trails: one that ends in a contradiction, or several that cover every case and
// agree on a node. The better one has fewer nodes, then the earlier kind, then was met first.
import { countOf } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { CELLS, type Choice, firstMember, type Node } from './links.ts';
import { type End, innerNodes, sizeOf } from './listing.ts';
import { type Base, type Propagation, SeTrail } from './trail.ts';

export const NET_KINDS = ['double', 'cell', 'region', 'contradiction'] as const;
export type NetKind = (typeof NET_KINDS)[number];
const DOUBLE = 0;
const CELL = 1;
const REGION = 2;
export const CONTRADICTION = 3;
const KINDS = NET_KINDS.length;

/** More nodes than any deduction has. */
export const UNBOUNDED: number = 1 << 20;

/** Trails are made with room for a multiple of this many nodes, so that few need ever be made again. */
const ROOM = 256;

/** How far a trail is: not begun on this grid, begun in an earlier round of the search, or followed in this one. */
const UNBEGUN = 0;
const BEGUN = 1;
const FOLLOWED = 2;

/** It can be read until its search is given another grid. */
export interface Net {
  readonly kind: number;
  readonly nodes: number;
  /** How many nets the search had accepted before. */
  readonly turn: number;
  readonly conclusion: Node;
  /** The node that each case comes to, or the true and the false node that clash. */
  readonly ends: readonly End[];
  /** The cell or house whose candidates are the cases. */
  readonly choice: Choice | undefined;
}

export class NetSearch {
  private base!: Base;
  private propagation!: Propagation;
  private budget!: Budget;
  /** The trail from each assumption, by its node. It serves a contradiction, a double, a cell and three regions. */
  private readonly trails: (SeTrail | undefined)[] = [];
  private stages = new Uint8Array(0);
  private readonly cases: SeTrail[] = [];
  /** The best net so far and its rank: for each conclusion if the search keeps all, and otherwise only at 0. */
  private nets: (Net | undefined)[] = [];
  private ranks = new Int32Array(0);
  private keepsAll = false;
  private turn = 0;
  /** Trails need not go on beyond what a net of this many nodes could use. */
  private limit = 0;
  /** The lowest floor of a trail that has paused. */
  private floor = 0;

  /** Forgets the trails followed so far. */
  reset(base: Base, budget: Budget): this {
    const nodes = base.depths.length;
    this.base = base;
    this.budget = budget;
    while (this.trails.length < nodes) this.trails.push(undefined);
    if (this.stages.length >= nodes) this.stages.fill(UNBEGUN);
    else {
      this.stages = new Uint8Array(nodes);
      this.ranks = new Int32Array(nodes);
    }
    return this;
  }

  /**
   * The best net. Trails that an earlier call followed to their ends go on from there, so its rules must be the first
   * of these. Rules are dear, so with `firstLimit` the trails go only as far as a net of that size could use, and
   * further only if that is not enough to tell.
   */
  best(propagation: Propagation, firstLimit: number = UNBOUNDED): Net | undefined {
    for (let limit = firstLimit, most = UNBOUNDED; ; ) {
      this.prepare(propagation, false, limit);
      this.ranks[0] = (most + 1) * KINDS;
      if (!this.tryEveryCell()) return undefined;
      const [net] = this.nets;
      most = net?.nodes ?? most;
      if (this.floor === UNBOUNDED || this.floor > most) return net;
      limit = Math.min(most, Math.max(this.floor, Math.ceil(1.25 * limit)));
    }
  }

  /** The best net for each set of removals, best first. With `choices`, only the cases of those are tried. */
  all(propagation: Propagation, choices?: ReadonlySet<Choice>): Net[] {
    this.prepare(propagation, true, UNBOUNDED);
    this.ranks.fill(UNBOUNDED * KINDS);
    if (!this.tryEveryCell(choices)) return [];
    return this.nets
      .filter((net) => net !== undefined)
      .sort((a, b) => a.nodes - b.nodes || a.kind - b.kind || a.turn - b.turn);
  }

  private prepare(propagation: Propagation, keepsAll: boolean, limit: number): void {
    this.propagation = propagation;
    this.keepsAll = keepsAll;
    this.limit = limit;
    this.floor = UNBOUNDED;
    this.nets = [];
    this.turn = 0;
    for (let node = 0; node < this.base.depths.length; node++) this.stages[node] &&= BEGUN;
  }

  /** False if the budget ran out. */
  private tryEveryCell(only?: ReadonlySet<Choice>): boolean {
    const { links, options } = this.base;
    const { choices, bits, choicesFrom } = links;
    const { dynamic, oneDigit } = this.propagation;
    for (let cell = 0; cell < CELLS; cell++) {
      const count = countOf(options[cell]);
      if (count < (dynamic ? 2 : 3)) continue;
      for (let rest = options[cell]; rest; rest &= rest - 1) {
        const number = firstMember(links, cell, rest);
        if (dynamic) this.tryBothWays(number, count > 2 && !oneDigit);
        if (oneDigit) continue;
        for (let at = choicesFrom[number] + 1; at < choicesFrom[number + 1]; at++) {
          const places = options[choices[at]];
          const isFirstOfSeveral = (places & -places) === bits[at] && places !== bits[at];
          if (isFirstOfSeveral && (!only || only.has(choices[at]))) this.tryChoice(REGION, choices[at]);
        }
      }
      if (!oneDigit && (!only || only.has(cell))) this.tryChoice(CELL, cell);
      if (!this.budget.spend(count)) return false;
    }
    return true;
  }

  private trailFrom(node: Node): SeTrail {
    const { base, stages } = this;
    let trail = this.trails[node];
    if (!trail || trail.order.length < base.depths.length || trail.options.length < base.options.length) {
      trail = new SeTrail(ROOM * Math.ceil(base.depths.length / ROOM), base.options.length);
      this.trails[node] = trail;
    }
    if (stages[node] === FOLLOWED) return trail;
    if (stages[node] === UNBEGUN) trail.start(base, node, this.budget);
    stages[node] = FOLLOWED;
    trail.follow(this.propagation, this.limit);
    if (trail.floor) this.floor = Math.min(this.floor, trail.floor);
    return trail;
  }

  private tryBothWays(number: number, withDouble: boolean): void {
    const { cases } = this;
    cases[0] = this.trailFrom(2 * number + 1);
    this.tryContradiction(cases[0]);
    if (this.propagation.scans.length === 0 && !this.hasStrongLink(number)) return;
    cases[1] = this.trailFrom(2 * number);
    this.tryContradiction(cases[1]);
    if (withDouble) this.tryAgreement(DOUBLE, 2, undefined);
  }

  private hasStrongLink(number: number): boolean {
    const { links, options } = this.base;
    const end = links.choicesFrom[number + 1];
    for (let at = links.choicesFrom[number]; at < end; at++) if (countOf(options[links.choices[at]]) === 2) return true;
    return false;
  }

  private tryContradiction(trail: SeTrail): void {
    const { clash, order } = trail;
    if (clash < 0) return;
    const nodes = sizeOf(trail, clash) + sizeOf(trail, clash ^ 1);
    if (nodes * KINDS + CONTRADICTION >= this.ranks[this.slotOf(order[0] ^ 1)]) return;
    const ends = [clash | 1, clash & ~1].map((node) => ({ trail, node }));
    this.offer(CONTRADICTION, nodes, order[0] ^ 1, ends, undefined);
  }

  private tryChoice(kind: number, choice: Choice): void {
    const { links, options } = this.base;
    let count = 0;
    for (let rest = options[choice]; rest; rest &= rest - 1) {
      this.cases[count++] = this.trailFrom(2 * firstMember(links, choice, rest) + 1);
    }
    this.tryAgreement(kind, count, choice);
  }

  /** True conclusions come before false ones, each in the order that the first case found them. */
  private tryAgreement(kind: number, count: number, choice: Choice | undefined): void {
    const { cases } = this;
    const { order, length } = cases[0];
    const second = cases[1].depth;
    const last = cases[count - 1].depth;
    let from = 0;
    while (from < length && !(second[order[from]] && last[order[from]])) from++;
    for (let on = 1; on >= 0; on--) {
      for (let at = from; at < length; at++) {
        const node = order[at];
        if ((node & 1) !== on || !second[node]) continue;
        const nodes = this.flatCount(kind, count, node);
        if (!nodes) continue;
        const ends: End[] = [];
        for (let index = 0; index < count; index++) ends.push({ trail: cases[index], node });
        this.offer(kind, nodes, node, ends, choice);
      }
    }
  }

  /** The sum of a node's sizes, or 0 if some case lacks it or it cannot win. Depths stand in until sizes are needed. */
  private flatCount(kind: number, count: number, node: Node): number {
    const { cases } = this;
    let nodes = 0;
    for (let at = 0; at < count; at++) {
      if (!cases[at].depth[node]) return 0;
      nodes += cases[at].depth[node];
    }
    const bound = this.ranks[this.slotOf(node)] - kind;
    for (let at = 0; at < count && nodes * KINDS < bound; at++)
      nodes += sizeOf(cases[at], node) - cases[at].depth[node];
    return nodes * KINDS < bound ? nodes : 0;
  }

  /** Placing a digit in a cell of two is the same as removing the other. */
  private slotOf(conclusion: Node): number {
    if (!this.keepsAll) return 0;
    if (!(conclusion & 1)) return conclusion;
    const { links, options } = this.base;
    const at = links.choicesFrom[conclusion >> 1];
    const others = options[links.choices[at]] & ~links.bits[at];
    return countOf(others) === 1 ? 2 * firstMember(links, links.choices[at], others) : conclusion;
  }

  private offer(kind: number, flat: number, conclusion: Node, ends: readonly End[], choice: Choice | undefined): void {
    const nodes = flat + (this.propagation.scans.length > 0 ? innerNodes(ends) : 0);
    const slot = this.slotOf(conclusion);
    if (nodes * KINDS + kind >= this.ranks[slot]) return;
    this.ranks[slot] = nodes * KINDS + kind;
    while (this.nets.length < slot) this.nets.push(undefined);
    this.nets[slot] = { kind, nodes, turn: this.turn++, conclusion, ends, choice };
    if (!this.keepsAll) this.limit = Math.min(this.limit, nodes);
  }
}
