// Where a slip in copying may lie, in a puzzle whose givens have no solution, or several.
import { digitBit, digitsOf } from '../grid/digits.ts';
import type { GridParts } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { Budget } from '../step/budget.ts';
import { clueDomains } from './examine.ts';
import { search } from './search/search.ts';

/** A given that may be miscopied, with the change that would leave exactly one solution. */
export interface Suspect {
  readonly cell: number;
  readonly digit: number;
  /** What may have been printed: another digit in this cell, or this one in the next. Absent if the cell was blank. */
  readonly meant?: { readonly cell: number; readonly digit: number };
}

/** A printed puzzle is settled in far fewer. */
const MAX_GUESSES = 2000;

/**
 * The changes of one given that leave exactly one solution. If some fit the evidence better than others, only those:
 * a person's own entries came from the right puzzle, and most printed puzzles are symmetric. `fitEntries` keeps
 * only those under which every entry is right.
 */
export function suspectsIn(copy: GridParts, budget: Budget, { fitEntries = false } = {}): Suspect[] {
  const { givens, entries = [] } = copy;
  const layout = layoutOf(copy.rules);
  const solve = (trial: readonly number[]): number[][] => {
    const result = search(layout, clueDomains({ ...copy, givens: trial }), { maxGuesses: MAX_GUESSES, budget });
    return result.complete ? result.solutions : [];
  };
  const weighed = givens.flatMap((digit, cell) => {
    const without = givens.with(cell, 0);
    const left = digit ? solve(without).length : 0;
    if (left === 0) return [];
    const isSpare = left === 1;
    return [undefined, ...slipsAt(layout, givens, cell)].flatMap((meant) => {
      const trial = meant ? without.with(meant.cell, meant.digit) : without;
      const [solution, other] = solve(trial);
      if (!solution || other) return [];
      const agreeing = entries.filter((entry, at) => entry === solution[at]).length;
      if (fitEntries && agreeing < entries.filter(Boolean).length) return [];
      const evidence = 2 * agreeing + Number(isSymmetric(layout, trial));
      return [{ suspect: { cell, digit, ...(meant && { meant }) }, evidence, isSpare }];
    });
  });
  const best = Math.max(...weighed.map(({ evidence }) => evidence));
  // A given without which the rest have one solution is plainly at odds with them, so it comes first.
  const likeliest = weighed.filter(({ evidence }) => evidence === best).sort((a, b) => +b.isSpare - +a.isSpare);
  return likeliest.map(({ suspect }) => suspect);
}

/** Another digit in the cell, or its digit in an empty cell beside, above or below. */
function slipsAt(
  { size, allDigits }: Layout,
  givens: readonly number[],
  cell: number,
): NonNullable<Suspect['meant']>[] {
  const digit = givens[cell];
  // One cell too far at the end of a row is the start of the next.
  const neighbours = [cell - 1, cell + 1, cell - size, cell + size].filter((other) => givens[other] === 0);
  return [
    ...digitsOf(allDigits & ~digitBit(digit)).map((other) => ({ cell, digit: other })),
    ...neighbours.map((other) => ({ cell: other, digit })),
  ];
}

/** Whether the pattern of givens survives a half turn, or a mirror. */
function isSymmetric({ size, cellCount }: Layout, givens: readonly number[]): boolean {
  const last = size - 1;
  const images: ((row: number, column: number) => number)[] = [
    (row, column) => cellCount - 1 - (row * size + column),
    (row, column) => row * size + last - column,
    (row, column) => (last - row) * size + column,
    (row, column) => column * size + row,
    (row, column) => (last - column) * size + last - row,
  ];
  return images.some((image) =>
    givens.every((given, cell) => !given === !givens[image(Math.floor(cell / size), cell % size)]),
  );
}
