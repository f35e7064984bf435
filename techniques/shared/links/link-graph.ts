// The graph that every chain is searched in. A node says "this digit is in one of these cells", or "this cell has one of
// these digits". A strong link joins nodes of which at most one is false, and a weak link two of which at most one is true.
import type { Board } from '../../../src/grid/board.ts';
import { CANDIDATE_COUNT, type Candidate, candidate } from '../../../src/grid/candidate.ts';
import { type CellSet, WORD } from '../../../src/grid/cell-set.ts';
import {
  type Digits,
  digitBit,
  digitsOf,
  isSingle,
  lowestBit,
  lowestDigit,
  MAX_SIZE,
} from '../../../src/grid/digits.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { wordTable } from '../../../src/grid/slab.ts';
import type { CellTruth, HouseTruth } from '../../../src/step/proof/truth.ts';
import { NONE } from '../../../src/step/technique.ts';
import type { PatternFact } from '../facts/fact.ts';
import type { FactClash } from '../facts/restrictions.ts';
import type { AlmostHiddenSet, AlmostLockedSet } from '../sets/almost-sets.ts';
import { MOST_SEGMENTS, type Segment } from './segments.ts';

interface ChainNode {
  /** 0 in a mixed node: one that has several digits, and so only one cell. */
  readonly digit: number;
  readonly digits: Digits;
  readonly segment: Segment;
}

/** The candidates of a board, numbered without gaps so that a set of them fits in a few 32-bit words. */
interface Numbering {
  readonly words: number;
  readonly candidates: readonly Candidate[];
  readonly numberOf: readonly number[];
}

/** Why a strong link holds. */
export type LinkSource = CellTruth | HouseTruth | AlmostLockedSet | AlmostHiddenSet | PatternFact;

export interface LinkGraph {
  readonly board: Board;
  readonly numbering: Numbering;
  readonly nodes: readonly ChainNode[];
  /** Why each strong link holds. */
  readonly sources: readonly LinkSource[];
  /** The nodes of strong link `i` are `members[memberStart[i]]` up to `members[memberStart[i + 1]]`. */
  readonly members: readonly number[];
  readonly memberStart: readonly number[];
  /** A membership is a place in `members`. These list each node's memberships, ending in -1, and give each membership's link. */
  readonly firstMembership: readonly number[];
  readonly nextMembership: readonly number[];
  readonly linkAt: readonly number[];
  /** The nodes that each node is weakly linked to, laid out like `members`. */
  readonly weakLinks: readonly number[];
  readonly weakStart: readonly number[];
  /** The candidates that each node rules out, as bits by their numbers, at `word * nodes.length + node`. */
  readonly victims: Int32Array;
  /** The weak links that hold because of a fact, by one candidate and then the other. */
  readonly clashes: Clashes | undefined;
}

export type Clashes = ReadonlyMap<Candidate, ReadonlyMap<Candidate, FactClash>>;

const UNNUMBERED: number[] = new Array(CANDIDATE_COUNT).fill(0);

// Numbered digit by digit: a chain's victims are mostly of one digit, and so lie in one word.
const numberingOf = perBoard((board): Numbering => {
  const candidates: Candidate[] = [];
  const numberOf = UNNUMBERED.slice();
  for (let digit = 1; digit <= board.layout.size; digit++) {
    for (const cell of board.cellsWith(digit).cells()) {
      numberOf[candidate(cell, digit)] = candidates.push(candidate(cell, digit)) - 1;
    }
  }
  return { words: (candidates.length + 31) >> 5, candidates, numberOf };
});

/** Ample: a house or cage gives a few hundred at the very most. */
const MOST_NODES = 1 << 15;

// Scratch tables. A graph is built in one go, so no two builders use them at once.
const nodeSlots = new Uint16Array(MOST_SEGMENTS * MAX_SIZE);
/** The last node with each digit and first cell; `earlier` leads on to the others. -1 ends the list. */
const lastStartingAt = new Int32Array(CANDIDATE_COUNT);
const earlier = new Int16Array(MOST_NODES);
/** The three words of each node's cells, side by side. */
const cellWords = new Int32Array(3 * MOST_NODES);
const keys = new Int32Array(MOST_NODES);

