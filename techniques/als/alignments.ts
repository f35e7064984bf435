// The search for aligned exclusions. Base cells take one candidate each. A choice is impossible if it repeats a digit in
// cells that see each other, or takes every candidate of an excluder: a cell that sees all the base cells.
import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { countOf, MAX_SIZE } from '../../src/grid/digits.ts';
import { sees } from '../../src/grid/sight.ts';
import { type Finding, NONE } from '../../src/step/technique.ts';

export interface Alignment {
  readonly base: readonly number[];
  readonly excluders: readonly number[];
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

/** Judges one base. `near` holds the small cells that see the first two and that they could help to empty. */
function judge(
  board: Board,
  a: number,
  b: number,
  c: number,
  near: readonly number[],
  found: Finding<Alignment>[],
): void {
  const digits = board.candidates(a) | board.candidates(b) | (c < 0 ? 0 : board.candidates(c));
  let count = 0;
  for (let at = 0; at < near.length; at++) {
    if (!(board.candidates(near[at]) & ~digits) && (c < 0 || sees(board.layout, c, near[at])))
      threatened[count++] = near[at];
  }
  if (count < LEAST_EXCLUDERS || !losesAny(board, a, b, c, count)) return;
  const base = c < 0 ? [a, b] : [a, b, c];
  const eliminations = base.flatMap((cell, at) => board.candidatesIn([cell], lost[at]));
  found.push({ placements: NONE, eliminations, pattern: { base, excluders: [...threatened.subarray(0, count)] } });
}

/** The cells with more than one candidate, and what each sees of those with few enough to be an excluder. */
interface Survey {
  readonly size: 2 | 3;
  readonly cells: readonly number[];
  readonly smallPeers: readonly (readonly number[])[];
  readonly smallSets: readonly CellSet[];
}

/** The exclusions whose second base cell is the one at `later` in the survey. */
function alignedWith(
  board: Board,
  { size, cells, smallPeers, smallSets }: Survey,
  later: number,
): Finding<Alignment>[] {
  const found: Finding<Alignment>[] = [];
  const b = cells[later];
  for (let earlier = 0; earlier < later; earlier++) {
    const a = cells[earlier];
    const shared = smallSets[earlier].and(smallSets[later]);
    if (shared.size < LEAST_EXCLUDERS) continue;
    const outside = ~(board.candidates(a) | board.candidates(b));
    const near: number[] = [];
    for (const cell of shared.cells()) if (countOf(board.candidates(cell) & outside) <= size - 2) near.push(cell);
    if (near.length < LEAST_EXCLUDERS) continue;
    if (size === 2) {
      judge(board, a, b, -1, near, found);
      continue;
    }
    for (const c of smallPeers[earlier]) if (c !== b) judge(board, a, b, c, near, found);
    for (const c of smallPeers[later]) if (c !== a && !shared.has(c)) judge(board, a, b, c, near, found);
  }
  return found;
}

/** The exclusions on two or three base cells. A third is a small cell among the first two's peers, in the order given. */
export function* findAlignments(
  board: Board,
  size: 2 | 3,
  peersOf: readonly (readonly number[])[],
): Generator<Finding<Alignment>> {
  const { allCells, peerSetOf } = board.layout;
  const cells = allCells.cells().filter((cell) => countOf(board.candidates(cell)) > 1);
  const small = CellSet.of(cells.filter((cell) => countOf(board.candidates(cell)) <= size));
  const smallPeers = size === 3 ? cells.map((cell) => peersOf[cell].filter((peer) => small.has(peer))) : [];
  const survey = { size, cells, smallPeers, smallSets: cells.map((cell) => peerSetOf[cell].and(small)) };
  for (let later = 1; later < cells.length; later++) {
    const found = alignedWith(board, survey, later);
    if (found.length > 0) yield* found;
  }
}
