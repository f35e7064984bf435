// The search for tridagons. The twelve cells cannot be filled with the three digits whatever candidates they have lost,
// so a tridagon can be found again in any later position in which they are open.
import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { countOf, type Digits } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { boxRectanglesOf } from './box-rectangles.ts';

/** Three cells of a box, one in each of its rows and columns: a diagonal, which may wrap round the edge. */
interface Diagonal {
  readonly box: House;
  readonly cells: readonly number[];
  readonly rises: boolean;
}

export interface Tridagon {
  readonly digits: Digits;
  readonly diagonals: readonly Diagonal[];
  readonly guardians: readonly Candidate[];
}

/** The diagonals as places in a box. The first three fall to the right, and the others rise. */
const DIAGONALS = [
  [0, 4, 8],
  [1, 5, 6],
  [2, 3, 7],
  [2, 4, 6],
  [1, 3, 8],
  [0, 5, 7],
];

/** What a cell with these candidates, or this digit in it, costs a tridagon. Infinite if it cannot be part of one. */
export type Cost = (board: Board, cell: number, digits: Digits) => number;

type Costed = Diagonal & { readonly cost: number };

function diagonalsIn(board: Board, box: House, digits: Digits, costOf: Cost, most: number): Costed[] {
  const costs = box.cells.map((cell) => costOf(board, cell, digits));
  const found: Costed[] = [];
  for (const [at, places] of DIAGONALS.entries()) {
    const cost = costs[places[0]] + costs[places[1]] + costs[places[2]];
    if (cost <= most) found.push({ box, cells: places.map((place) => box.cells[place]), rises: at >= 3, cost });
  }
  return found;
}

/** Every way to take one diagonal from each list at no more than this cost. */
function selections([first, ...rest]: readonly Costed[][], spare: number): Costed[][] {
  if (!first) return [[]];
  return first.flatMap((diagonal) =>
    diagonal.cost > spare ? [] : selections(rest, spare - diagonal.cost).map((others) => [diagonal, ...others]),
  );
}

/** The tridagons on three digits whose cells cost no more than `most` in all. */
export function tridagonsOn(board: Board, digits: Digits, costOf: Cost, most: number): Tridagon[] {
  const { layout } = board;
  const byBox = layout.boxes.map((box) => diagonalsIn(board, box, digits, costOf, most));
  return boxRectanglesOf(layout)
    .map((boxes) => boxes.map((box) => byBox[box.number - 1]))
    .flatMap((lists) => (lists.every((list) => list.length > 0) ? selections(lists, most) : []))
    .filter((diagonals) => diagonals.filter(({ rises }) => rises).length % 2 === 1)
    .map((diagonals) => ({
      digits,
      diagonals,
      guardians: board.candidatesIn(tridagonCells({ diagonals }), layout.allDigits & ~digits),
    }))
    .filter(({ guardians }) => guardians.length > 0);
}

export function tridagonCells({ diagonals }: Pick<Tridagon, 'diagonals'>): number[] {
  return diagonals.flatMap(({ cells }) => cells);
}

/** The sets of three digits that at least this many open cells are confined to, and that some cell has exactly. */
export function likelyTriples(board: Board, least: number): Digits[] {
  const small: Digits[] = [];
  for (let cell = 0; cell < board.layout.cellCount; cell++) {
    const digits = board.candidates(cell);
    if (digits && countOf(digits) <= 3) small.push(digits);
  }
  const triples: Digits[] = [];
  for (const triple of small) {
    if (countOf(triple) < 3 || triples.includes(triple)) continue;
    let confined = 0;
    for (const digits of small) if (!(digits & ~triple)) confined++;
    if (confined >= least) triples.push(triple);
  }
  return triples;
}
