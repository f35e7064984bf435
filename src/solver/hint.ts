import type { Uniqueness } from './examine.ts';
import type { Footing } from './footing.ts';
import { type Offer, offerOf, offersAt } from './offers.ts';
import type { Path } from './paths/names.ts';
import { routeOf } from './paths/walk.ts';

export interface Hints {
  readonly uniqueness: Uniqueness;
  readonly offers: readonly Offer[];
  /** Some search was cut short, so there may be more, or an easier one. */
  readonly truncated: boolean;
}

/** The steps of a path up to and including its next placement. Where it reaches none, the removals that are left. */
export function nextRoute({ board, uniqueness, repertoire }: Footing, path: Path): Hints {
  const { budget } = repertoire;
  const route = routeOf(path, board, repertoire);
  const isUnfinished = board.openCount > 0 && !route.at(-1)?.finding.placements.length;
  const truncated = budget.truncated || (isUnfinished && budget.exhausted);
  return { uniqueness, offers: route.map((step) => offerOf(step, repertoire)), truncated };
}

/** Every step that is open, each argument once. */
export function openSteps({ board, uniqueness, repertoire }: Footing): Hints {
  const offers = [...offersAt(board, repertoire)];
  return { uniqueness, offers, truncated: repertoire.budget.truncated };
}
