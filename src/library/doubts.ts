import { type Reading, readingOf } from '../formats/reading.ts';
import { layoutOf } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { clueDomains } from '../solver/examine.ts';
import { search } from '../solver/search/search.ts';
import { Budget } from '../step/budget.ts';
import { capitalised } from '../step/wording.ts';

const VERDICTS = ['no solution', '', 'more than one solution'];

/**
 * Settles a reader's doubt about something that may be a rule. A puzzle with exactly one solution as it was read has
 * that one under any further rule, so its steps are right and a warning is enough. Any other is refused.
 */
export function settled(doubtful: Reading): Reading {
  if (doubtful.doubt === undefined || !doubtful.grid) return doubtful;
  const { doubt, ...reading } = doubtful;
  const { grid, warning } = reading;
  const { solutions, complete } = search(layoutOf(grid.rules), clueDomains(grid), { budget: new Budget() });
  if (complete && solutions.length === 1) {
    return { ...reading, warning: [warning, `${capitalised(doubt)}.`].filter(Boolean).join(' ') };
  }
  const verdict = complete ? `has ${VERDICTS[solutions.length]}` : 'cannot be shown to have one solution';
  return readingOf(reading, new PuzzleError('unread-rule', `As it was read the puzzle ${verdict}, and ${doubt}.`));
}
