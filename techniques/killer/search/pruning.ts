// The cells of a sum must be filled so that the total is right. A candidate that no such filling uses is false, and
// a digit that every filling uses is in one of its places there, so it leaves the cells that see them all.

import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate } from '../../../src/grid/candidate.ts';
import { type Digits, digitsOf, lowestDigit } from '../../../src/grid/digits.ts';
import { commonPeers } from '../../../src/grid/sight.ts';
import type { Truth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE, type Reasoning } from '../../../src/step/technique.ts';
import { digitIn } from '../../../src/step/victims.ts';
import { candidatesBeyond } from '../../shared/facts/restrictions.ts';
import { hiddenSums } from '../../shared/sums/derived-sums.ts';
import {
  cellsWithDigit,
  heldDigits,
  isOutieSum,
  type Remainder,
  remainderOf,
  type Sum,
} from '../../shared/sums/sum.ts';
import { drawSum, noteSum, sayDerivation, setOut } from '../../shared/sums/sum-wording.ts';
import { sayHeld, sayRepeats, sayUnusable } from './filling-wording.ts';

export const KILLER = { family: 'killer', needs: ['cages'] } as const;

/** What the techniques share whose every step rests on one sum. */
export const ON_ONE_SUM = { ...KILLER, prove: ({ pattern }: Finding<Sum>): Truth[] => [pattern.truth] };

/** A step on one sum, told as the working for its total and then the sentences given. */
export function describeSum(board: Board, sum: Sum, ...sentences: string[]): Description {
  return {
    notation: noteSum(board, sum),
    reasoning: setOut([...sayDerivation(board, sum), ...sentences]),
    picture: { parts: drawSum(board, sum) },
  };
}

/** The placements of those sums that have one open cell. */
export function* findLastCells(remainders: Iterable<Remainder>): Generator<Finding<Sum>> {
  for (const { sum, cells, usable } of remainders) {
    if (cells.length !== 1 || usable[0] === 0) continue;
    yield { placements: [candidate(cells[0], lowestDigit(usable[0]))], eliminations: NONE, pattern: sum };
  }
}

/** The candidates outside a sum that see every place of a digit that it must hold. */
export function pointedAt(board: Board, remainder: Remainder, digitsAt: readonly Digits[]): Candidate[] {
  const found: Candidate[] = [];
  for (const digit of digitsOf(heldDigits(remainder))) {
    const seeing = commonPeers(board.layout, cellsWithDigit(remainder, digitsAt, digit));
    found.push(...digitIn(board, digit, seeing.minus(remainder.set)));
  }
  return found;
}

/** Says why the eliminations of a step follow from the fillings of its sum, those inside it first. */
export function sayPruning(board: Board, { pattern: sum, eliminations }: Finding<Sum>): string[] {
  const remainder = remainderOf(board, sum);
  const { sentences, listed } = sayUnusable(board.layout, remainder);
  return [...sentences, sayHeld(board.layout, remainder, remainder.usable, eliminations, listed)];
}

/** Treats each of some derived sums as a cage, and takes all that follows from it. */
export function likeCages(
  sumsOf: (board: Board) => readonly { readonly sum: Sum }[],
): Reasoning<Sum, 'family' | 'needs'> {
  return {
    *find(board) {
      for (const { sum } of sumsOf(board)) {
        const remainder = remainderOf(board, sum);
        if (remainder.cells.length === 1) {
          yield* findLastCells([remainder]);
          continue;
        }
        const eliminations = [
          ...candidatesBeyond(remainder, remainder.usable),
          ...pointedAt(board, remainder, remainder.usable),
        ];
        if (eliminations.length > 0) yield { placements: NONE, eliminations, pattern: sum };
      }
    },
    ...ON_ONE_SUM,
    describe(finding, board) {
      const { pattern: sum, placements } = finding;
      if (placements.length > 0) return describeSum(board, sum);
      return describeSum(board, sum, sayRepeats(remainderOf(board, sum)), ...sayPruning(board, finding));
    },
  };
}

// When only one cell of an innie or outie sum is open, its total is that cell's digit.

/** Places the lone innie or outie of each area whose number of houses passes the test. */
export function loneCells(fits: (houses: number) => boolean): Reasoning<Sum, 'family' | 'needs'> {
  return {
    find(board) {
      const lone = hiddenSums(board).filter(
        ({ size, sum: { source } }) => size === 1 && source.kind === 'area' && fits(source.houses.length),
      );
      return findLastCells(lone.map(({ sum }) => remainderOf(board, sum)));
    },
    ...ON_ONE_SUM,
    describe: ({ pattern: sum }, board) => ({
      ...describeSum(board, sum),
      title: `Rule of ${board.layout.houseSum}: ${isOutieSum(sum) ? 'Outie' : 'Innie'}`,
    }),
  };
}
