// What sums give to chains and nets: links between candidates, and pruning under an assumption.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { countOf, type Digits, digitBit, digitsOf, hasDigit } from '../../../src/grid/digits.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import type { RuleReason } from '../../../src/step/argument/argument.ts';
import { differenceSums, hiddenSums } from './derived-sums.ts';
import { FillingTable } from './filling-table.ts';
import { fill } from './fillings.ts';
import { candidatesBeyond, heldDigits, openCages, perRemainder, type Remainder, remainderOf, type Sum } from './sum.ts';
import { sayBriefly } from './sum-wording.ts';

/** In a longer sum one digit seldom rules out another, and a person would not see it. */
const MOST_LINKED = 3;
/** The most open cells in a sum of innies or outies that is worth following, and in a difference. */
const MOST_HIDDEN = 5;
const MOST_MIXED = 3;

/** The sums worth following on this board: the cages first, then short innie and outie sums. None without cages. */
export const usefulSums: (board: Board) => readonly Remainder[] = perBoard((board) => {
  if (board.layout.cages.length === 0) return [];
  const derived = [
    ...hiddenSums(board).filter(({ size }) => size <= MOST_HIDDEN),
    ...differenceSums(board).filter(({ size }) => size <= MOST_MIXED),
  ];
  return [...openCages(board), ...derived.map(({ sum }) => remainderOf(board, sum))];
});

/** A digit that is in every combination of a sum, and so in one of these cells: a strong link. */
export interface HeldDigit {
  readonly sum: Sum;
  readonly digit: number;
  readonly cells: readonly number[];
}

export const heldDigitsOf: (board: Board) => readonly HeldDigit[] = perBoard((board) =>
  usefulSums(board).flatMap((remainder) =>
    digitsOf(heldDigits(remainder)).map((digit) => ({
      sum: remainder.sum,
      digit,
      cells: remainder.cells.filter((cell) => board.has(cell, digit)),
    })),
  ),
);

/** Two candidates that no filling of a sum has together, though they do not see each other: a weak link. */
export interface SumClash {
  readonly sum: Sum;
  readonly a: Candidate;
  readonly b: Candidate;
}

const clashesIn = perRemainder((remainder): SumClash[] => {
  const { sum, cells, options, sight } = remainder;
  const kept: Digits[] = [];
  return cells.slice(0, -1).flatMap((cell, at) =>
    digitsOf(options[at]).flatMap((digit) => {
      fill(remainder, options.with(at, digitBit(digit)), kept);
      for (let other = 0; other < cells.length; other++) {
        if (other <= at) kept[other] = options[other];
        else if (sight[at] & (1 << other)) kept[other] |= digitBit(digit);
      }
      return candidatesBeyond(remainder, kept).map((b) => ({ sum, a: candidate(cell, digit), b }));
    }),
  );
});

/** Each pair comes once for a sum, with `a` the lower; two sums may give the same pair. */
export const sumClashesOf: (board: Board) => readonly SumClash[] = perBoard((board) =>
  usefulSums(board).flatMap((remainder) => (remainder.cells.length <= MOST_LINKED ? clashesIn(remainder) : [])),
);

let table: FillingTable | undefined;

/**
 * Writes to `usable[i]` the digits that `remainder.cells[i]` has in some filling from these domains, and says whether
 * there is a filling. `domains` is indexed by cell, and a cell taken as filled has just that digit.
 */
export function usableIn(remainder: Remainder, domains: ArrayLike<Digits>, usable: Digits[]): boolean {
  table ??= new FillingTable();
  return table.fill(remainder, domains, usable);
}

/**
 * Of the candidates that the domains have lost from a sum's cells, a few whose loss is enough to leave `item` in no
 * filling, or without `item` to leave no filling at all.
 */
export function lossesBehind(remainder: Remainder, domains: ArrayLike<Digits>, item?: Candidate): Candidate[] {
  const { cells, options } = remainder;
  const own = item === undefined ? -1 : cells.indexOf(cellOf(item));
  const trial = cells.map((cell) => domains[cell]);
  if (item !== undefined) trial[own] = digitBit(digitOf(item));
  const restore = (at: number, digits: Digits): void => {
    if (at !== own && !fill(remainder, trial.with(at, trial[at] | digits), [])) trial[at] |= digits;
  };
  // Whole cells go back first, so that the losses which remain lie in as few cells as can be.
  const order = [...cells.keys()].sort((a, b) => countOf(trial[b]) - countOf(trial[a]));
  for (const at of order) restore(at, options[at]);
  for (const at of order) {
    for (const digit of digitsOf(options[at])) if (!hasDigit(trial[at], digit)) restore(at, digitBit(digit));
  }
  return candidatesBeyond(remainder, own < 0 ? trial : trial.with(own, options[own]));
}

/** The reason for a clash or a pruning: "the 12 cage at r1c1 needs r1c1 + r1c2 = 12". */
export function sumReason(board: Board, sum: Sum): RuleReason {
  return { kind: 'rule', truths: [sum.truth], text: sayBriefly(board, sum) };
}

/** The reason why a held digit is in one of its cells. */
export function heldReason(board: Board, { sum, digit }: HeldDigit): RuleReason {
  const text = `${sayBriefly(board, sum)}, which cannot be made without ${digit}`;
  return { kind: 'rule', truths: [sum.truth], text };
}
