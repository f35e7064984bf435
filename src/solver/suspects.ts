// Where a slip in copying may lie, in a puzzle that has no solution, or several.
import type { GridParts } from '../grid/grid.ts';
import { layoutOf, outlineOf } from '../grid/layout.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { cellsLabelled } from '../grid/shapes.ts';
import type { Budget } from '../step/budget.ts';
import { clueDomains } from './examine.ts';
import {
  cageSlips,
  corrected,
  givenSlips,
  hasWholeRegions,
  regionSlips,
  type Suspect,
  sumSlips,
  tallyOf,
} from './miscopies.ts';
import { type SearchResult, search } from './search/search.ts';

export type { Suspect };

interface Trials {
  readonly suspects: readonly Suspect[];
  /** The changes that the search could neither prove nor rule out, as happens with the hardest killers. */
  readonly unsettled: readonly Suspect[];
}

/** Most wrong changes fail at once, so all get a short search before any gets a long one. */
const ROUNDS = [30, 300, 2000, 6000];
/** What the longer searches may use between them: a second or two. */
const ALL_GUESSES = 40_000;

/** Rules that describe no grid have no solution. */
function solve(copy: GridParts, budget: Budget, maxGuesses: number): SearchResult {
  const layout = orFault(() => layoutOf(copy.rules));
  if (layout instanceof PuzzleError) return { solutions: [], guesses: 0, complete: true };
  return search(layout, clueDomains(copy), { maxGuesses, budget });
}

/**
 * The changes of one given, sum or line that leave exactly one solution. If some fit the evidence better than others,
 * only those: a person's own entries came from the right puzzle, and most printed puzzles are symmetric, with
 * each region in one piece.
 * `fitEntries` keeps only those under which every entry is right.
 */
export function suspectsIn(copy: GridParts, budget: Budget, { fitEntries = false } = {}): Trials {
  const { entries = [] } = copy;
  const weighed: { suspect: Suspect; evidence: number }[] = [];
  const all = possibleSlips(copy, budget);
  let open = all.map((suspect) => ({ suspect, trial: corrected(copy, suspect) }));
  let guessesLeft = ALL_GUESSES;
  for (const maxGuesses of ROUNDS) {
    open = open.filter(({ suspect, trial }) => {
      if (guessesLeft <= 0 || budget.exhausted) return true;
      const { solutions, guesses, complete } = solve(trial, budget, maxGuesses);
      guessesLeft -= guesses;
      if (!complete || solutions.length !== 1) return !complete;
      const agreeing = entries.filter((entry, at) => entry === solutions[0][at]).length;
      if (!fitEntries || agreeing === entries.filter(Boolean).length) {
        weighed.push({ suspect, evidence: 8 * agreeing + 4 * Number(hasWholeRegions(trial)) + symmetriesOf(trial) });
      }
      return false;
    });
  }
  const best = Math.max(...weighed.map(({ evidence }) => evidence));
  const suspects = all.filter((each) => weighed.some(({ suspect, evidence }) => suspect === each && evidence === best));
  return { suspects, unsettled: open.map(({ suspect }) => suspect) };
}

/** A given or a sum is passed over if the puzzle has no solution even without it. */
function possibleSlips(copy: GridParts, budget: Budget): Suspect[] {
  const { rules, givens } = copy;
  const layout = outlineOf(rules);
  const solutionsOf = (change: Partial<GridParts>, maxGuesses: number): number => {
    const { solutions, complete } = solve({ ...copy, ...change }, budget, maxGuesses);
    return complete ? solutions.length : 2;
  };
  const { total, full, uncovered } = tallyOf(layout);
  const sums = layout.cages.flatMap(({ index, cells }) => {
    const slips = sumSlips(layout, index);
    return slips.length < 2 ||
      solutionsOf({ rules: { ...rules, cages: rules.cages?.with(index, { cells }) } }, ROUNDS[1])
      ? slips
      : [];
  });
  if (uncovered.length === 0 && total !== full) return sums;
  const left = givens.map((digit, cell) => digit && solutionsOf({ givens: givens.with(cell, 0) }, ROUNDS[1]));
  // A given without which the rest have one solution is plainly at odds with them, so it comes first.
  const digits = [1, 2].flatMap((count) => cellsLabelled(left, count)).flatMap((cell) => givenSlips(copy, cell));
  const outlines = [...cageSlips(layout), ...regionSlips(copy)];
  // A cell that was left out of its cage explains more than a sum that happens to fit without it.
  return total === full ? [...outlines, ...digits] : [...sums, ...outlines, ...digits];
}

/** How many of the givens' pattern, the regions and the cages survive a half turn, or a mirror. */
function symmetriesOf({ rules, givens }: GridParts): number {
  const { size, cellCount, boxOf, cageOf } = layoutOf(rules);
  const last = size - 1;
  const images = [
    (row: number, column: number) => cellCount - 1 - (row * size + column),
    (row: number, column: number) => row * size + last - column,
    (row: number, column: number) => (last - row) * size + column,
    (row: number, column: number) => column * size + row,
    (row: number, column: number) => (last - column) * size + last - row,
  ].map((image) => givens.map((_, cell) => image(Math.floor(cell / size), cell % size)));
  const keepsGivens = (image: number[]): boolean => givens.every((given, cell) => !given === !givens[image[cell]]);
  const keepsShapes = [boxOf, cageOf].map(
    (groupOf) => (image: number[]) =>
      groupOf.every((group, cell) => groupOf[image[cell]] === groupOf[image[group?.cells[0] ?? cell]]),
  );
  return [keepsGivens, ...keepsShapes].filter((keeps) => images.some(keeps)).length;
}
