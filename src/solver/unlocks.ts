import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import { Budget } from '../step/budget.ts';
import type { Unlocks } from '../step/prospect.ts';
import { type Repertoire, stallOf } from './repertoire.ts';

/** What follows from a step by singles, and then by basics. */
export function unlocksOf(
  { board, finding }: { board: Board; finding: Effects },
  { singles, basics }: Repertoire,
): Unlocks {
  // A budget of its own, because the search that found the step may not have ended.
  const budget = new Budget();
  const stall = stallOf(board.after(finding), singles, budget);
  const digits = board.openCount - stall.openCount;
  if (stall.openCount === 0) return { digits, finish: 'singles' };
  return { digits, finish: stallOf(stall, basics, budget).openCount === 0 ? 'basics' : null };
}
