// The library. Whatever is exported here must keep working in every later release, so add to it with care.
import type { Check } from './check.js';
import type { PuzzleWanted } from './generate.js';
import type { TechniquePlugin } from './plugin.js';
import type { Grid, Reading, ReadOptions, TextFormat } from './puzzle.js';
import type { Rating, Scale } from './rating.js';
import type * as Json from './step.js';
import type { Log, Path, Picture, Step, Verified } from './step.js';
import type { TechniqueEntry } from './technique.js';

export type { BoardView, PluginStep } from './plugin.js';
export { PuzzleError } from './puzzle.js';
export type { Level } from './rating.js';
export type { Truth } from './step.js';
export type { Check, Grid, Log, Picture, Rating, Reading, ReadOptions, Step, TechniqueEntry, TechniquePlugin };

/** Which techniques to use. `techniques`, `with` and `without` take ids, families or `all`. */
export interface TechniqueChoice {
  /** Exactly these, in this order, in place of the defaults. */
  readonly techniques?: readonly string[];
  readonly with?: readonly string[];
  /** Taken out. With `all` here, only what `with` names is left. */
  readonly without?: readonly string[];
  /** `se`: the techniques of Sudoku Explainer, in its order, in place of the catalogue. */
  readonly preset?: 'se';
  readonly plugins?: readonly TechniquePlugin[];
}

/** How to solve. */
export interface Options extends TechniqueChoice {
  /** Seconds to spend at most. The work is bounded in any case. */
  readonly timeLimit?: number;
  /** Which of the open steps is taken. Ratings always follow `standard`. */
  readonly path?: Path;
  /** Give each step its `picture`. */
  readonly pictures?: boolean;
}

/** With techniques chosen, the puzzle is one that they solve without a guess. */
export type GenerateOptions = PuzzleWanted & TechniqueChoice;

export type HintStep = Json.HintStep & { picture: Picture };

/** Like a log, it stands alone and can be given to `verify`. */
export type Hint = Json.Hint<HintStep> & Pick<Log, 'version' | 'start'>;

/**
 * Reads one puzzle or position, in any format. Throws a PuzzleError if the text holds none, or more than one.
 * In a browser it leaves XML files to `parseAll`, so that a page need not carry their reader.
 */
export declare function parse(text: string, options?: ReadOptions): Grid;

/** Every puzzle of a text, in order, each with its grid or its error. */
export declare function parseAll(text: string, options?: ReadOptions): Reading[];

/** Writes a puzzle or position. Throws a PuzzleError if the format cannot hold its rules. */
export declare function format(grid: Grid, to: TextFormat): string;

/** The explained log, as `solve --json` prints it. Throws a PuzzleError if the position leads to no solution. */
export declare function solve(grid: Grid, options?: Options & { readonly short?: boolean }): Log;

/** The simplest step from this position, if there is one. */
export declare function nextStep(grid: Grid, options?: Options): Step | undefined;

/** Every open step, as `hint` lists them with `all`. `truncated`: there may be more. */
export declare function allSteps(grid: Grid, options?: Options): { steps: Step[]; truncated: boolean };

/**
 * The easiest way to the next digit, as `hint --json --pictures` prints it; with `all`, every step that is open, and no
 * `route`. Throws a PuzzleError if the position leads to no solution.
 */
export declare function hint<All extends boolean = false>(
  grid: Grid,
  options?: Options & { readonly all?: All },
): Hint & (All extends false ? { route: Hint['steps'] } : unknown);

/** The position after a step. Throws a PuzzleError if the step names a candidate that the position lacks. */
export declare function applyStep(grid: Grid, step: Pick<Step, 'placements' | 'eliminations'>): Grid;

/**
 * The figures that `rate --json` prints: those of the puzzle as it was set or, with `position`, of what is left of it.
 * Throws a PuzzleError unless the puzzle has one solution.
 */
export declare function rate(
  grid: Grid,
  options?: Options & { readonly scales?: readonly Scale[]; readonly position?: boolean },
): Rating;

/**
 * No, one or many solutions, as `check --json` prints it. `repair` also finds givens to add. Throws a PuzzleError if
 * the search cannot tell within its limit, or if an entry or a pencil mark is at odds with the one solution.
 */
export declare function check(
  grid: Grid,
  options?: { readonly repair?: boolean; readonly spare?: boolean; readonly timeLimit?: number },
): Check;

/** Replays a log and checks every proof. Throws a PuzzleError that names the first step or field to fail. */
export declare function verify(log: unknown): Verified;

/** A new puzzle with one solution. Throws a PuzzleError if no such puzzle can exist, or the tries run out. */
export declare function generate(options?: GenerateOptions): Grid;

/** The catalogue in the order that it is tried, with each technique's lesson. */
export declare function techniques(options?: TechniqueChoice): TechniqueEntry[];

/**
 * A position with its pencil marks as SVG, with a step of that position drawn on it. A step that has no `picture`
 * shows the cells and houses of its proof. Throws a PuzzleError if the step does not fit the position.
 */
export declare function toSvg(grid: Grid, step?: Step): string;
