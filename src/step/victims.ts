import type { Board } from '../grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../grid/candidate.ts';
import type { CellSet } from '../grid/cell-set.ts';
import { type Digits, digitsOf } from '../grid/digits.ts';
import { commonPeers, excludes } from '../grid/sight.ts';

/** The candidates for one digit that lie in these cells. */
export function digitIn(board: Board, digit: number, cells: CellSet): Candidate[] {
  return board
    .cellsWith(digit)
    .and(cells)
    .cells()
    .map((cell) => candidate(cell, digit));
}

/** The candidates for any of these digits that lie in these cells. */
export function digitsIn(board: Board, digits: Digits, cells: CellSet): Candidate[] {
  return digitsOf(digits).flatMap((digit) => digitIn(board, digit, cells));
}

/** What goes when a digit must be in one of these cells: its candidates that see them all. */
export function seeingAll(board: Board, digit: number, cells: readonly number[]): Candidate[] {
  return digitIn(board, digit, commonPeers(board.layout, cells));
}

/** The candidates that one candidate rules out: the others in its cell, and its digit in the peers. */
export function excludedBy(board: Board, item: Candidate): Candidate[] {
  const inCell = board.candidatesIn([cellOf(item)]).filter((other) => other !== item);
  return [...inCell, ...digitIn(board, digitOf(item), board.layout.peerSetOf[cellOf(item)])];
}

/** What goes when one of these candidates must be true. */
export function excludedByAll(board: Board, items: readonly Candidate[]): Candidate[] {
  return excludedBy(board, items[0]).filter((victim) => items.every((item) => excludes(board.layout, item, victim)));
}

/** Whether these candidates can stand as one node of a chain: they are of one digit, or in one cell. */
export function isNode(items: readonly Candidate[]): boolean {
  const [first] = items;
  return (
    items.every((item) => digitOf(item) === digitOf(first)) || items.every((item) => cellOf(item) === cellOf(first))
  );
}