/** Collects strong links, and then works out the weak links between their nodes. */
export class GraphBuilder {
  readonly board: Board;
  private readonly cellsWith: CellSet[] = [];
  private readonly nodes: ChainNode[] = [];
  /** The mixed nodes of each cell that has any. */
  private readonly mixed: (number[] | undefined)[] = [];
  private readonly sources: LinkSource[] = [];
  private readonly members: number[] = [];
  private readonly memberStart: number[] = [0];

  constructor(board: Board) {
    this.board = board;
    for (let digit = 1; digit <= board.layout.size; digit++) this.cellsWith.push(board.cellsWith(digit));
    lastStartingAt.fill(-1);
  }

  get linkCount(): number {
    return this.sources.length;
  }

  /** Adds a node to the strong link being made. A group that rules nothing out leads nowhere, and is left out. */
  join(digit: number, segment: Segment): this {
    const key = segment.id * MAX_SIZE + digit - 1;
    const known = nodeSlots[key];
    // The table is never cleared: an entry counts only if its node is the one asked for.
    if (known < this.nodes.length && keys[known] === key) this.members.push(known);
    else if (segment.size === 1 || segment.peers.meets(this.cellsWith[digit - 1])) this.add(key, digit, segment);
    return this;
  }

  /** As `join`, for a node that may be mixed. */
  joinDigits(digits: Digits, segment: Segment): this {
    if (isSingle(digits)) return this.join(lowestDigit(digits), segment);
    const own = this.mixed[segment.cells[0]] ?? [];
    let node = own.find((other) => this.nodes[other].digits === digits);
    if (node === undefined) {
      node = this.nodes.push({ digit: 0, digits, segment }) - 1;
      keys[node] = -1;
      this.mixed[segment.cells[0]] = [...own, node];
    }
    this.members.push(node);
    return this;
  }

  /** Ends the strong link being made. */
  link(source: LinkSource): void {
    const start = this.memberStart[this.sources.length];
    if (this.members.length - start === 1) this.members.pop();
    if (this.members.length === start) return;
    this.sources.push(source);
    this.memberStart.push(this.members.length);
  }

  /** Nodes of one digit that see each other are always weakly linked; `inCells` also links the digits of a cell. */
  build(inCells: boolean, clashes?: Clashes): LinkGraph {
    const { board, nodes, sources, members, memberStart } = this;
    const numbering = numberingOf(board);
    const victims = wordTable(numbering.words * nodes.length);
    const weakLinks: number[] = [];
    const weakStart = [0];
    const { firstMembership, nextMembership, linkAt } = membershipsOf(nodes.length, members, memberStart);
    const graph = {
      board,
      numbering,
      nodes,
      sources,
      members,
      memberStart,
      firstMembership,
      nextMembership,
      linkAt,
      weakLinks,
      weakStart,
      victims,
      clashes,
    };
    for (let node = 0; node < nodes.length; node++) {
      const { digit, digits, segment } = nodes[node];
      if (digit) excludeSeen(graph, node, digit, segment.peers, this.cellsWith[digit - 1]);
      if (inCells && segment.size === 1) {
        const cell = segment.cells[0];
        for (let rest = board.candidates(cell) & ~digits; rest; rest &= rest - 1) {
          excludeOne(graph, node, candidate(cell, lowestDigit(rest)));
        }
        for (const other of this.mixed[cell] ?? NONE) if (!(nodes[other].digits & digits)) weakLinks.push(other);
        const others = digit && clashes?.get(candidate(cell, digit));
        if (others) for (const other of others.keys()) excludeOne(graph, node, other);
      }
      weakStart.push(weakLinks.length);
    }
    return graph;
  }

  private add(key: number, digit: number, segment: Segment): void {
    const node = this.nodes.push({ digit, digits: digitBit(digit), segment }) - 1;
    const { set } = segment;
    const first = candidate(set.first, digit);
    earlier[node] = lastStartingAt[first];
    lastStartingAt[first] = node;
    cellWords[3 * node] = set.lo;
    cellWords[3 * node + 1] = set.mid;
    cellWords[3 * node + 2] = set.hi;
    keys[node] = key;
    nodeSlots[key] = node;
    this.members.push(node);
  }
}

