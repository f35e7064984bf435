import { DEFAULT_PIPELINE } from '../../catalogue.ts';
import { type PostStyle, postLabel, postOf, postOfChoices } from '../../forum/post.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Offer } from '../../solver/offers.ts';
import { type Log, Position, UNCOUNTED } from '../../solver/position.ts';
import { explain } from '../../step/explained.ts';
import { isBasic } from '../../step/technique.ts';

/** Steps that are taken in turn. */
export function routePost(grid: Grid, route: readonly Offer[], style: PostStyle): string {
  const steps = route.map(({ step }) => explain(step));
  return postOf(grid, steps, route.at(-1)?.unlocks.finish, style);
}

/** Steps to choose from. */
export function listPost(grid: Grid, offers: readonly Offer[], style: PostStyle): string {
  const choices = offers.map(({ step, unlocks }) => ({ step: explain(step), finish: unlocks.finish }));
  return postOfChoices(grid, choices, style);
}

/** The answer to `why`. */
export function reasonPost({ start, steps }: Log, style: PostStyle): string {
  return postOf(start, steps.map(explain), null, style);
}

/** A whole solve. A forum takes the opening basics as done, so the grid is the one in which they stall. */
export function logPost(position: Position, log: Log, style: PostStyle): string {
  const stall = position.afterBasics();
  const first = log.steps.findIndex(({ technique }) => !isBasic(technique));
  if (first < 0 || stall.board.openCount === 0) return reasonPost(log, style);
  // A path that puts off some basics is followed again from where they end.
  const isStalled = log.steps[first].board.candidateCount === stall.board.candidateCount;
  const { steps, end } = isStalled ? { ...log, steps: log.steps.slice(first) } : stall.solve(log.path ?? 'standard');
  const post = postOf(stall.grid, steps.map(explain), end.openCount === 0 ? 'singles' : null, style);
  if (stall.board.candidateCount === position.board.candidateCount) return post;
  // The techniques in use may leave out some of the basics.
  const { board } = Position.open(stall.grid, DEFAULT_PIPELINE, UNCOUNTED).afterBasics();
  return `${board.candidateCount === stall.board.candidateCount ? 'After basics' : 'After the first steps'}:\n${post}`;
}

export function labelledPost(label: string | undefined, post: string, style: PostStyle): string {
  return label ? `${postLabel(label, style)}${style.markdown ? '\n\n' : '\n'}${post}` : post;
}
