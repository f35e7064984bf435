import type { Check, Suspect as SuspectObject } from '../../types/check.d.ts';
import type * as Library from '../../types/index.d.ts';
import { repairOf } from '../generator/repair.ts';
import { spareGivens } from '../generator/setting.ts';
import type { Candidate } from '../grid/candidate.ts';
import { digitLine, type Grid } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { clueDomains, firstMistake } from '../solver/examine.ts';
import { plainSearch } from '../solver/search/plain.ts';
import { type SearchResult, search } from '../solver/search/search.ts';
import { slipInGivens, withSlip } from '../solver/slips.ts';
import type { Suspect } from '../solver/suspects.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import { toCellDigit } from '../step/proof/truth-object.ts';
import { counted } from '../step/wording.ts';
import { checkGrid } from './arguments.ts';

export interface CheckOptions {
  readonly method?: 'candidates' | 'plain';
  readonly repair?: boolean;
  readonly spare?: boolean;
  readonly limits?: Limits;
}

export interface Checked extends SearchResult {
  /** The givens of a repair. */
  readonly add?: readonly Candidate[];
  /** The cells whose given could go. */
  readonly spare?: readonly number[];
}

/** Throws a PuzzleError if the search cannot tell, or if the position has strayed from the one solution. */
export function checkPuzzle(grid: Grid, { method, repair, spare, limits }: CheckOptions): Checked {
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
  if (solutions.length === 1) {
    return { ...result, ...(repair && { add: [] }), ...(spare && { spare: spareGivens(grid, limits) }) };
  }
  if (!repair || solutions.length === 0) return result;
  const { add, solution } = repairOf(grid, limits);
  const others = solutions.filter((other) => digitLine(other) !== digitLine(solution));
  return { ...result, add, solutions: [[...solution], others[0]] };
}

export function toCheckObject(grid: Grid, { solutions, guesses, add, spare }: Checked, limits?: Limits): Check {
  const layout = layoutOf(grid.rules);
  const [solution = null, other] = solutions.map(digitLine);
  const slip = solution ? undefined : slipInGivens(grid, 0, limits);
  return {
    solutions: solutions.length,
    solution,
    ...(other && { other }),
    guesses,
    ...(slip && { suspects: slip.suspects.map((suspect) => toSuspectObject(layout, suspect)), advice: slip.message }),
    ...(add && { add: add.map((given) => toCellDigit(layout, given)) }),
    ...(spare && { spare: spare.map((cell) => layout.nameOf[cell]) }),
  };
}

function toSuspectObject({ nameOf }: Layout, suspect: Suspect): SuspectObject {
  const cell = nameOf[suspect.cell];
  if (suspect.kind === 'sum') return { cell, sum: suspect.sum, meant: { sum: suspect.meant } };
  if (suspect.kind !== 'given') return { cell, meant: { [suspect.kind]: nameOf[suspect.joins] } };
  const { digit, meant } = suspect;
  return { cell, digit, ...(meant && { meant: { cell: nameOf[meant.cell], digit: meant.digit } }) };
}

export const check: typeof Library.check = (grid, { repair, spare, timeLimit } = {}) => {
  const limits = running({ seconds: timeLimit });
  return toCheckObject(grid, checkPuzzle(checkGrid(grid), { repair, spare, limits }), limits);
};
