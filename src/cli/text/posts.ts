import { postOf, postStep } from '../../forum/post.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Offer } from '../../solver/offers.ts';
import type { Log } from '../../solver/solve.ts';
import { isBasic } from '../../step/basics.ts';
import { explain } from '../../step/explained.ts';
import { noteUnlocks } from '../../step/prospect.ts';

/** Steps that are taken in turn. */
export function routePost(grid: Grid, route: readonly Offer[]): string {
  const steps = route.map(({ step }) => explain(step));
  return postOf(grid, steps, route.at(-1)?.unlocks.finish);
}

/** Steps to choose from, each of which starts at the grid. */
export function listPost(grid: Grid, offers: readonly Offer[]): string {
  const rows = offers.map(({ step, unlocks }) =>
    [postStep(step.board.layout, explain(step)), ...(unlocks.finish ? [noteUnlocks(unlocks)] : [])].join('; '),
  );
  return [postOf(grid, []), ...rows].join('\n\n');
}

/** A whole solve. A forum takes the opening basics as done, so the grid is the one in which they stall. */
export function logPost({ start, steps, end }: Log): string {
  const isHard = steps.map(({ technique }) => !isBasic(technique));
  const first = isHard.indexOf(true);
  const finish = end.openCount === 0 ? 'singles' : null;
  if (first <= 0) return postOf(start, steps.map(explain), first === 0 ? finish : null);
  return `After basics:\n${postOf(steps[first].board.toGrid(), steps.slice(first).map(explain), finish)}`;
}

/** The answer to `why`. */
export function reasonPost({ start, steps }: Log): string {
  return postOf(start, steps.map(explain));
}
