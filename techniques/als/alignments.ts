// The search for aligned exclusions. Base cells take one candidate each. A choice is impossible if it repeats a digit in
// cells that see each other, or takes every candidate of an excluder: a cell that sees all the base cells.
import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { countOf, type Digits, isSingle } from '../../src/grid/digits.ts';
import { sees } from '../../src/grid/sight.ts';
import { type Finding, NONE } from '../../src/step/technique.ts';

export interface Alignment {
  readonly base: readonly number[];
  readonly excluders: readonly number[];
}

/** With fewer, a simpler technique does the same. */
const LEAST_EXCLUDERS = 2;

/** Stands for the third cell of a pair: one candidate that is no digit. */
const NO_THIRD = 1 << 15;

/** The candidates of the base cells that are in no possible choice. */
function judge(board: Board, base: readonly number[], within: CellSet): Finding<Alignment> | undefined {
  const { layout } = board;
  const [a, b, c] = base;
  const excluders = within.cells();
  const isPair = base.length === 2;
  const inA = board.candidates(a);
  const inB = board.candidates(b);
  const inC = isPair ? NO_THIRD : board.candidates(c);
  const clashAB = sees(layout, a, b) ? inB : 0;
  const clashAC = !isPair && sees(layout, a, c) ? inC : 0;
  const clashBC = !isPair && sees(layout, b, c) ? inC : 0;
  let lostA = inA;
  let lostB = inB;
  let lostC = inC;
  for (let restA = inA; restA; restA &= restA - 1) {
    const x = restA & -restA;
    for (let restB = inB & ~(x & clashAB); restB; restB &= restB - 1) {
      const y = restB & -restB;
      let open = inC & ~(x & clashAC) & ~(y & clashBC);
      for (let at = 0; at < excluders.length && open; at++) {
        const left = board.candidates(excluders[at]) & ~(x | y);
        if (!left) open = 0;
        else if (isSingle(left)) open &= ~left;
      }
      if (!open) continue;
      lostA &= ~x;
      lostB &= ~y;
      lostC &= ~open;
      if (!(lostA | lostB | lostC)) return undefined;
    }
  }
  const lost: Digits[] = [lostA, lostB, lostC];
  const eliminations = base.flatMap((cell, at) => board.candidatesIn([cell], lost[at]));
  return { placements: NONE, eliminations, pattern: { base, excluders } };
}

/** The exclusions on two or three base cells. A third is a small cell among the first two's peers, in the order given. */
export function* findAlignments(
  board: Board,
  size: 2 | 3,
  peersOf: readonly (readonly number[])[],
): Generator<Finding<Alignment>> {
  const { peerSetOf, allCells } = board.layout;
  const cells = allCells.cells().filter((cell) => countOf(board.candidates(cell)) > 1);
  const small = CellSet.of(cells.filter((cell) => countOf(board.candidates(cell)) <= size));
  const smallPeers = peerSetOf.map((peers) => peers.and(small));
  const thirds = size === 3 ? peersOf.map((peers) => peers.filter((peer) => small.has(peer))) : [];
  for (let later = 1; later < cells.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const a = cells[earlier];
      const b = cells[later];
      const shared = smallPeers[a].and(smallPeers[b]);
      if (shared.size < LEAST_EXCLUDERS) continue;
      if (size === 2) {
        const finding = judge(board, [a, b], shared);
        if (finding) yield finding;
        continue;
      }
      for (let at = 0; at < thirds[a].length + thirds[b].length; at++) {
        const c = at < thirds[a].length ? thirds[a][at] : thirds[b][at - thirds[a].length];
        if (c === a || c === b || (at >= thirds[a].length && shared.has(c))) continue;
        const excluders = shared.and(smallPeers[c]);
        const finding = excluders.size >= LEAST_EXCLUDERS && judge(board, [a, b, c], excluders);
        if (finding) yield finding;
      }
    }
  }
}
