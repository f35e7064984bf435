import type { Check } from '../../types/check.d.ts';
import type * as Library from '../../types/index.d.ts';
import { givensToAdd } from '../generator/repair.ts';
import type { Candidate } from '../grid/candidate.ts';
import { digitLine, type Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { clueDomains, firstMistake } from '../solver/examine.ts';
import { plainSearch } from '../solver/search/plain.ts';
import { type SearchResult, search } from '../solver/search/search.ts';
import { slipInGivens, withSlip } from '../solver/slips.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import { toCellDigit } from '../step/proof/truth-object.ts';
import { counted } from '../step/wording.ts';
import { checkGrid } from './arguments.ts';
import { toSuspectObject } from './suspect-object.ts';

export interface CheckOptions {
  readonly method?: 'candidates' | 'plain';
  readonly repair?: boolean;
  readonly limits?: Limits;
}

export interface Checked extends SearchResult {
  /** The givens of a repair. */
  readonly add?: readonly Candidate[];
}

/** Throws a PuzzleError if the search cannot tell, or if the position has strayed from the one solution. */
export function checkPuzzle(grid: Grid, { method, repair, limits }: CheckOptions): Checked {
  const budget = Budget.whole(limits);
  const result = (method === 'plain' ? plainSearch : search)(layoutOf(grid.rules), clueDomains(grid), { budget });
  const { solutions, guesses, complete } = result;
  if (!complete) {
    const advice = method === 'plain' ? ' The default method, which keeps candidates, needs far fewer.' : '';
    const message = `The search used up its budget of ${counted(guesses, 'guess', 'guesses')} before it could tell.${advice}`;
    throw new PuzzleError('limit', message, { guesses });
  }
  const mistake = solutions.length === 1 && firstMistake(grid, solutions[0]);
  if (mistake) throw withSlip(mistake, grid, limits);
  if (!repair || solutions.length === 0) return result;
  return { ...result, add: solutions.length === 1 ? [] : givensToAdd(grid, limits) };
}

export function toCheckObject(grid: Grid, { solutions, guesses, add }: Checked, limits?: Limits): Check {
  const layout = layoutOf(grid.rules);
  const [solution = null, other] = solutions.map(digitLine);
  const suspects = solution ? undefined : slipInGivens(grid, 0, limits).suspects;
  return {
    solutions: solutions.length,
    solution,
    ...(other && { other }),
    guesses,
    ...(suspects && { suspects: suspects.map((suspect) => toSuspectObject(layout, suspect)) }),
    ...(add && { add: add.map((given) => toCellDigit(layout, given)) }),
  };
}

export const check: typeof Library.check = (grid, { repair, timeLimit } = {}) => {
  const limits = running({ seconds: timeLimit });
  return toCheckObject(grid, checkPuzzle(checkGrid(grid), { repair, limits }), limits);
};
