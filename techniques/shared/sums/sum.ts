// A sum is an equation between cells that follows from the layout. Its remainder is what it still asks on one board.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { type Digits, hasDigit } from '../../../src/grid/digits.ts';
import { type Cage, type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { type Equation, equationOf, type SumTruth, sumTruth } from '../../../src/step/proof/truth.ts';
import { fill, type Terms } from './fillings.ts';

type SumSource =
  | { readonly kind: 'cage'; readonly cage: Cage }
  /** Houses set against the cages that lie in or across them. */
  | { readonly kind: 'area'; readonly houses: readonly House[]; readonly cages: readonly Cage[] }
  /** One sum less another, with which it shares cells. */
  | { readonly kind: 'overlap'; readonly first: Sum; readonly second: Sum };

export interface Sum extends Equation {
  readonly source: SumSource;
  readonly truth: SumTruth;
}

/** The open cells of a sum, what they must still total, and how they can. */
export interface Remainder extends Terms {
  readonly sum: Sum;
  /** No two remainders have the same. */
  readonly serial: number;
  readonly cells: readonly number[];
  readonly set: CellSet;
  /** The candidates of each cell. */
  readonly options: readonly Digits[];
  /** Those of them that some filling uses. */
  readonly usable: readonly Digits[];
  /** The sets of digits that can fill the cells. Listed only if the cells are distinct. */
  readonly combinations: readonly Digits[];
}

export function createSum(layout: Layout, source: SumSource, truth: SumTruth): Sum {
  const { cells, weights, total } = equationOf(layout, truth);
  return { cells, weights, total, source, truth };
}

const cageSums = perLayout((layout) =>
  layout.cages
    .filter(({ sum }) => sum !== undefined)
    .sort((a, b) => a.cells.length - b.cells.length)
    .map((cage) => createSum(layout, { kind: 'cage', cage }, sumTruth([cage]))),
);

/** The cages that have a sum and an open cell, the smallest first. */
export const openCages: (board: Board) => readonly Remainder[] = perBoard((board) =>
  cageSums(board.layout)
    .map((sum) => remainderOf(board, sum))
    .filter(({ cells }) => cells.length > 0),
);

/** A step changes few cells, so each sum keeps its last remainder with the state of its cells at the time. */
const latest = perLayout(() => new Map<Sum, { readonly states: readonly number[]; readonly remainder: Remainder }>());

function stateOf(board: Board, cell: number): number {
  return board.candidates(cell) - board.value(cell);
}

export function remainderOf(board: Board, sum: Sum): Remainder {
  const known = latest(board.layout).get(sum);
  if (known?.states.every((state, at) => state === stateOf(board, sum.cells[at]))) return known.remainder;
  const remainder = createRemainder(board, sum);
  latest(board.layout).set(sum, { states: sum.cells.map((cell) => stateOf(board, cell)), remainder });
  return remainder;
}

let serials = 0;

function createRemainder(board: Board, sum: Sum): Remainder {
  const cells = sum.cells.filter((cell) => !board.value(cell));
  const signs = sum.weights.filter((_, at) => !board.value(sum.cells[at]));
  const total = sum.cells.reduce((left, cell, at) => left - sum.weights[at] * board.value(cell), sum.total);
  const { sight, distinct } = termsOf(board.layout, cells, signs, total);
  const options = cells.map((cell) => board.candidates(cell));
  const usable: Digits[] = [];
  const combinations: Digits[] = [];
  const remainder = {
    sum,
    serial: ++serials,
    cells,
    set: CellSet.of(cells),
    signs,
    total,
    sight,
    distinct,
    options,
    usable,
    combinations,
  };
  fill(remainder, options, usable, combinations);
  return remainder;
}

export function allSee(layout: Layout, cells: CellSet): boolean {
  return cells.cells().every((cell) => cells.without(cell).isWithin(layout.peerSetOf[cell]));
}

export function termsOf(layout: Layout, cells: readonly number[], signs: readonly number[], total: number): Terms {
  const sight = cells.map((cell) =>
    cells.reduce((seen, other, at) => (layout.peerSetOf[cell].has(other) ? seen | (1 << at) : seen), 0),
  );
  const distinct = !signs.includes(-1) && allSee(layout, CellSet.of(cells));
  return { signs, total, sight, distinct };
}

/** Wraps a function of a remainder so that it runs again only when one of the sum's cells has changed. */
export function perRemainder<T>(compute: (remainder: Remainder) => T): (remainder: Remainder) => T {
  const results = new WeakMap<Remainder, T>();
  return (remainder) => {
    if (!results.has(remainder)) results.set(remainder, compute(remainder));
    return results.get(remainder) as T;
  };
}

/** The digits that are in every combination. */
export function heldDigits({ combinations }: Remainder): Digits {
  return combinations.reduce((held, combination) => held & combination, combinations[0] ?? 0);
}

/** Whether an area's sum is written from the side of its outies: the cages less the houses. */
export function isOutieSum({ source, truth }: Sum): boolean {
  return source.kind === 'area' && truth.add[0].kind === 'cage';
}

/** The cells that have a digit, going by one set of digits for each: their options, or what is usable of them. */
export function cellsWithDigit({ cells }: Remainder, digitsAt: readonly Digits[], digit: number): number[] {
  return cells.filter((_, at) => hasDigit(digitsAt[at], digit));
}
