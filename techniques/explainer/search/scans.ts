// The catalogue's searches for small patterns, run in Sudoku Explainer's order and within its limits.
import type { Board } from '../../../src/grid/board.ts';
import { candidate } from '../../../src/grid/candidate.ts';
import { countOf, digitSet, isSingle, lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { perBoard, perDigit } from '../../../src/grid/memo.ts';
import { type Finding, NO_FINDINGS, NONE } from '../../../src/step/technique.ts';
import { basicFishOn } from '../../fish/search/basic.ts';
import type { Fish } from '../../fish/search/finned.ts';
import {
  type Crossings,
  crossings,
  findIntersections,
  type Intersection,
} from '../../intersections/search/intersection.ts';
import { type HiddenSubset, hiddenSubsetsIn } from '../../subsets/search/hidden.ts';
import { housesWithSubsets } from '../../subsets/search/houses-with-subsets.ts';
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

/** The hidden singles of those houses that are in a mask of indexes. */
function* scanSingles(board: Board, among: number, inBox: number, inLine: number): Generator<Finding<House>> {
  const houses = scannedHouses(board.layout);
  for (let at = 0; at < houses.length; at++) {
    const house = houses[at];
    if (!(among & (1 << house.index))) continue;
    for (let digit = 1; digit <= board.layout.size; digit++) {
      const places = board.places(house, digit);
      if (!isSingle(places)) continue;
      const placements = [candidate(house.cells[lowestBit(places)], digit)];
      yield { placements, eliminations: NONE, pattern: house, rating: house.kind === 'box' ? inBox : inLine };
    }
  }
}

export function scanFullHouses(board: Board): Iterable<Finding<House>> {
  return board.almostFullHouses ? scanSingles(board, board.almostFullHouses, 10, 10) : NO_FINDINGS;
}

export function scanHiddenSingles(board: Board): Iterable<Finding<House>> {
  const houses = board.housesWithHiddenSingle;
  return houses ? scanSingles(board, houses, 12, 15) : NO_FINDINGS;
}

const subsetHouses = perBoard((board) => {
  const houses = housesWithSubsets(board);
  return scannedHouses(board.layout).filter((house) => houses.includes(house));
});

export function* scanNakedSubsets(board: Board, size: number): Generator<Finding<NakedSubset>> {
  for (const house of subsetHouses(board)) {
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
  for (const house of subsetHouses(board)) {
    if (countOf(board.openPlaces(house)) > beyond) yield* hiddenSubsetsIn(board, house, size);
  }
}

/** By base lines, columns first, and then by digit. */
export function fishScan(size: number): (board: Board) => readonly Finding<Fish>[] {
  const fishOn = perDigit((board, digit) => {
    if (board.layout.rows.filter((row) => board.places(row, digit)).length < 2 * size) return NO_FINDINGS;
    return basicFishOn(board, digit, size, 'column').concat(basicFishOn(board, digit, size, 'row'));
  });
  const turn = ({ pattern: { base } }: Finding<Fish>): number =>
    (Number(base[0].kind === 'row') << MAX_SIZE) | digitSet(base.map(({ number }) => number));
  return (board) => {
    const findings: Finding<Fish>[] = [];
    for (let digit = 1; digit <= board.layout.size; digit++)
      for (const fish of fishOn(board, digit)) findings.push(fish);
    return findings.length > 0 ? findings.sort((a, b) => turn(a) - turn(b)) : NO_FINDINGS;
  };
}

export function* scanWings(board: Board, pivotSize: 2 | 3): Generator<Finding<Wing>> {
  for (const pivot of board.cellsOfCount(pivotSize)) {
    const wings = wingsAt(board, pivot);
    if (wings.length === 0) continue;
    const peers = scannedPeersOf(board.layout)[pivot];
    const turn = ({ pattern }: Finding<Wing>): number => {
      const turns = pattern.pincers.map((cell) => peers.indexOf(cell));
      return Math.min(...turns) * peers.length + Math.max(...turns);
    };
    yield* wings.sort((a, b) => turn(a) - turn(b));
  }
}
