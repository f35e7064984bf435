// The search for rectangles that every type shares. A corner may have lost one of the two digits: what matters is that
// no clue forbids the swap.
import type { Board } from '../../../src/grid/board.ts';
import { countOf, type Digits, digitBit, highestDigit, lowestDigit } from '../../../src/grid/digits.ts';
import { perLayout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import type { Finding } from '../../../src/step/technique.ts';
import { type Avoidance, alternates, type Deadly, deadlyOn, isFree } from './deadly.ts';
import type { Avoidances } from './escapes.ts';

/** A corner, the one in its row, the opposite one, and the one in its column. */
type Corners = readonly [number, number, number, number];

/** For each cell, the rectangles from that corner in which two digits could be swapped. */
const swappableFrom = perLayout((layout) => {
  const { rows, size } = layout;
  const from = layout.nameOf.map((): Corners[] => []);
  for (let bottom = 1; bottom < size; bottom++) {
    for (let top = 0; top < bottom; top++) {
      const [upper, lower] = [rows[top].cells, rows[bottom].cells];
      for (let right = 1; right < size; right++) {
        for (let left = 0; left < right; left++) {
          const corners: Corners = [upper[left], upper[right], lower[right], lower[left]];
          if (!alternates(layout, corners)) continue;
          const [a, b, c, d] = corners;
          from[a].push(corners);
          from[b].push([b, a, d, c]);
          from[c].push([c, d, a, b]);
          from[d].push([d, c, b, a]);
        }
      }
    }
  }
  return from;
});

/** Neither digit is placed yet in any house of this cell. */
function lacksBoth(board: Board, cell: number, pair: Digits): boolean {
  return board.layout.housesOf[cell].every(
    (house) => board.places(house, lowestDigit(pair)) && board.places(house, highestDigit(pair)),
  );
}

/** The rectangles of open cells, each from its first corner that has just the two digits. */
export const openRectangles: (board: Board) => readonly Deadly[] = perBoard((board) => {
  const from = swappableFrom(board.layout);
  const found: Deadly[] = [];
  for (let cell = 0; cell < from.length; cell++) {
    const pair = board.candidates(cell);
    if (countOf(pair) !== 2) continue;
    for (let index = 0; index < from[cell].length; index++) {
      const corners = from[cell][index];
      let turn = 1;
      for (; turn < 4; turn++) {
        const digits = board.candidates(corners[turn]);
        if (!(digits & pair) || (digits === pair && corners[turn] < cell)) break;
      }
      if (turn < 4 || !lacksBoth(board, corners[2], pair) || !isFree(board, corners, pair)) continue;
      found.push(deadlyOn(board, 'rectangle', corners, pair));
    }
  }
  return found;
});

/** The rectangles with three solved corners, or two solved along a side, that could still end as a deadly pattern. */
const solvedRectangles = perBoard((board): Deadly[] => {
  const from = swappableFrom(board.layout);
  const found: Deadly[] = [];
  for (let cell = 0; cell < from.length; cell++) {
    const digit = board.value(cell);
    if (!digit || board.isGiven(cell)) continue;
    for (let index = 0; index < from[cell].length; index++) {
      const corners = from[cell][index];
      if (!board.has(corners[2], digit)) continue;
      const inRow = board.value(corners[1]);
      const inColumn = board.value(corners[3]);
      const other = inRow || inColumn;
      if (!other) continue;
      // Two solved corners would each meet the rectangle, so only the first counts.
      const [solved, last] = inRow ? [corners[1], corners[3]] : [corners[3], corners[1]];
      if (inRow !== inColumn && (solved < cell || !board.has(last, other))) continue;
      const pair = digitBit(digit) | digitBit(other);
      if (isFree(board, corners, pair)) found.push(deadlyOn(board, 'avoidable', corners, pair));
    }
  }
  return found;
});

type Use = (board: Board, rectangle: Deadly) => Avoidances;

function* using(board: Board, rectangles: readonly Deadly[], use: Use): Generator<Finding<Avoidance>> {
  for (let index = 0; index < rectangles.length; index++) {
    const findings = use(board, rectangles[index]);
    if (findings.length > 0) yield* findings;
  }
}

export function onRectangles(use: Use): (board: Board) => Iterable<Finding<Avoidance>> {
  return (board) => using(board, openRectangles(board), use);
}

export function onAvoidableRectangles(use: Use): (board: Board) => Iterable<Finding<Avoidance>> {
  return (board) => using(board, solvedRectangles(board), use);
}

/** There are two roofs, and they make one side. */
export function hasRoofSide({ cells, roofs }: Deadly): boolean {
  return roofs.length === 2 && roofs.includes(cells[2]);
}
