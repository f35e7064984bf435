import type { HodokuRating } from '../../types/rating.d.ts';
import { type BareStep, LEVELS, levelRank } from '../step/technique.ts';

export type { HodokuRating };

/** The highest score of each level but the last (HoDoKu 2.2.0's defaults). */
const CEILINGS = [800, 1000, 1600, 1800];

/**
 * The sum of the steps' scores. The level is that of the score or of the hardest step, whichever is higher. A caller
 * that has the index of that step can pass it.
 */
export function hodokuRating(steps: readonly BareStep[], hardest: number = hardestIndex(steps)): HodokuRating {
  let score = 0;
  for (const { technique } of steps) score += technique.score;
  const level = steps[hardest]?.technique.level ?? 'easy';
  const rank = Math.max(levelRank(level), CEILINGS.filter((ceiling) => score > ceiling).length);
  return { score, level: LEVELS[rank] };
}

/** Where the hardest technique is first used, or -1 if there are no steps. */
export function hardestIndex(steps: readonly BareStep[]): number {
  let hardest = steps.length > 0 ? 0 : -1;
  for (let index = 1; index < steps.length; index++) {
    if (isHarder(steps[index], steps[hardest])) hardest = index;
  }
  return hardest;
}

function isHarder({ technique: a, finding }: BareStep, { technique: b, finding: other }: BareStep): boolean {
  if (finding.rating !== undefined && other.rating !== undefined) return finding.rating > other.rating;
  if (a === b) return false;
  const { level } = a;
  return level === b.level ? a.score > b.score : level !== 'easy' && levelRank(level) > levelRank(b.level);
}
