// The library. Whatever is exported here must keep working in every later release, so add to it with care.
import type { TechniquePlugin } from './plugin.js';
import type { Grid, Reading, ReadOptions, TextFormat } from './puzzle.js';
import type { Rating, Scale } from './rating.js';
import type { Log, Path, Step, Verified } from './step.js';

export type { BoardView, PluginStep } from './plugin.js';
export { PuzzleError } from './puzzle.js';
export type { Truth } from './step.js';
export type { Grid, Log, Rating, Reading, ReadOptions, Step, TechniquePlugin };

/** How to solve. `techniques`, `with` and `without` take ids, families or `all`. */
export interface Options {
  /** Exactly these, in this order, in place of the defaults. */
  readonly techniques?: readonly string[];
  readonly with?: readonly string[];
  /** Taken out. With `all` here, only what `with` names is left. */
  readonly without?: readonly string[];
  /** `se`: the techniques of Sudoku Explainer, in its order, in place of the catalogue. */
  readonly preset?: 'se';
  readonly plugins?: readonly TechniquePlugin[];
  /** Seconds to spend at most. The work is bounded in any case. */
  readonly timeLimit?: number;
  /** Which of the open steps is taken. Ratings always follow `standard`. */
  readonly path?: Path;
}

/** Reads one puzzle or position, in any format. Throws a PuzzleError if the text holds none, or more than one. */
export declare function parse(text: string, options?: ReadOptions): Grid;

/** Every puzzle of a text, in order, each with its grid or its error. */
export declare function parseAll(text: string, options?: ReadOptions): Reading[];

/** Writes a puzzle or position. Throws a PuzzleError if the format cannot hold its rules. */
export declare function format(grid: Grid, to: TextFormat): string;

/** The explained log, as `solve --json` prints it. Throws a PuzzleError if the position leads to no solution. */
export declare function solve(grid: Grid, options?: Options & { readonly short?: boolean }): Log;

/** The simplest step from this position, if there is one. */
export declare function nextStep(grid: Grid, options?: Options): Step | undefined;

/** Each technique's simplest step for every conclusion that it can reach here. `truncated`: there may be more. */
export declare function allSteps(grid: Grid, options?: Options): { steps: Step[]; truncated: boolean };

/** The position after a step. Throws a PuzzleError if the step names a candidate that the position lacks. */
export declare function applyStep(grid: Grid, step: Pick<Step, 'placements' | 'eliminations'>): Grid;

/** The figures that `rate --json` prints. Throws a PuzzleError unless the puzzle has one solution. */
export declare function rate(grid: Grid, options?: Options & { readonly scales?: readonly Scale[] }): Rating;

/** Replays a log and checks every proof. Throws a PuzzleError that names the first step or field to fail. */
export declare function verify(log: unknown): Verified;
