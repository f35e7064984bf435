import type { TimeEstimate } from '../../types/rating.d.ts';
import type { Board } from '../grid/board.ts';
import { isSingleStep, type Level, levelRank, type Step } from '../step/technique.ts';
import { PLAYERS, playThrough, type See } from './playthrough.ts';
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

/** The data has too few puzzles above this level to say anything of them. */
const HIGHEST_MEASURED: Level = 'hard';

/** The minutes that a bound may name. */
const BOUNDS = [5, 10, 15, 20, 30, 45, 60];

/** What the model knows of the solve of a classic puzzle, noted step by step. */
export class Labour {
  blanks = 0;
  /** The scores of the steps beyond singles. */
  points = 0;
  /** Where each run of singles begins. Singles run out at the same position whatever their order. */
  private readonly starts: Board[] = [];
  private isInRun = false;

  /** The step's board is not kept. */
  note({ technique, board }: Step): void {
    const isSingle = isSingleStep(technique);
    this.blanks ||= board.openCount;
    if (isSingle && !this.isInRun) this.starts.push(board.copy());
    this.isInRun = isSingle;
    if (!isSingle) this.points += technique.score;
  }

  /** Calls `see` for every move of every imagined player. */
  replay(see: See): void {
    playThrough(this.starts, see);
  }
}

/** Writing, plus looking (more blanks and fewer open singles make a longer search), plus the harder steps. */
export function secondsFor(labour: Pick<Labour, 'blanks' | 'points' | 'replay'>, weights: TimeWeights): number {
  // A variable that a closure adds fractions to would be boxed afresh each time.
  const sum = { looks: 0 };
  labour.replay((blanks, inBoxes, inLines, naked) => {
    sum.looks += blanks / (inBoxes + weights.inLine * inLines + weights.naked * naked);
  });
  return weights.writing * labour.blanks + (weights.looking * sum.looks) / PLAYERS + weights.point * labour.points;
}

/** How long a person takes over a classic puzzle of this level. */
export function timeEstimate(labour: Labour, level: Level): TimeEstimate {
  const { blanks, points } = labour;
  if (blanks === 0) return { seconds: 0, low: 0, high: 0 };
  const seconds = secondsFor(labour, fitted.weights);
  const isUntimedLevel = levelRank(level) > levelRank(HIGHEST_MEASURED);
  const outside =
    blanks < fitted.blanks.least || blanks > fitted.blanks.most || points > fitted.mostPoints || isUntimedLevel;
  const [low, high] = [fitted.range.low, fitted.range.high].map((end) =>
    Math.round(seconds * end ** (outside ? 2 : 1)),
  );
  const isFarOutside = isUntimedLevel || (outside && seconds > fitted.mostSeconds);
  return {
    ...{ seconds: Math.round(seconds), low, high },
    ...(outside && { extrapolated: true }),
    ...(isFarOutside && { over: roundedDown(low) }),
  };
}

function roundedDown(seconds: number): number {
  return 60 * (BOUNDS.findLast((minutes) => 60 * minutes <= seconds) ?? Math.max(1, Math.floor(seconds / 60)));
}
