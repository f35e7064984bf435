// The graph that every chain is searched in. A node says "this digit is in one of these cells". A strong link joins
// nodes of which at most one is false, and a weak link two nodes of which at most one is true.
import type { Board } from '../../src/grid/board.ts';
import { CANDIDATE_COUNT, type Candidate, candidate } from '../../src/grid/candidate.ts';
import { type CellSet, WORD } from '../../src/grid/cell-set.ts';
import { digitBit, lowestBit, lowestDigit, MAX_SIZE } from '../../src/grid/digits.ts';
import { perBoard } from '../../src/grid/memo.ts';
import type { SumClash } from '../killer/cage-links.ts';
import type { Source } from './chain.ts';
import { type Cluster, MOST_CLUSTERS } from './clusters.ts';

export interface ChainNode {
  readonly digit: number;
  readonly cluster: Cluster;
}

/** The candidates of a board, numbered without gaps so that a set of them fits in a few 32-bit words. */
export interface Lanes {
  readonly words: number;
  readonly candidates: readonly Candidate[];
  readonly laneOf: readonly number[];
}

export interface LinkGraph {
  readonly board: Board;
  readonly lanes: Lanes;
  readonly nodes: readonly ChainNode[];
  /** Why each strong link holds. */
  readonly sources: readonly Source[];
  /** The nodes of strong link `i` are `members[memberStart[i]]` up to `members[memberStart[i + 1]]`. */
  readonly members: readonly number[];
  readonly memberStart: readonly number[];
  /** The nodes that each node is weakly linked to, laid out in the same way. */
  readonly rivals: readonly number[];
  readonly rivalStart: readonly number[];
  /** The candidates that each node rules out, as lanes, at `word * nodes.length + node`. */
  readonly victims: Int32Array;
  readonly clashes: readonly SumClash[];
  /** Storage for `linksOf`. */
  linksByNode: number[][] | undefined;
}

const NO_LANES: number[] = new Array(CANDIDATE_COUNT).fill(0);

// Numbered digit by digit: a chain's victims are mostly of one digit, and so lie in one word.
const lanesOf = perBoard((board): Lanes => {
  const candidates: Candidate[] = [];
  const laneOf = NO_LANES.slice();
  for (let digit = 1; digit <= board.layout.size; digit++) {
    for (const cell of board.cellsWith(digit).cells()) {
      laneOf[candidate(cell, digit)] = candidates.push(candidate(cell, digit)) - 1;
    }
  }
  return { words: (candidates.length + 31) >> 5, candidates, laneOf };
});

// Scratch tables. A graph is built in one go, so no two builders use them at once.
const nodeSlots = new Uint16Array(MOST_CLUSTERS * MAX_SIZE);
const lastStartingAt = new Int16Array(CANDIDATE_COUNT);

/** Collects strong links, and then works out the weak links between their nodes. */
export class GraphBuilder {
  readonly board: Board;
  private readonly cellsWith: CellSet[] = [];
  private readonly nodes: ChainNode[] = [];
  private readonly sources: Source[] = [];
  private readonly members: number[] = [];
  private readonly memberStart: number[] = [0];
  /** For each node, the one before it with the same digit and first cell, or -1. */
  private readonly earlier: number[] = [];

  constructor(board: Board) {
    this.board = board;
    for (let digit = 1; digit <= board.layout.size; digit++) this.cellsWith.push(board.cellsWith(digit));
    lastStartingAt.fill(-1);
  }

  /** Adds a node to the strong link being made. A group that rules nothing out leads nowhere, and is left out. */
  join(digit: number, cluster: Cluster): this {
    if (cluster.cells.length === 1 || cluster.peers.meets(this.cellsWith[digit - 1])) {
      this.members.push(this.nodeFor(digit, cluster));
    }
    return this;
  }

  /** Ends the strong link being made. */
  link(source: Source): void {
    const start = this.memberStart[this.sources.length];
    if (this.members.length - start === 1) this.members.pop();
    if (this.members.length === start) return;
    this.sources.push(source);
    this.memberStart.push(this.members.length);
  }

