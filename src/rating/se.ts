import { directClaiming } from '../../techniques/explainer/direct-claiming.ts';
import { nestedForcingChain } from '../../techniques/explainer/nested-forcing-chain.ts';
import { UNNESTED } from '../../techniques/explainer-preset.ts';
import type { SeRating } from '../../types/rating.d.ts';
import type { Grid } from '../grid/grid.ts';
import type { Log, SolveOptions } from '../solver/solve.ts';
import { type BareStep, NO_FINDINGS, type Technique } from '../step/technique.ts';

export type { SeRating };

/** Where the nested chains begin, in tenths. A puzzle on which the preset stalls needs at least those. */
const NESTED = 95;

/** On a classic grid, the third box of the band always gives a direct claiming's single first, by direct pointing. */
const RATED = UNNESTED.filter((technique) => technique !== directClaiming);

/** How far a rating has come. */
export interface SeProgress {
  /** ER is at least this. */
  readonly er: number;
  readonly blanks: number;
}

export interface SeOptions {
  /** False stops short of the nested chains, which can take many seconds. An ER that needs them is then a lower bound. */
  readonly nested?: boolean;
  /** Called before each search for a nested chain. */
  readonly onProgress?: (progress: SeProgress) => void;
}

/**
 * The rating of a log that was made with the `EXPLAINER` preset. `needsNested`: the step that would come next is known
 * to be a nested chain.
 */
export function seRating(
  { steps, status, end, truncated }: Log<BareStep>,
  needsNested: boolean = status === 'stalled' && !truncated,
): SeRating {
  let [er, ep, ed] = [0, 0, 0];
  for (const { finding } of steps) {
    er = Math.max(er, finding.rating ?? 0);
    ed ||= er;
    if (finding.placements.length > 0) ep ||= er;
  }
  if (needsNested) er = Math.max(er, NESTED);
  return { er: er / 10, ep: (ep || er) / 10, ed: (ed || er) / 10, ...(end.openCount > 0 && { lowerBound: true }) };
}

/** Solves a classic puzzle with the preset, by `solve` or by the quicker `solveBare`, and rates the log. */
export function solveSe<Entry extends BareStep>(
  solver: (grid: Grid, techniques: readonly Technique[], options: SolveOptions) => Log<Entry>,
  grid: Grid,
  { nested = true, onProgress, ...options }: SeOptions & Pick<SolveOptions, 'uniqueness' | 'limits'>,
): { log: Log<Entry>; rating: SeRating } {
  let tenths = NESTED;
  let needsNested = false;
  const watched: typeof nestedForcingChain = {
    ...nestedForcingChain,
    find(board, budget) {
      needsNested = !budget.truncated;
      if (!nested) return NO_FINDINGS;
      onProgress?.({ er: tenths / 10, blanks: board.openCount });
      const findings = [...nestedForcingChain.find(board, budget)];
      tenths = Math.max(tenths, findings[0]?.rating ?? 0);
      return findings;
    },
  };
  const log = solver(grid, [...RATED, watched], options);
  return { log, rating: seRating(log, needsNested) };
}
