import type { Board } from '../../grid/board.ts';
import { type Candidate, candidate } from '../../grid/candidate.ts';
import { type Digits, digitsOf } from '../../grid/digits.ts';
import type { Group, House, Layout } from '../../grid/layout.ts';

/** The cell takes one of its candidates. */
export interface CellTruth {
  readonly kind: 'cell';
  readonly cell: number;
}

/** The digit goes somewhere in the house. */
export interface HouseTruth {
  readonly kind: 'house';
  readonly house: House;
  readonly digit: number;
}

export interface DeadlyCell {
  readonly cell: number;
  readonly digits: Digits;
}

/** Some listed cell takes a candidate other than its listed digits, or there would be a second solution. */
export interface DeadlyTruth {
  readonly kind: 'deadly';
  readonly cells: readonly DeadlyCell[];
}

/**
 * The totals of these houses and cages, added and subtracted. Cells that do not cancel out each take one of their
 * candidates, and together make that total. One cage alone is the plainest case.
 */
export interface SumTruth {
  readonly kind: 'sum';
  readonly add: readonly Group[];
  readonly subtract: readonly Group[];
}

export type Truth = CellTruth | HouseTruth | DeadlyTruth | SumTruth;

export function cellTruth(cell: number): CellTruth {
  return { kind: 'cell', cell };
}

export function houseTruth(house: House, digit: number): HouseTruth {
  return { kind: 'house', house, digit };
}

export function deadlyTruth(cells: readonly DeadlyCell[]): DeadlyTruth {
  return { kind: 'deadly', cells };
}

export function sumTruth(add: readonly Group[], subtract: readonly Group[] = []): SumTruth {
  return { kind: 'sum', add, subtract };
}

/** The digits of `cells`, each times its weight, add up to `total`. */
export interface Equation {
  readonly cells: readonly number[];
  readonly weights: readonly number[];
  readonly total: number;
}

export function equationOf(layout: Layout, { add, subtract }: SumTruth): Equation {
  const weightOf = new Array<number>(layout.cellCount).fill(0);
  let total = 0;
  for (const [groups, sign] of [[add, 1] as const, [subtract, -1] as const]) {
    for (const group of groups) {
      total += sign * (group.kind === 'cage' ? (group.sum ?? Number.NaN) : layout.houseSum);
      for (const cell of group.cells) weightOf[cell] += sign;
    }
  }
  const cells = layout.allCells.cells().filter((cell) => weightOf[cell] !== 0);
  return { cells, weights: cells.map((cell) => weightOf[cell]), total };
}

/** Every candidate that a truth speaks of, whether or not it is still on the board. */
export function scopeOf(layout: Layout, truth: Truth): Candidate[] {
  const spread = (cell: number, digits: Digits): Candidate[] => digitsOf(digits).map((digit) => candidate(cell, digit));
  switch (truth.kind) {
    case 'cell':
      return spread(truth.cell, layout.allDigits);
    case 'house':
      return truth.house.cells.map((cell) => candidate(cell, truth.digit));
    case 'deadly':
      return truth.cells.flatMap(({ cell, digits }) => spread(cell, layout.allDigits & ~digits));
    case 'sum':
      return equationOf(layout, truth).cells.flatMap((cell) => spread(cell, layout.allDigits));
  }
}

/** The same truths, each once. */
export function distinct({ layout }: Board, truths: readonly Truth[]): Truth[] {
  return truths.length < 2
    ? [...truths]
    : [...new Map(truths.map((truth) => [truthKey(layout, truth), truth])).values()];
}

/** Equal for truths that say the same. */
export function truthKey(layout: Layout, truth: Truth): string {
  if (truth.kind === 'cell') return `cell ${truth.cell}`;
  if (truth.kind === 'house') return `house ${truth.house.index} ${truth.digit}`;
  return `${truth.kind} ${sumKey(truth)} ${scopeOf(layout, truth)}`;
}

function sumKey(truth: Truth): string {
  return truth.kind === 'sum' ? `${truth.add.map(({ id }) => id)}-${truth.subtract.map(({ id }) => id)}` : '';
}
