// If N cells of a line and the N facing them in another held the same N digits, each facing pair could be swapped.

import type { Board } from '../../src/grid/board.ts';
import { bitsOf, countOf, type Digits, digitsOf, isSingle, type Places } from '../../src/grid/digits.ts';
import type { House, Layout } from '../../src/grid/layout.ts';
import type { Technique } from '../../src/step/technique.ts';
import { avoidance } from './search/avoidance.ts';
import { type Avoidance, type Deadly, deadlyOn, isFree, MOST_ROOFS } from './search/deadly.ts';
import { everyEscape } from './search/escapes.ts';

// The search for extended rectangles. The two lines are the rails of a ladder, and each facing pair of cells is a rung.

const RUNGS = [3, 4];

/** Swapping every rung changes no group: each holds whole rungs, or one whole rail. */
function swaps(layout: Layout, rails: readonly (readonly number[])[]): boolean {
  return rails.flat().every((cell) =>
    layout.groupsOf[cell].every(({ set }) => {
      const [one, other] = rails.map((rail) => rail.reduce((held, own, at) => held | (Number(set.has(own)) << at), 0));
      return one === other || (!(one && other) && countOf(one | other) === rails[0].length);
    }),
  );
}

function* subsetsOf(mask: number, size: number): Generator<number> {
  for (let subset = mask; subset; subset = (subset - 1) & mask) if (countOf(subset) === size) yield subset;
}

/** The rungs in which the candidates of both cells pass a test. */
function rungsWhere(board: Board, one: House, other: House, passes: (candidates: Digits) => boolean): Places {
  let rungs = 0;
  for (let at = 0; at < one.cells.length; at++) {
    if (passes(board.candidates(one.cells[at])) && passes(board.candidates(other.cells[at]))) rungs |= 1 << at;
  }
  return rungs;
}

function* laddersBetween(board: Board, one: House, other: House, size: number): Generator<Deadly> {
  const { layout } = board;
  const small = rungsWhere(board, one, other, (own) => own !== 0 && countOf(own) <= size + 1);
  if (countOf(small) < size - MOST_ROOFS) return;
  const unplaced = digitsOf(layout.allDigits).reduce(
    (all, digit, at) => (board.places(one, digit) && board.places(other, digit) ? all | (1 << at) : all),
    0,
  );
  for (const digits of subsetsOf(unplaced, size)) {
    const fitting = rungsWhere(board, one, other, (own) => countOf(own & digits) > 1);
    if (countOf(fitting) < size) continue;
    const withExtras = fitting & ~rungsWhere(board, one, other, (own) => countOf(own & ~digits) < 2);
    if (countOf(fitting & ~withExtras) < size - MOST_ROOFS) continue;
    for (const rungs of subsetsOf(fitting, size)) {
      if (countOf(rungs & withExtras) > MOST_ROOFS) continue;
      const rails = [one, other].map(({ cells }) => bitsOf(rungs).map((at) => cells[at]));
      const ladder = deadlyOn(board, 'extended', rails.flat(), digits);
      const isUsable = ladder.roofs.length <= MOST_ROOFS || isSingle(ladder.extras);
      if (isUsable && swaps(layout, rails) && isFree(board, ladder.cells, digits)) yield ladder;
    }
  }
}

/** The extended rectangles with two roofs at most, or one extra digit, smallest first. */
function* laddersOf(board: Board): Generator<Deadly> {
  for (const size of RUNGS) {
    for (const lines of [board.layout.rows, board.layout.columns]) {
      for (const [at, one] of lines.entries()) {
        for (const other of lines.slice(at + 1)) yield* laddersBetween(board, one, other, size);
      }
    }
  }
}

export const extendedRectangle: Technique<Avoidance> = {
  id: 'extended-rectangle',
  level: 'hard',
  score: 160,
  optional: true,
  lesson: {
    buildsOn: ['unique-rectangle-3'],
    otherNames: ['Extended Unique Rectangle'],
    gist: 'Six cells of only X, Y and Z, three facing three, could swap sides for a second solution. So one of them takes another digit.',
    idea: 'Three cells of one line face three of a parallel line, and but for an extra or two they hold just three digits. Either each facing pair shares a box, or each set of three does. Some cell must take an extra, and Types 1 to 4 work as in a rectangle. In Type 4, one of the three digits can only go in the two cells with extras, so the other two digits leave those cells. Four pairs with four digits work too.',
    why: 'With no extra, each line would hold all three digits in these cells. Swapping every facing pair would leave each row, column and box with the same digits, and give a second solution.',
    spot: 'From a naked triple, look along a parallel line for cells that show the same three digits.',
    mistake:
      'Using pairs that are split between boxes in some other way, so that a swap would change what a box holds.',
  },
  *find(board) {
    for (const ladder of laddersOf(board)) yield* everyEscape(board, ladder);
  },
  ...avoidance('Extended Rectangle'),
};
