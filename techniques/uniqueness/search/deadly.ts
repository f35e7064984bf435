// If the cells of a deadly pattern took only its digits, those could be swapped about without changing what any house
// or cage holds, which would be a second solution. So in a puzzle with one solution, some roof takes an extra candidate.
import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import type { Digits } from '../../../src/grid/digits.ts';
import type { Group, House, Layout } from '../../../src/grid/layout.ts';
import { type DeadlyTruth, deadlyTruth } from '../../../src/step/proof/truth.ts';

/** More roofs than this are of use only if they share one extra digit. */
export const MOST_ROOFS = 2;

export interface Deadly {
  readonly shape: 'rectangle' | 'avoidable' | 'loop' | 'extended' | 'grave';
  /** In order round a rectangle or loop; one line and then the other in an extended rectangle. */
  readonly cells: readonly number[];
  /** The digits of the pattern: the same for all its cells, or in a grave a pair for each cell of the grid. */
  readonly digits: Digits | readonly Digits[];
  /** The cells that have extra candidates. */
  readonly roofs: readonly number[];
  /** The extra digits of all the roofs together. */
  readonly extras: Digits;
}

/** How the knowledge that some roof takes an extra is put to use. */
export type Escape =
  /** There is one roof, or one extra digit. */
  | { readonly kind: 'lone' | 'shared' }
  /** The extras count as one more cell of a naked subset. */
  | {
      readonly kind: 'naked';
      readonly groups: readonly Group[];
      readonly cells: readonly number[];
      readonly digits: Digits;
    }
  /** Two roofs count as one cell of a hidden subset. */
  | { readonly kind: 'hidden'; readonly house: House; readonly cells: readonly number[]; readonly digits: Digits }
  /** A digit of the pattern has no other place in `houses`: those of two roofs, of a diagonal, or of one corner. */
  | { readonly kind: 'locked' | 'crossed' | 'cornered'; readonly houses: readonly House[]; readonly digit: number };

export interface Avoidance {
  readonly deadly: Deadly;
  readonly escape: Escape;
}

export function digitsAt({ digits }: Pick<Deadly, 'digits'>, cell: number): Digits {
  return typeof digits === 'number' ? digits : digits[cell];
}

export function extrasOf(board: Board, deadly: Deadly, roof: number): Digits {
  return board.candidates(roof) & ~digitsAt(deadly, roof);
}

/** The extra candidates of all the roofs, of which at least one is true. */
export function extrasIn(board: Board, deadly: Deadly): Candidate[] {
  return deadly.roofs.flatMap((roof) => board.candidatesIn([roof], extrasOf(board, deadly, roof)));
}

export function truthOf(deadly: Deadly): DeadlyTruth {
  return deadlyTruth(deadly.cells.map((cell) => ({ cell, digits: digitsAt(deadly, cell) })));
}

/** A pattern on these cells, with its roofs read from the board. */
export function deadlyOn(
  board: Board,
  shape: Deadly['shape'],
  cells: readonly number[],
  digits: Deadly['digits'],
): Deadly {
  const roofs: number[] = [];
  let extras = 0;
  for (const cell of cells) {
    const own = board.candidates(cell) & ~digitsAt({ digits }, cell);
    if (own) roofs.push(cell);
    extras |= own;
  }
  return { shape, cells, digits, roofs: roofs.length > 1 ? roofs.sort((a, b) => a - b) : roofs, extras };
}

/** No clue keeps any of these digits from any of these cells. */
export function isFree(board: Board, cells: readonly number[], digits: Digits): boolean {
  return cells.every((cell) => (digits & ~board.freeDigits(cell)) === 0);
}

/** Two digits that alternate round these cells can be swapped: each house or cage they touch holds one of each. */
export function alternates(layout: Layout, cells: readonly number[]): boolean {
  return cells.every((cell, at) =>
    layout.groupsOf[cell].every(({ set }) => {
      let partners = 0;
      for (let other = 0; other < cells.length; other++) {
        if (other === at || !set.has(cells[other])) continue;
        if ((other - at) % 2 === 0) return false;
        partners++;
      }
      return partners === 1;
    }),
  );
}
