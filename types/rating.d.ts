export type Level = 'easy' | 'medium' | 'hard' | 'unfair' | 'extreme';

export type Scale = 'hodoku' | 'se' | 'time';

export interface HodokuRating {
  readonly score: number;
  readonly level: Level;
}

/** Difficulty on the Sudoku Explainer scale, as decimals such as 7.2. */
export interface SeRating {
  /** The hardest step. */
  readonly er: number;
  /** The hardest step up to the first placement. */
  readonly ep: number;
  /** The first step. */
  readonly ed: number;
  /** The solve stopped early, so the true figures may be higher. */
  readonly lowerBound?: true;
}

export interface TimeEstimate {
  /** The mean time of people who solve such a puzzle. */
  readonly seconds: number;
  /** Four in five of the measured puzzles fell within such a range. */
  readonly low: number;
  readonly high: number;
  /** The puzzle is unlike those measured, in its blanks or its techniques, so this is a guess with a wider range. */
  readonly extrapolated?: true;
  /** The puzzle is far from those measured, so all that can be said is that it takes over these many seconds. */
  readonly over?: number;
}

/** A puzzle's difficulty on the scales asked for. `se` and `time` apply to classic puzzles only. */
export interface Rating {
  /** `lowerBound`: the solve stalled or reached its limit, so the rest of it is not counted. */
  readonly hodoku?: HodokuRating & { readonly lowerBound?: true };
  readonly se?: SeRating;
  readonly time?: TimeEstimate;
  /** The id of the hardest technique used, or null if there were no steps. */
  readonly hardest: string | null;
  readonly guesses: number;
  /** The figures are of what is left of the puzzle. */
  readonly position?: true;
}
