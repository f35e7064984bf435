import type { Digits } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { clueDomains, examine, type Uniqueness } from '../../solver/examine.ts';
import { search } from '../../solver/search/search.ts';
import { sayList } from '../../step/wording.ts';

/** A longer list is no better than checking every digit. */
const MOST_SUSPECTS = 6;
const MAX_GUESSES = 2000;

/** The givens that could each be the one wrong digit of a puzzle with no solution. */
function suspectsIn(grid: Grid): number[] {
  const layout = layoutOf(grid.rules);
  const domains = clueDomains(grid);
  const mayBeSolvable = (trial: readonly Digits[]): boolean => {
    const { solutions, complete } = search(layout, trial, { solutions: 1, maxGuesses: MAX_GUESSES });
    return solutions.length > 0 || !complete;
  };
  // A sum, a region or a Sukaku's clue is as easily miscopied as a given.
  if (layout.cages.length > 0 || grid.rules.regions || grid.clues || mayBeSolvable(domains)) return [];
  return grid.givens.flatMap((given, cell) =>
    given && mayBeSolvable(domains.with(cell, layout.allDigits)) ? cell : [],
  );
}

/** As `examine`, but the error of a puzzle with no solution also says where a slip in copying it may lie. */
export function examineCopy(grid: Grid): Uniqueness {
  try {
    return examine(grid);
  } catch (error) {
    if (!(error instanceof PuzzleError && error.code === 'no-solution')) throw error;
    const suspects = suspectsIn(grid);
    const cells = suspects.length > MOST_SUSPECTS ? [] : suspects.map((cell) => layoutOf(grid.rules).nameOf[cell]);
    const advice =
      cells.length > 0
        ? `If just one digit is wrong, it is in ${sayList(cells, 'or')}.`
        : 'Check it against the original.';
    throw new PuzzleError(error.code, `${error.message} ${advice}`, { cells });
  }
}
