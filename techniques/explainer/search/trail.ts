// Everything that follows from one assumption, in Sudoku Explainer's order, each node with its first justification.
import { CANDIDATE_COUNT, type Candidate } from '../../../src/grid/candidate.ts';
import type { Move } from './argument.ts';
import { type Links, type Node, ONE, truthOf } from './links.ts';
import { applyRules, type RuleUse } from './rules.ts';

export interface Reach {
  /** Only the links within one digit. */
  readonly oneDigit?: true;
  /** A false candidate is erased, which can make new strong links. */
  readonly dynamic?: true;
  /** Intersections, pairs and X-Wings are tried when the links run out. */
  readonly rules?: true;
}

const NODES = 2 * CANDIDATE_COUNT;
const ASSUMED = -1;
/** Causes from this one downwards count through `uses`. */
const FIRST_RULE = -2;

/** One scan for the rules costs about as much as this many nodes. */
const SCAN_WORK = 200;

const working = new Int32Array(NODES);
const stack = new Int16Array(NODES);
const counted = new Uint8Array(NODES);

/** Reused from one position to the next, so that following an assumption allocates nothing. */
export class Trail {
  /** The known nodes in the order they were found. */
  readonly order = new Int16Array(NODES);
  length = 0;
  /** 0 for a node that is not known; otherwise the length of one path to it, which its size cannot be below. */
  readonly depth = new Int16Array(NODES);
  /** The node that ended the trail because its opposite was known, or -1. */
  clash: Node = -1;
  /** The choice that made a node true, or the true node or rule that made it false. */
  private readonly cause = new Int16Array(NODES);
  private readonly sizes = new Int16Array(NODES);
  private uses: RuleUse[] = [];
  private scans = 0;
  private links!: Links;

  /** What following the assumption cost, in units of a budget. */
  get work(): number {
    return this.length + this.scans * SCAN_WORK;
  }

  /** Stops early where every later node would be deeper than `limit`. */
  follow(links: Links, reach: Reach, start: Node, limit: number): this {
    const { order, depth } = this;
    this.links = links;
    this.length = 0;
    this.scans = 0;
    this.clash = -1;
    if (this.uses.length > 0) this.uses = [];
    depth.fill(0, 0, 2 * links.candidates.length);
    if (reach.dynamic) working.set(links.tallies);
    const skip = reach.oneDigit ? 1 : 0;
    const erases = reach.dynamic === true;
    const deepest = reach.rules ? NODES : limit;
    this.add(start, ASSUMED, 1);
    for (let onHead = 0, offHead = 0; ; ) {
      for (; onHead < this.length; onHead++) if (order[onHead] & 1 && !this.exclude(order[onHead], skip)) return this;
      while (offHead < this.length && order[offHead] & 1) offHead++;
      if (offHead < this.length) {
        const node = order[offHead++];
        if (depth[node] >= deepest || !this.force(node, skip, erases)) return this;
      } else if (!reach.rules || !this.addByRule()) return this;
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

  /** Draws the weak links from a true node. False on a contradiction. */
  private exclude(node: Node, skip: number): boolean {
    const { depth } = this;
    const { weak, weakFrom } = this.links;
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
    const { depth } = this;
    const { choices, choicesFrom } = this.links;
    const tallies = erases ? working : this.links.tallies;
    const number = node >> 1;
    const end = choicesFrom[number + 1];
    for (let at = choicesFrom[number] + skip; at < end; at++) {
      const choice = choices[at];
      const left = tallies[choice] - ONE - number;
      if (erases) tallies[choice] = left;
      if (left >> 16 !== 1) continue;
      const on = 2 * (left - ONE) + 1;
      if (depth[on]) continue;
      if (depth[on - 1]) return this.stop(on, choice);
      this.add(on, choice, depth[node] + 1);
    }
    return true;
  }

  private addByRule(): boolean {
    const { board, candidates, numberOf } = this.links;
    const erased: Candidate[] = [];
    for (let at = 0; at < this.length; at++) if (!(this.order[at] & 1)) erased.push(candidates[this.order[at] >> 1]);
    const before = this.length;
    this.scans++;
    for (const use of applyRules(board, erased)) {
      const depth = 1 + Math.max(...use.erased.map((item) => this.depth[2 * numberOf[item]]));
      for (const item of use.eliminations) {
        if (!this.depth[2 * numberOf[item]]) this.add(2 * numberOf[item], FIRST_RULE - this.uses.length, depth);
      }
      this.uses.push(use);
    }
    return this.length > before;
  }

  /** Writes a node's premises on the stack from `top`, unless they are counted already. Returns the new top. */
  private pushPremises(node: Node, top: number): number {
    const cause = this.cause[node];
    if (cause === ASSUMED) return top;
    if (!(node & 1) && cause >= 0) return push(cause, top);
    let next = top;
    if (cause < 0) {
      for (const item of this.uses[FIRST_RULE - cause].erased) next = push(2 * this.links.numberOf[item], next);
    } else {
      const members = this.links.members[cause];
      for (let at = 0; at < members.length; at++) if (members[at] !== node >> 1) next = push(2 * members[at], next);
    }
    return next;
  }

  /** The number of distinct nodes in a node's justification, itself included. */
  sizeOf(node: Node): number {
    if (this.sizes[node]) return this.sizes[node];
    let size = push(node, 0);
    for (let at = 0; at < size; at++) size = this.pushPremises(stack[at], size);
    release(size);
    this.sizes[node] = size;
    return size;
  }

  /** The justifications of these nodes, as data that outlasts the trail. */
  movesTo(ends: readonly Node[]): Move[] {
    const moves = new Map<Node, Move>();
    const moveTo = (node: Node): Move => {
      const known = moves.get(node);
      if (known) return known;
      const count = this.pushPremises(node, 0);
      release(count);
      const premises = [...stack.subarray(0, count)].map(moveTo);
      const move = {
        on: (node & 1) === 1,
        candidate: this.links.candidates[node >> 1],
        cause: this.causeOf(node),
        premises,
      };
      moves.set(node, move);
      return move;
    };
    return ends.map(moveTo);
  }

  private causeOf(node: Node): Move['cause'] {
    const cause = this.cause[node];
    if (cause < 0) return cause === ASSUMED ? 'assumed' : this.uses[FIRST_RULE - cause].rule;
    return node & 1 ? truthOf(this.links, cause) : 'excluded';
  }
}

function push(node: Node, top: number): number {
  if (counted[node]) return top;
  counted[node] = 1;
  stack[top] = node;
  return top + 1;
}

function release(count: number): void {
  for (let at = 0; at < count; at++) counted[stack[at]] = 0;
}