  /** Nodes of one digit that see each other are always weakly linked; `inCells` also links the digits of a cell. */
  build(inCells: boolean, clashes: readonly SumClash[] = []): LinkGraph {
    const { board, nodes, sources, members, memberStart } = this;
    const lanes = lanesOf(board);
    const victims = new Int32Array(lanes.words * nodes.length);
    const rivals: number[] = [];
    const rivalStart = [0];
    const graph = {
      board,
      lanes,
      nodes,
      sources,
      members,
      memberStart,
      rivals,
      rivalStart,
      victims,
      clashes,
      linksByNode: undefined,
    };
    const clashing = clashes.length > 0 ? byCandidate(clashes) : undefined;
    for (let node = 0; node < nodes.length; node++) {
      const { digit, cluster } = nodes[node];
      const holders = this.cellsWith[digit - 1];
      this.excludeSeen(graph, node, 0, cluster.peers.lo & holders.lo);
      this.excludeSeen(graph, node, WORD, cluster.peers.mid & holders.mid);
      this.excludeSeen(graph, node, 2 * WORD, cluster.peers.hi & holders.hi);
      if (inCells && cluster.cells.length === 1) {
        const cell = cluster.cells[0];
        for (let rest = board.candidates(cell) & ~digitBit(digit); rest; rest &= rest - 1) {
          this.exclude(graph, node, candidate(cell, lowestDigit(rest)), undefined);
        }
        const others = clashing?.get(candidate(cell, digit));
        if (others) for (const other of others) this.exclude(graph, node, other, undefined);
      }
      rivalStart.push(rivals.length);
    }
    return graph;
  }

  private nodeFor(digit: number, cluster: Cluster): number {
    const slot = cluster.id * MAX_SIZE + digit - 1;
    const known = nodeSlots[slot];
    // The table is never cleared: an entry counts only if its node is the one asked for.
    if (known < this.nodes.length && this.nodes[known].cluster === cluster && this.nodes[known].digit === digit) {
      return known;
    }
    const node = this.nodes.push({ digit, cluster }) - 1;
    const first = candidate(cluster.cells[0], digit);
    this.earlier.push(lastStartingAt[first]);
    lastStartingAt[first] = node;
    nodeSlots[slot] = node;
    return node;
  }

  private excludeSeen(graph: Unfinished, node: number, firstCell: number, cells: number): void {
    const { digit, cluster } = this.nodes[node];
    for (let rest = cells; rest; rest &= rest - 1) {
      this.exclude(graph, node, candidate(firstCell + lowestBit(rest), digit), cluster.peers);
    }
  }

  /** Notes that a node rules out a candidate, and with it the groups that start there and lie within `sight`. */
  private exclude(graph: Unfinished, node: number, item: Candidate, sight: CellSet | undefined): void {
    const lane = graph.lanes.laneOf[item];
    graph.victims[(lane >> 5) * this.nodes.length + node] |= 1 << lane;
    for (let other = lastStartingAt[item]; other >= 0; other = this.earlier[other]) {
      const { cells, set } = this.nodes[other].cluster;
      if (cells.length === 1 || (sight && set.isWithin(sight))) graph.rivals.push(other);
    }
  }
}

type Unfinished = LinkGraph & { readonly rivals: number[] };

function byCandidate(clashes: readonly SumClash[]): Map<Candidate, Set<Candidate>> {
  const others = new Map<Candidate, Set<Candidate>>();
  for (const { a, b } of clashes) {
    others.set(a, (others.get(a) ?? new Set<Candidate>()).add(b));
    others.set(b, (others.get(b) ?? new Set<Candidate>()).add(a));
  }
  return others;
}

export function candidatesOf({ digit, cluster }: ChainNode): Candidate[] {
  return cluster.cells.map((cell) => candidate(cell, digit));
}

/** The candidates that both nodes rule out. */
export function commonVictims({ nodes, lanes, victims }: LinkGraph, a: number, b: number): Candidate[] {
  const found: Candidate[] = [];
  for (let word = 0, base = 0; word < lanes.words; word++, base += nodes.length) {
    for (let rest = victims[base + a] & victims[base + b]; rest; rest &= rest - 1) {
      found.push(lanes.candidates[(word << 5) + lowestBit(rest)]);
    }
  }
  return found;
}

export function areRivals({ rivals, rivalStart }: LinkGraph, a: number, b: number): boolean {
  for (let at = rivalStart[a]; at < rivalStart[a + 1]; at++) if (rivals[at] === b) return true;
  return false;
}

export function rulesOut({ nodes, lanes, victims }: LinkGraph, node: number, item: Candidate): boolean {
  const lane = lanes.laneOf[item];
  return (victims[(lane >> 5) * nodes.length + node] & (1 << lane)) !== 0;
}

export function membersOf({ members, memberStart }: LinkGraph, link: number): number[] {
  return members.slice(memberStart[link], memberStart[link + 1]);
}

/** The strong links that each node belongs to. Only tracing needs them, so they are listed on first use. */
export function linksOf(graph: LinkGraph): readonly (readonly number[])[] {
  if (graph.linksByNode) return graph.linksByNode;
  const { nodes, members, memberStart, sources } = graph;
  const links = nodes.map((): number[] => []);
  for (let link = 0; link < sources.length; link++) {
    for (let at = memberStart[link]; at < memberStart[link + 1]; at++) links[members[at]].push(link);
  }
  graph.linksByNode = links;
  return links;
}