type Unfinished = LinkGraph & { readonly weakLinks: number[] };

function membershipsOf(
  count: number,
  members: readonly number[],
  memberStart: readonly number[],
): Pick<LinkGraph, 'firstMembership' | 'nextMembership' | 'linkAt'> {
  const firstMembership = new Array<number>(count).fill(-1);
  const nextMembership = members.slice();
  const linkAt = members.slice();
  // Backwards, so that each node's list runs in the order in which its links were made.
  for (let membership = members.length - 1, link = memberStart.length - 2; membership >= 0; membership--) {
    if (membership < memberStart[link]) link--;
    linkAt[membership] = link;
    nextMembership[membership] = firstMembership[members[membership]];
    firstMembership[members[membership]] = membership;
  }
  return { firstMembership, nextMembership, linkAt };
}

/** Notes the candidates of its digit that a node sees, and the nodes that lie wholly among them. */
function excludeSeen(graph: Unfinished, node: number, digit: number, { lo, mid, hi }: CellSet, holders: CellSet): void {
  const { victims, weakLinks } = graph;
  const { numberOf } = graph.numbering;
  const count = graph.nodes.length;
  for (let word = 0; word < 3; word++) {
    const seen = word === 0 ? lo & holders.lo : word === 1 ? mid & holders.mid : hi & holders.hi;
    for (let rest = seen; rest; rest &= rest - 1) {
      const item = candidate(word * WORD + lowestBit(rest), digit);
      victims[(numberOf[item] >> 5) * count + node] |= 1 << numberOf[item];
      for (let other = lastStartingAt[item]; other >= 0; other = earlier[other]) {
        const at = 3 * other;
        if (!((cellWords[at] & ~lo) | (cellWords[at + 1] & ~mid) | (cellWords[at + 2] & ~hi))) weakLinks.push(other);
      }
    }
  }
}

function excludeOne({ numbering, victims, nodes, weakLinks }: Unfinished, node: number, item: Candidate): void {
  const number = numbering.numberOf[item];
  victims[(number >> 5) * nodes.length + node] |= 1 << number;
  // A single cell's segment is numbered like the cell, so the candidate is its node's key.
  const other = nodeSlots[item];
  if (other < nodes.length && keys[other] === item) weakLinks.push(other);
}

export function candidatesOf({ digit, digits, segment }: ChainNode): Candidate[] {
  if (!digit) return digitsOf(digits).map((own) => candidate(segment.cells[0], own));
  return segment.cells.map((cell) => candidate(cell, digit));
}

/** The candidates that both nodes rule out. */
export function commonVictims({ nodes, numbering, victims }: LinkGraph, a: number, b: number): Candidate[] {
  const found: Candidate[] = [];
  for (let word = 0, base = 0; word < numbering.words; word++, base += nodes.length) {
    for (let rest = victims[base + a] & victims[base + b]; rest; rest &= rest - 1) {
      found.push(numbering.candidates[(word << 5) + lowestBit(rest)]);
    }
  }
  return found;
}

export function weaklyLinked({ weakLinks, weakStart }: LinkGraph, a: number, b: number): boolean {
  for (let at = weakStart[a]; at < weakStart[a + 1]; at++) if (weakLinks[at] === b) return true;
  return false;
}

export function rulesOut({ nodes, numbering, victims }: LinkGraph, node: number, item: Candidate): boolean {
  const number = numbering.numberOf[item];
  return (victims[(number >> 5) * nodes.length + node] & (1 << number)) !== 0;
}

export function membersOf({ members, memberStart }: LinkGraph, link: number): number[] {
  return members.slice(memberStart[link], memberStart[link + 1]);
}

/** The strong links that a node belongs to. */
export function linksOf({ firstMembership, nextMembership, linkAt }: LinkGraph, node: number): number[] {
  const links: number[] = [];
  for (let membership = firstMembership[node]; membership >= 0; membership = nextMembership[membership])
    links.push(linkAt[membership]);
  return links;
}

/** Whether a node is one candidate. */
export function isCandidate({ digit, segment }: ChainNode): boolean {
  return digit !== 0 && segment.size === 1;
}
