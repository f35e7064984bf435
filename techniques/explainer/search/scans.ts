// The catalogue's searches for small patterns, run in Sudoku Explainer's order and within its limits.
import type { Board } from '../../../src/grid/board.ts';
import { countOf, digitSet, digitsOf, isSingle } from '../../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import type { Finding } from '../../../src/step/technique.ts';
import { basicFishOn, type Fish } from '../../fish/search/basic.ts';
import {
  type Crossings,
  crossings,
  findIntersections,
  type Intersection,
} from '../../intersections/search/intersection.ts';
import { findHiddenSingles } from '../../singles/hidden-single.ts';
import { type HiddenSubset, hiddenSubsetsIn } from '../../subsets/search/hidden.ts';
import { type NakedSubset, nakedFinding, nakedSubsetsIn } from '../../subsets/search/naked.ts';
import { type Wing, wingsAt } from '../../wings/search/wing.ts';
import { scannedHouses, scannedPeersOf } from './order.ts';

/** Lists a board's intersections in two sweeps, with columns and then rows, each by base, crossing house and digit. */
function sweeps(crossingsOf: (layout: Layout) => Crossings[]): (board: Board) => readonly Finding<Intersection>[] {
  const all = perLayout(crossingsOf);
  const byRows = ({ base, cover }: Intersection): number => Number(base.kind === 'row' || cover.kind === 'row');
  return perBoard((board) =>
    [...findIntersections(board, all(board.layout))].sort(
      ({ pattern: a }, { pattern: b }) =>
        byRows(a) - byRows(b) || a.base.index - b.base.index || a.cover.index - b.cover.index,
    ),
  );
}

export const scanPointing = sweeps(({ boxes, columns, rows }) => crossings(boxes, [...columns, ...rows]));
export const scanClaiming = sweeps(({ boxes, columns, rows }) => crossings([...columns, ...rows], boxes));

export function scanFullHouses(board: Board): Iterable<Finding<House>> {
  const houses = scannedHouses(board.layout).filter((house) => isSingle(board.openPlaces(house)));
  return houses.length > 0 ? findHiddenSingles(board, houses) : [];
}

export function* scanNakedSubsets(board: Board, size: number): Generator<Finding<NakedSubset>> {
  for (const house of scannedHouses(board.layout)) {
    if (countOf(board.openPlaces(house)) < 2 * size) continue;
    for (const subset of nakedSubsetsIn(board, house, size)) {
      const finding = nakedFinding(board, subset);
      if (finding.eliminations.length > 0) yield finding;
    }
  }
}

/** In the houses with more open cells than `beyond`. */
export function* scanHiddenSubsets(
  board: Board,
  size: number,
  beyond: number = 2 * size,
): Generator<Finding<HiddenSubset>> {
  for (const house of scannedHouses(board.layout)) {
    if (countOf(board.openPlaces(house)) <= beyond) continue;
    const findings = hiddenSubsetsIn(board, house, size);
    if (findings.length > 0) yield* findings;
  }
}

export function* scanFish(board: Board, size: number): Generator<Finding<Fish>> {
  const { allDigits, rows } = board.layout;
  const digits = digitsOf(allDigits).filter(
    (digit) => rows.filter((row) => board.places(row, digit)).length >= 2 * size,
  );
  const lines = ({ pattern }: Finding<Fish>): number => digitSet(pattern.base.map(({ number }) => number));
  for (const kind of ['column', 'row'] as const) {
    yield* digits.flatMap((digit) => basicFishOn(board, digit, size, kind)).sort((a, b) => lines(a) - lines(b));
  }
}

export function* scanWings(board: Board, pivotSize: 2 | 3): Generator<Finding<Wing>> {
  for (const pivot of board.cellsOfCount(pivotSize)) {
    const peers = scannedPeersOf(board.layout)[pivot];
    const turn = ({ pattern }: Finding<Wing>): number => {
      const turns = pattern.pincers.map((cell) => peers.indexOf(cell));
      return Math.min(...turns) * peers.length + Math.max(...turns);
    };
    yield* wingsAt(board, pivot).sort((a, b) => turn(a) - turn(b));
  }
}
