import { Board } from '../grid/board.ts';
import { type Digits, digitBit, hasDigit } from '../grid/digits.ts';
import { type Grid, type GridParts, restarted, withFullCandidates } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Budget, type Limits } from '../step/budget.ts';
import { sayCount, sayList } from '../step/wording.ts';
import { type SearchResult, search } from './search/search.ts';

/** What is known of a puzzle's solutions. `unknown`: the search gave up before it could tell. */
export type Uniqueness =
  { readonly kind: 'unique'; readonly solution: readonly number[] } | { readonly kind: 'multiple' | 'unknown' };

/** What the clues alone allow in each cell. */
export function clueDomains({ rules, givens, clues }: GridParts): Digits[] {
  const { allDigits } = layoutOf(rules);
  // Spreading is the quick way to read a frozen array.
  return [...givens].map((given, cell) => (given ? digitBit(given) : (clues?.[cell] ?? allDigits)));
}

/** Counts a puzzle's solutions. Throws a PuzzleError if it has none, or if the position has strayed from them. */
export function examine(grid: Grid, limits?: Limits): Uniqueness {
  const budget = Budget.whole(limits);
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

export function wrongEntriesIn({ entries = [] }: GridParts, solution: readonly number[]): number[] {
  return [...entries].flatMap((digit, cell) => (digit && digit !== solution[cell] ? cell : []));
}

export function sayWrongEntries({ rules, entries = [] }: GridParts, cells: readonly number[]): string {
  const { nameOf } = layoutOf(rules);
  if (cells.length === 1)
    return `The printed digits are sound, but the ${entries[cells[0]]} entered at ${nameOf[cells[0]]} is wrong.`;
  const wrong = sayList(cells.map((cell) => `the ${entries[cell]} at ${nameOf[cell]}`));
  return `The printed digits are sound, but ${sayCount(cells.length)} entries are wrong: ${wrong}.`;
}

/** The wrong entries, or else pencil marks that have lost a true digit. `digit` and `correct` are the first cell's. */
export function firstMistake(grid: Grid, solution: readonly number[]): PuzzleError | undefined {
  const { nameOf } = layoutOf(grid.rules);
  const [givens, entries, candidates] = [[...grid.givens], [...grid.entries], [...grid.candidates]];
  if (entries.some((digit, cell) => digit && digit !== solution[cell])) {
    const wrong = wrongEntriesIn(grid, solution);
    const details = { cells: wrong.map((cell) => nameOf[cell]), digit: entries[wrong[0]], correct: solution[wrong[0]] };
    return new PuzzleError('wrong-entry', sayWrongEntries(grid, wrong), details);
  }
  const lost = solution.findIndex(
    (digit, cell) => !entries[cell] && !givens[cell] && !hasDigit(candidates[cell], digit),
  );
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
