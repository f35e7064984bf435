import { Board } from '../grid/board.ts';
import { type Digits, digitBit, hasDigit } from '../grid/digits.ts';
import { type Grid, restarted, withFullCandidates } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Budget, type Limits } from '../step/budget.ts';
import { type SearchResult, search } from './search/search.ts';

/** What is known of a puzzle's solutions. `unknown`: the search gave up before it could tell. */
export type Uniqueness =
  { readonly kind: 'unique'; readonly solution: readonly number[] } | { readonly kind: 'multiple' | 'unknown' };

/** What the clues alone allow in each cell. */
export function clueDomains({ rules, givens, clues }: Grid): Digits[] {
  const { allDigits } = layoutOf(rules);
  // Spreading is the quick way to read a frozen array.
  return [...givens].map((given, cell) => (given ? digitBit(given) : (clues?.[cell] ?? allDigits)));
}

/** Counts a puzzle's solutions. Throws a PuzzleError if it has none, or if the position has strayed from them. */
export function examine(grid: Grid, limits?: Limits): Uniqueness {
  const budget = new Budget(limits);
  budget.begin(Number.POSITIVE_INFINITY);
  const layout = layoutOf(grid.rules);
  const { solutions, complete } = search(layout, clueDomains(grid), { budget });
  if (complete && solutions.length === 0) throw noSolution(grid);
  if (complete && solutions.length === 1) {
    const mistake = firstMistake(grid, solutions[0]);
    if (mistake) throw mistake;
    return { kind: 'unique', solution: solutions[0] };
  }
  if (solutions.length < 2) return { kind: 'unknown' };
  if (isDead(search(layout, Board.of(grid).domains(), { solutions: 1, budget }))) {
    const message = 'The givens have several solutions, but none of them fits the entries and pencil marks.';
    throw new PuzzleError('no-solution', message, { solutions: 0 });
  }
  return { kind: 'multiple' };
}

function isDead({ complete, solutions }: SearchResult): boolean {
  return complete && solutions.length === 0;
}

export function noSolution(grid: Grid): PuzzleError {
  const { nameOf } = layoutOf(grid.rules);
  const stuck = grid.givens.findIndex((given, cell) => !given && !grid.entries[cell] && !grid.candidates[cell]);
  const cause = stuck < 0 ? ', although no digit is repeated' : `: no digit fits ${nameOf[stuck]}`;
  return new PuzzleError('no-solution', `The puzzle has no solution${cause}.`, { solutions: 0 });
}

/** A wrong entry, or else pencil marks that have lost a true digit. */
export function firstMistake(grid: Grid, solution: readonly number[]): PuzzleError | undefined {
  const { nameOf } = layoutOf(grid.rules);
  const [givens, entries, candidates] = [[...grid.givens], [...grid.entries], [...grid.candidates]];
  let lost = -1;
  for (let cell = 0; cell < solution.length; cell++) {
    const digit = entries[cell];
    if (digit && digit !== solution[cell]) {
      const message = `The givens are sound, but the ${digit} entered at ${nameOf[cell]} is wrong.`;
      return new PuzzleError('wrong-entry', message, { cells: [nameOf[cell]], digit, correct: solution[cell] });
    }
    if (lost < 0 && !digit && !givens[cell] && !hasDigit(candidates[cell], solution[cell])) lost = cell;
  }
  if (lost < 0) return undefined;
  const message = `The pencil marks of ${nameOf[lost]} leave out its true digit, ${solution[lost]}.`;
  return new PuzzleError('true-candidate-missing', message, { cells: [nameOf[lost]], digit: solution[lost] });
}

/** The position without its wrong entries, and with every candidate back that the rest allow. */
export function mended(grid: Grid, limits?: Limits): Grid {
  const uniqueness = examine(restarted(grid), limits);
  const isRight = (digit: number, cell: number): boolean =>
    uniqueness.kind !== 'unique' || uniqueness.solution[cell] === digit;
  return withFullCandidates({
    ...grid,
    entries: grid.entries.map((digit, cell) => (isRight(digit, cell) ? digit : 0)),
  });
}
