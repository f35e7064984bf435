import type { SeRating } from '../../types/rating.d.ts';
import type { Log } from '../solver/solve.ts';
import type { BareStep } from '../step/technique.ts';

export type { SeRating };

/** Where the nested chains begin, in tenths. A puzzle on which the preset stalls needs at least those. */
const NESTED = 95;

/** The rating of a log that was made with the `EXPLAINER` preset. */
export function seRating({ steps, status, end, truncated }: Log<BareStep>): SeRating {
  const ratings = steps.map(({ finding }) => finding.rating ?? 0);
  if (status === 'stalled' && !truncated) ratings.push(NESTED);
  const placement = steps.findIndex(({ finding }) => finding.placements.length > 0);
  const hardest = (count: number): number => Math.max(0, ...ratings.slice(0, count)) / 10;
  return {
    er: hardest(ratings.length),
    ep: hardest(placement < 0 ? ratings.length : placement + 1),
    ed: hardest(1),
    ...(end.openCount > 0 && { lowerBound: true }),
  };
}
