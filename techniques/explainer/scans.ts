// The catalogue's searches for small patterns, run in Sudoku Explainer's order and within its limits.
import type { Board } from '../../src/grid/board.ts';
import { countOf, digitSet, digitsOf, isSingle } from '../../src/grid/digits.ts';
import { type House, perLayout } from '../../src/grid/layout.ts';
import type { Finding } from '../../src/step/technique.ts';
import { basicFishOn, type Fish } from '../fish/basic.ts';
import { type Crossings, crossings, findIntersections, type Intersection } from '../intersections/intersection.ts';
import { findHiddenSingles } from '../singles/hidden-single.ts';
import { type HiddenSubset, hiddenSubsetsIn } from '../subsets/hidden.ts';
import { type NakedSubset, nakedFinding, nakedSubsetsIn } from '../subsets/naked.ts';
import { type Wing, wingsAt } from '../wings/wing.ts';
import { scannedHouses, scannedPeersOf } from './order.ts';

/** One crossing at a time, so that the crossing house counts before the digit. */
function sweep(bases: readonly House[], covers: readonly House[]): Crossings[] {
  return crossings(bases, covers).flatMap(({ base, covers: all }) => all.map((cover) => ({ base, covers: [cover] })));
}

const boxesOntoLines = perLayout(({ boxes, columns, rows }) => [...sweep(boxes, columns), ...sweep(boxes, rows)]);
const linesOntoBoxes = perLayout(({ boxes, columns, rows }) => [...sweep(columns, boxes), ...sweep(rows, boxes)]);

export function scanFullHouses(board: Board): Iterable<Finding<House>> {
  return findHiddenSingles(
    board,
    scannedHouses(board.layout).filter((house) => isSingle(board.openPlaces(house))),
  );
}

export function scanPointing(board: Board): Iterable<Finding<Intersection>> {
  return findIntersections(board, boxesOntoLines(board.layout));
}

export function scanClaiming(board: Board): Iterable<Finding<Intersection>> {
  return findIntersections(board, linesOntoBoxes(board.layout));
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
export function* scanHiddenSubsets(board: Board, size: number, beyond = 2 * size): Generator<Finding<HiddenSubset>> {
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
