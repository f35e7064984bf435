// Everything that follows from one assumption, in Sudoku Explainer's order, each node with its first justification.
import { lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { Reason } from '../../../src/step/argument/argument.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Choice, firstMember, type Links, type Node, type Options } from './links.ts';

/** The grid that a search is given: the board, or what an outer assumption has left of it. */
export interface Base {
  readonly links: Links;
  readonly options: Options;
  /** The depths of a trail that knows nothing yet. They are not 0 for what is erased, so that links pass it by. */
  readonly depths: Int16Array;
}

/** One instance of a pattern or an inner chain, on the grid as an assumption has left it. */
export interface Removal {
  /** In ascending order. */
  readonly victims: readonly number[];
  /** It rests on what the assumption has erased from these, but for the members in the mask `spared`. */
  readonly choices: readonly Choice[];
  readonly spared: number;
  /** An inner chain's count of nodes, and the nodes themselves, by which it is known again. A pattern has none. */
  readonly nodes: number;
  readonly listing: readonly Node[];
  /** Asked only of the few that a step rests on. */
  reason(): Reason;
}

/**
 * Finds all the removals of one rule, or nothing if the trail should pause. The trail had `since` nodes when the rule
 * last looked, and all that it found then has been removed.
 */
export type Scan = (trail: SeTrail, since: number) => readonly Removal[] | undefined;

/** How an assumption is followed. */
export interface Propagation {
  /** Only the links within one digit. */
  readonly oneDigit: boolean;
  /** A false candidate is erased, which can make new strong links. */
  readonly dynamic: boolean;
  /** Tried in turn when the links run out. */
  readonly scans: readonly Scan[];
}

export interface Use {
  readonly removal: Removal;
  readonly premises: readonly Node[];
  /** How many nodes were known when it was found. */
  readonly known: number;
}

export const ASSUMED = -1;
/** Causes from this one downwards count through `uses`. */
export const FIRST_USE = -2;
const ERASED = -1;

export function baseOf(links: Links): Base {
  return { links, options: links.options, depths: new Int16Array(2 * links.candidates.length) };
}

/** Reused from one position to the next, so that following links allocates nothing. It can pause and go on later. */
export class SeTrail {
  /** The known nodes in the order they were found. */
  readonly order: Int16Array;
  length = 0;
  /** 0 for a node that is not known; otherwise the length of one path to it, which its size cannot be below. */
  readonly depth: Int16Array;
  /** The choice that made a node true, or the true node or the use that made it false. */
  readonly cause: Int16Array;
  /** For a true node, the last of its choice to be erased. */
  readonly trigger: Int16Array;
  /** The sizes that have been worked out, or 0. */
  readonly sizes: Int16Array;
  /** The base grid less the false nodes expanded so far, if the trail is dynamic. */
  readonly options: Options;
  uses: Use[] = [];
  /** The node that ended the trail because its opposite was known, or -1. */
  clash: Node = -1;
  /** A deduction of more nodes than this is of no use at present. */
  limit = 0;
  /** While the trail is paused, the fewest nodes of any deduction that uses a node yet to come. Otherwise 0. */
  floor = 0;
  base!: Base;
  budget!: Budget;
  private nextOn = 0;
  private nextOff = 0;
  private looked: number[] = [];

  constructor(nodes: number, choices: number) {
    const storage = new Int16Array(5 * nodes + choices);
    const table = (index: number): Int16Array => storage.subarray(index * nodes, (index + 1) * nodes);
    this.order = table(0);
    this.depth = table(1);
    this.cause = table(2);
    this.trigger = table(3);
    this.sizes = table(4);
    this.options = new Uint16Array(storage.buffer, 10 * nodes, choices);
  }

  start(base: Base, assumption: Node, budget: Budget): this {
    this.base = base;
    this.budget = budget;
    this.length = this.nextOn = this.nextOff = this.floor = 0;
    this.clash = -1;
    if (this.looked.length > 0) {
      this.looked = [];
      this.uses = [];
    }
    this.depth.set(base.depths);
    this.options.set(base.options);
    this.add(assumption, ASSUMED, 1);
    return this;
  }

  /** Goes on to the end, or until no later node could be part of a deduction within `limit`. */
  follow({ oneDigit, dynamic, scans }: Propagation, limit: number): this {
    if (this.clash >= 0 || this.floor > limit) return this;
    const before = this.length;
    this.limit = limit;
    this.floor = 0;
    // A rule may add a shallow node at any time, so only a trail without rules can stop at a depth.
    const deepest = scans.length > 0 ? this.order.length : limit;
    while (this.drawLinks(oneDigit ? 1 : 0, dynamic, deepest) && this.consult(scans));
    this.budget.spend(this.length - before);
    return this;
  }

  /** For a rule that knows the fewest nodes of any deduction that uses a node yet to come. */
  pausesAt(floor: number): boolean {
    if (floor > this.limit) this.floor = floor;
    return floor > this.limit;
  }

  /** The grid as the trail has left it, for an inner search. */
  workingGrid(): Base {
    const { links, options, depths } = this.base;
    const erased = depths.slice();
    for (let at = 0; at < this.length; at++) if (!(this.order[at] & 1)) erased[this.order[at]] = ERASED;
    return { links, options: this.options.slice(0, options.length), depths: erased };
  }

  /** Adds to `nodes` the false nodes of the members that the trail has erased from a choice. */
  addErased(nodes: Node[], choice: Choice, spared: number): void {
    const { links, options } = this.base;
    for (let rest = options[choice] & ~this.options[choice] & ~spared; rest; rest &= rest - 1) {
      nodes.push(2 * firstMember(links, choice, rest));
    }
  }

  private add(node: Node, cause: number, depth: number): void {
    this.order[this.length++] = node;
    this.depth[node] = depth;
    this.cause[node] = cause;
    this.sizes[node] = 0;
  }

  private stop(node: Node, cause: number): false {
    this.clash = node;
    this.cause[node] = cause;
    this.sizes[node] = 0;
    return false;
  }

  /** Every true node is expanded before the next false one. True if the links run out. */
  private drawLinks(skip: number, erases: boolean, deepest: number): boolean {
    const { order, depth } = this;
    for (let { nextOn, nextOff } = this; ; ) {
      for (; nextOn < this.length; nextOn++) if (order[nextOn] & 1 && !this.exclude(order[nextOn], skip)) return false;
      while (nextOff < this.length && order[nextOff] & 1) nextOff++;
      if (nextOff === this.length) break;
      const node = order[nextOff++];
      if (depth[node] >= deepest || !this.force(node, skip, erases)) return false;
    }
    this.nextOn = this.nextOff = this.length;
    return true;
  }

  /** Draws the weak links from a true node. False on a contradiction. */
  private exclude(node: Node, skip: number): boolean {
    const { depth } = this;
    const { weak, weakFrom } = this.base.links;
    const end = weakFrom[node + 1];
    for (let at = weakFrom[node - 1 + skip]; at < end; at++) {
      const off = 2 * weak[at];
      if (depth[off]) continue;
      if (depth[off + 1]) return this.stop(off, node);
      this.add(off, node, depth[node] + 1);
    }
    return true;
  }

  /** Draws the strong links from a false node. False on a contradiction. */
  private force(node: Node, skip: number, erases: boolean): boolean {
    const { depth, options } = this;
    const { choices, bits, choicesFrom, members } = this.base.links;
    const end = choicesFrom[(node >> 1) + 1];
    for (let at = choicesFrom[node >> 1] + skip; at < end; at++) {
      const choice = choices[at];
      const left = options[choice] & ~bits[at];
      if (erases) options[choice] = left;
      if (left & (left - 1) || !left) continue;
      const on = 2 * members[choice * MAX_SIZE + lowestBit(left)] + 1;
      if (depth[on]) continue;
      this.trigger[on] = node;
      if (depth[on - 1]) return this.stop(on, choice);
      this.add(on, choice, depth[node] + 1);
    }
    return true;
  }

  /** Takes all the removals of the first rule that has any. */
  private consult(scans: readonly Scan[]): boolean {
    const { length: known, looked } = this;
    for (let index = 0; index < scans.length && this.length === known; index++) {
      if (index === looked.length) looked.push(0);
      if (looked[index] === known) continue;
      const removals = scans[index](this, looked[index]);
      if (!removals) break;
      looked[index] = known;
      for (let at = 0; at < removals.length; at++) this.remove(removals[at], known);
    }
    return this.length > known;
  }

  /** A removal that owes nothing to the assumption is passed over, and a victim keeps its first justification. */
  private remove(removal: Removal, known: number): void {
    const { victims, choices, spared } = removal;
    const premises: Node[] = [];
    for (let at = 0; at < choices.length; at++) this.addErased(premises, choices[at], spared);
    if (premises.length === 0) return;
    let deepest = 0;
    for (let at = 0; at < premises.length; at++) deepest = Math.max(deepest, this.depth[premises[at]]);
    const before = this.length;
    for (let at = 0; at < victims.length; at++) {
      if (!this.depth[2 * victims[at]]) this.add(2 * victims[at], FIRST_USE - this.uses.length, deepest + 1);
    }
    if (this.length > before) this.uses.push({ removal, premises, known });
  }
}
