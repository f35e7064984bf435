// Tells a person who has copied a puzzle from paper what went wrong.
import type { Grid, GridParts } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import { sayCells, sayList, sayOne } from '../step/wording.ts';
import { clueDomains, examine, sayWrongEntries, type Uniqueness, wrongEntriesIn } from './examine.ts';
import { search } from './search/search.ts';
import { type Suspect, suspectsIn } from './suspects.ts';

/** A longer list is no better than checking every digit. */
const MOST_NAMED = 6;
/** Up to this many, each suspect is told with what may have been printed. */
const MOST_TOLD = 3;
/** This many wrong entries may all be right for a puzzle that differs in one given. */
const MANY_WRONG = 3;

export interface Slip {
  readonly message: string;
  /** Where to look. */
  readonly cells: readonly number[];
  readonly wrongEntries: readonly number[];
  readonly suspects: readonly Suspect[];
}

/** What is wrong with a copy, whose digits may clash. Nothing if it is sound, or if the search cannot tell. */
export function slipIn(copy: GridParts, limits?: Limits): Slip | undefined {
  const layout = layoutOf(copy.rules);
  const timed = running(limits);
  const { solutions, complete } = search(layout, clueDomains(copy), { budget: Budget.whole(timed) });
  if (!complete) return undefined;
  if (solutions.length !== 1) {
    const slip = slipInGivens(copy, solutions.length, timed);
    const verdict = solutions.length === 0 ? 'no solution' : 'more than one solution';
    return { ...slip, message: `The printed digits have ${verdict}. ${slip.message}` };
  }
  const wrongEntries = wrongEntriesIn(copy, solutions[0]);
  if (wrongEntries.length === 0) return undefined;
  const suspects = wrongEntries.length < MANY_WRONG ? [] : suspectsIn(copy, Budget.whole(timed), { fitEntries: true });
  const instead =
    suspects.length > 0 ? ` All of them would be right if ${sayFixes(layout, suspects.slice(0, 1))}.` : '';
  return { message: sayWrongEntries(copy, wrongEntries) + instead, cells: wrongEntries, wrongEntries, suspects };
}

/** Where to look in a puzzle whose givens have no solution, or several. The message is the advice alone. */
export function slipInGivens(copy: GridParts, solutions: number, limits?: Limits): Slip {
  const layout = layoutOf(copy.rules);
  // A sum or a Sukaku's clue is as easily miscopied as a given.
  const suspects = layout.cages.length > 0 || copy.clues ? [] : suspectsIn(copy, Budget.whole(limits));
  const all = [...new Set(suspects.map(({ cell }) => cell))];
  const cells = all.length > MOST_NAMED ? [] : all;
  const advice = [
    solutions > 0 ? 'If it was copied, a digit may have been left out.' : '',
    suspects.length > 0 && suspects.length <= MOST_TOLD
      ? `It would have one solution if ${sayFixes(layout, suspects)}.`
      : '',
    suspects.length > MOST_TOLD && cells.length > 0
      ? `If just one digit is wrong or misplaced, it is in ${sayCells(layout, cells, 'or')}.`
      : '',
    cells.length === 0 ? 'Check it against the original.' : '',
  ];
  return { message: advice.filter(Boolean).join(' '), cells, wrongEntries: [], suspects };
}

/** As `examine`, but the error of a puzzle with no solution, or with many wrong entries, also says where to look. */
export function examineCopy(grid: Grid, limits?: Limits): Uniqueness {
  try {
    return examine(grid, limits);
  } catch (error) {
    throw error instanceof PuzzleError ? withSlip(error, grid, limits) : error;
  }
}

export function withSlip(error: PuzzleError, grid: Grid, limits?: Limits): PuzzleError {
  const { code, message, details } = error;
  if (code === 'wrong-entry') return new PuzzleError(code, slipIn(grid, limits)?.message ?? message, details);
  const layout = layoutOf(grid.rules);
  const givensFail = (): boolean =>
    search(layout, clueDomains(grid), { solutions: 1, budget: Budget.whole(limits) }).solutions.length === 0;
  if (code !== 'no-solution' || !givensFail()) return error;
  return withAdviceOnGivens(error, grid, 0, limits);
}

export function withAdviceOnGivens(error: PuzzleError, grid: Grid, solutions: number, limits?: Limits): PuzzleError {
  const slip = slipInGivens(grid, solutions, limits);
  const cells = slip.cells.map((cell) => layoutOf(grid.rules).nameOf[cell]);
  return new PuzzleError(error.code, `${error.message} ${slip.message}`, { ...error.details, cells });
}

/** "the 5 in r1c2 were in r1c3 or the 1 in r4c4 were a 7" */
export function sayFixes({ nameOf }: Layout, suspects: readonly Suspect[]): string {
  const fixes = suspects.map(({ cell, digit, meant }) => {
    if (!meant) return `the ${digit} in ${nameOf[cell]} were left out`;
    return `the ${digit} in ${nameOf[cell]} were ${meant.cell === cell ? sayOne(meant.digit) : `in ${nameOf[meant.cell]}`}`;
  });
  return sayList(fixes, 'or');
}
