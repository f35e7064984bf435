import { type Reading, readingOf } from '../formats/reading.ts';
import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { clueDomains } from '../solver/examine.ts';
import { search } from '../solver/search/search.ts';
import { withAdviceOnCopy } from '../solver/slips.ts';
import { Budget } from '../step/budget.ts';
import { capitalised } from '../step/wording.ts';

const VERDICTS = ['no solution', '', 'more than one solution'];

/** How many solutions a puzzle has, with 2 for several. Nothing if a short search cannot tell. */
function solutionCount(grid: Grid): number | undefined {
  const { solutions, complete } = search(layoutOf(grid.rules), clueDomains(grid), { budget: new Budget() });
  return complete ? solutions.length : undefined;
}

/**
 * Settles what a reader could not, by the count of solutions. Where something may be a rule, a puzzle with exactly one
 * solution as it was read has that one under any further rule, so its steps are right and a warning is enough. Any
 * other is refused.
 */
export function settled(unsettled: Reading): Reading {
  if (unsettled.error) return { ...unsettled, error: withAdviceOnCopy(unsettled.error) };
  if (!unsettled.doubt && !unsettled.stricter) return unsettled;
  const { doubt, stricter = [], ...reading } = unsettled;
  let { grid } = reading;
  let count = solutionCount(grid);
  for (let at = 0; count === 2 && at < stricter.length; at++) {
    grid = stricter[at];
    count = solutionCount(grid);
  }
  if (!doubt) return { ...reading, grid };
  if (count === 1) return { ...reading, grid, warning: `${reading.warning ?? ''} ${capitalised(doubt)}.`.trim() };
  const verdict = count === undefined ? 'cannot be shown to have one solution' : `has ${VERDICTS[count]}`;
  return readingOf(reading, new PuzzleError('unread-rule', `As it was read the puzzle ${verdict}, and ${doubt}.`));
}
