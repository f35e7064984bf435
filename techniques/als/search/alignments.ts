// The search for aligned exclusions. Base cells take one candidate each. A choice is impossible if it repeats a digit in
// cells that see each other, or takes every candidate of an excluder: a cell that sees all the base cells.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet, WORD } from '../../../src/grid/cell-set.ts';
import { countOf, highestDigit, lowestBit, lowestDigit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { sees } from '../../../src/grid/sight.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';

export interface Alignment {
  readonly base: readonly number[];
  readonly excluders: readonly number[];
  /** The cells of each larger almost locked set that sees all the base. A choice may not take two of its digits. */
  readonly sets?: readonly (readonly number[])[];
}

/** With fewer that the base could empty, a subset or a wing does the same. */
const LEAST_EXCLUDERS = 2;

/** Stands for the third cell of a pair: one candidate that is no digit. */
const NO_THIRD = 1 << 15;

/** The excluders that the base in hand could empty. */
const threatened = new Uint16Array(MAX_SIZE * MAX_SIZE);
/** For each base cell, the candidates that are in no possible choice. */
const lost = new Uint16Array(3);

/** Works out `lost` from the first `count` of `threatened`. False if nothing is lost. `c` is -1 for a pair. */
function losesAny(board: Board, a: number, b: number, c: number, count: number): boolean {
  const { layout } = board;
  const inA = board.candidates(a);
  const inB = board.candidates(b);
  const inC = c < 0 ? NO_THIRD : board.candidates(c);
  const clashAB = sees(layout, a, b) ? inB : 0;
  const clashAC = c >= 0 && sees(layout, a, c) ? inC : 0;
  const clashBC = c >= 0 && sees(layout, b, c) ? inC : 0;
  let lostA = inA;
  let lostB = inB;
  let lostC = inC;
  for (let restA = inA; restA; restA &= restA - 1) {
    const x = restA & -restA;
    for (let restB = inB & ~(x & clashAB); restB; restB &= restB - 1) {
      const y = restB & -restB;
      let open = inC & ~(x & clashAC) & ~(y & clashBC);
      for (let at = 0; at < count; at++) {
        const left = board.candidates(threatened[at]) & ~(x | y);
        if (!(left & (left - 1))) open = left ? open & ~left : 0;
      }
      if (!open) continue;
      lostA &= ~x;
      lostB &= ~y;
      lostC &= ~open;
      if (!(lostA | lostB | lostC)) return false;
    }
  }
  lost.set([lostA, lostB, lostC]);
  return true;
}

/** The search of one position for bases of one size. A cell is small if it has few enough candidates to be an excluder. */
class Aligner {
  readonly cells: readonly number[];
  readonly found: Finding<Alignment>[] = [];
  private readonly board: Board;
  private readonly size: 2 | 3;
  private readonly peersOf: readonly (readonly number[])[];
  private readonly open: CellSet;
  private readonly small: CellSet;
  /** The small cells that see the pair in hand, and that it could empty with the help of one more cell at most. */
  private readonly near = new Uint8Array(MAX_SIZE * MAX_SIZE);
  private nearCount = 0;

  constructor(board: Board, size: 2 | 3, peersOf: readonly (readonly number[])[]) {
    this.board = board;
    this.size = size;
    this.peersOf = peersOf;
    this.cells = board.layout.allCells.cells().filter((cell) => countOf(board.candidates(cell)) > 1);
    this.open = CellSet.of(this.cells);
    this.small = CellSet.of(this.cells.filter((cell) => countOf(board.candidates(cell)) <= size));
  }

  /** Tries the bases whose second cell is the one at `later`. */
  tryWith(later: number): void {
    const b = this.cells[later];
    for (const a of this.partnersOf(b).cells()) {
      if (a >= b) break;
      this.gatherNear(a, b);
      if (this.nearCount < LEAST_EXCLUDERS) continue;
      if (this.size === 2) this.judge(a, b, -1);
      else this.tryThirds(a, b);
    }
  }

  /** A cell's partner sees two of its small peers. In a pair it also has those of their digits that the cell lacks. */
  private partnersOf(cell: number): CellSet {
    const { board, small } = this;
    const { peerSetOf } = board.layout;
    let once = CellSet.EMPTY;
    let twice = CellSet.EMPTY;
    for (const peer of peerSetOf[cell].and(small).cells()) {
      const lacking = this.size === 2 ? board.candidates(peer) & ~board.candidates(cell) : 0;
      const holders = lacking
        ? board.cellsWith(lowestDigit(lacking)).and(board.cellsWith(highestDigit(lacking)))
        : this.open;
      const helpers = peerSetOf[peer].and(holders);
      twice = twice.or(once.and(helpers));
      once = once.or(helpers);
    }
    return twice.and(this.open);
  }

  private gatherNear(a: number, b: number): void {
    const { board, near, small } = this;
    const ofA = board.layout.peerSetOf[a];
    const ofB = board.layout.peerSetOf[b];
    const outside = ~(board.candidates(a) | board.candidates(b));
    this.nearCount = 0;
    for (let word = 0; word < 3; word++) {
      let rest =
        word === 0
          ? ofA.lo & ofB.lo & small.lo
          : word === 1
            ? ofA.mid & ofB.mid & small.mid
            : ofA.hi & ofB.hi & small.hi;
      for (; rest; rest &= rest - 1) {
        const cell = word * WORD + lowestBit(rest);
        if (countOf(board.candidates(cell) & outside) <= this.size - 2) near[this.nearCount++] = cell;
      }
    }
  }

  /** A third cell must see two of the near cells, and have whatever digit the pair lacks to empty them. */
  private tryThirds(a: number, b: number): void {
    const { board, near, small } = this;
    const { layout } = board;
    const outside = ~(board.candidates(a) | board.candidates(b));
    let once = CellSet.EMPTY;
    let twice = CellSet.EMPTY;
    for (let at = 0; at < this.nearCount; at++) {
      const lacking = board.candidates(near[at]) & outside;
      const helpers = layout.peerSetOf[near[at]].and(lacking ? board.cellsWith(lowestDigit(lacking)) : small);
      twice = twice.or(once.and(helpers));
      once = once.or(helpers);
    }
    const thirds = twice.and(small).without(a).without(b);
    if (thirds.meets(layout.peerSetOf[a])) this.judgeEach(a, b, this.peersOf[a], thirds);
    const rest = thirds.minus(layout.peerSetOf[a]);
    if (rest.meets(layout.peerSetOf[b])) this.judgeEach(a, b, this.peersOf[b], rest);
  }

  private judgeEach(a: number, b: number, order: readonly number[], thirds: CellSet): void {
    for (let at = 0; at < order.length; at++) if (thirds.has(order[at])) this.judge(a, b, order[at]);
  }

  private judge(a: number, b: number, c: number): void {
    const { board, near } = this;
    const digits = board.candidates(a) | board.candidates(b) | (c < 0 ? 0 : board.candidates(c));
    let count = 0;
    for (let at = 0; at < this.nearCount; at++) {
      if (!(board.candidates(near[at]) & ~digits) && (c < 0 || sees(board.layout, c, near[at])))
        threatened[count++] = near[at];
    }
    if (losesAny(board, a, b, c, count)) this.record(c < 0 ? [a, b] : [a, b, c], count);
  }

  private record(base: readonly number[], count: number): void {
    const eliminations = base.flatMap((cell, at) => this.board.candidatesIn([cell], lost[at]));
    this.found.push({
      placements: NONE,
      eliminations,
      pattern: { base, excluders: [...threatened.subarray(0, count)] },
    });
  }
}

/** The exclusions on two or three base cells. A third is a small cell among the first two's peers, in the order given. */
export function* findAlignments(
  board: Board,
  size: 2 | 3,
  peersOf: readonly (readonly number[])[],
): Generator<Finding<Alignment>> {
  const aligner = new Aligner(board, size, peersOf);
  for (let later = 1; later < aligner.cells.length; later++) {
    aligner.tryWith(later);
    if (aligner.found.length > 0) yield* aligner.found.splice(0);
  }
}
