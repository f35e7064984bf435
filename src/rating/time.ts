import type { TimeEstimate } from '../../types/rating.d.ts';
import { isSingleStep, type Level, levelRank, type Step } from '../step/technique.ts';
import { hardestIndex } from './hodoku.ts';
import { type Outlook, PLAYERS, playThrough } from './playthrough.ts';
import fitted from './time-model.json' with { type: 'json' };

export type { TimeEstimate };

/** Fitted by scripts/fit-time.ts to the solving times that Sheng-Wei Wang published (IEEE Access 12, 2024; CC0). */
export interface TimeWeights {
  /** Seconds to write a digit. */
  readonly writing: number;
  /** Seconds to look over one empty cell. */
  readonly looking: number;
  /** How easily a single is seen in a line, and as a naked one, beside one in a box. */
  readonly inLine: number;
  readonly naked: number;
  /** Seconds for each HoDoKu point of a step beyond singles. */
  readonly point: number;
}

/** What the model knows of a solve. */
export interface Effort {
  readonly blanks: number;
  readonly outlooks: readonly Outlook[];
  readonly points: number;
}

/** The data has too few puzzles above this level to say anything of them. */
const HIGHEST_MEASURED: Level = 'hard';

export function effortOf(steps: readonly Step[]): Effort {
  const outlooks: Outlook[] = [];
  playThrough(steps, (outlook) => outlooks.push(outlook));
  const points = steps.reduce((sum, { technique }) => sum + (isSingleStep(technique) ? 0 : technique.score), 0);
  return { blanks: steps[0]?.board.openCount ?? 0, outlooks, points };
}

/** Writing, plus looking (more blanks and fewer open singles make a longer search), plus the harder steps. */
export function secondsFor({ blanks, outlooks, points }: Effort, weights: TimeWeights): number {
  let looks = 0;
  for (const outlook of outlooks) {
    looks += outlook.blanks / (outlook.inBoxes + weights.inLine * outlook.inLines + weights.naked * outlook.naked);
  }
  return weights.writing * blanks + (weights.looking * looks) / PLAYERS + weights.point * points;
}

/** How long a person takes over a classic puzzle, from its log. */
export function timeEstimate(steps: readonly Step[]): TimeEstimate {
  if (steps.length === 0) return { seconds: 0, low: 0, high: 0 };
  const effort = effortOf(steps);
  const seconds = secondsFor(effort, fitted.weights);
  const outside =
    effort.blanks < fitted.blanks.least ||
    effort.blanks > fitted.blanks.most ||
    effort.points > fitted.mostPoints ||
    levelRank(steps[hardestIndex(steps)].technique.level) > levelRank(HIGHEST_MEASURED);
  const spread = outside ? 2 : 1;
  return {
    seconds: Math.round(seconds),
    low: Math.round(seconds * fitted.range.low ** spread),
    high: Math.round(seconds * fitted.range.high ** spread),
    ...(outside && { extrapolated: true }),
  };
}
