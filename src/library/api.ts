import { type Reading, type ReadOptions, readText } from '../formats/read.ts';
import { READ_VARIANTS } from '../formats/reading.ts';
import { TEXT_FORMATS, type TextFormat, writePuzzle } from '../formats/write.ts';
import { Board } from '../grid/board.ts';
import { applyEffects, type Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { type Rating, rate as rateWith, SCALES, type Scale } from '../rating/rate.ts';
import { footingOf } from '../solver/footing.ts';
import { PATHS, type Path } from '../solver/paths/names.ts';
import { walk } from '../solver/paths/walk.ts';
import { allSteps as stepsAt } from '../solver/pipeline.ts';
import { solve as solveWith } from '../solver/solve.ts';
import type { Limits } from '../step/budget.ts';
import { effectsFault } from '../step/proof/checker.ts';
import { readCandidates } from '../step/proof/truth-object.ts';
import type { Technique } from '../step/technique.ts';
import { checkChoice, checkGrid, checkList } from './arguments.ts';
import { type LogObject, type StepObject, toLogObject, toStepObject } from './log-object.ts';
import { type PipelineChoice, pipelineFor } from './pipeline-choice.ts';

/** How to solve. `techniques`, `with` and `without` take ids, families or `all`. */
export interface Options extends PipelineChoice {
  /** Seconds to spend at most. The work is bounded in any case. */
  readonly timeLimit?: number;
  /** Which of the open steps is taken. Ratings always follow `standard`. */
  readonly path?: Path;
}

function limitsOf({ timeLimit }: Options): Limits {
  return { seconds: timeLimit };
}

function techniquesOf(options: Options): Technique[] {
  if (options.preset !== undefined) checkChoice('preset', options.preset, ['se']);
  if (options.path !== undefined) checkChoice('path', options.path, PATHS);
  for (const name of ['techniques', 'with', 'without', 'plugins'] as const) checkList(name, options[name]);
  return pipelineFor(options);
}

/** Every puzzle of a text, in order, each with its grid or its error. */
export function parseAll(text: string, options: ReadOptions = {}): Reading[] {
  if (typeof text !== 'string') throw new TypeError('A string is needed: JSON.stringify an array or a puzzle object.');
  checkChoice('variant', options.variant ?? 'classic', READ_VARIANTS);
  return readText(text, options);
}

/** Reads one puzzle or position, in any format. Throws a PuzzleError if the text holds none, or more than one. */
export function parse(text: string, options?: ReadOptions): Grid {
  const [{ grid, error }, ...others] = parseAll(text, options);
  if (error) throw error;
  if (others.length === 0) return grid;
  throw new PuzzleError('several-puzzles', `The text holds ${others.length + 1} puzzles; parseAll reads them all.`);
}

/** Writes a puzzle or position. Throws a PuzzleError if the format cannot hold its rules. */
export function format(grid: Grid, to: TextFormat): string {
  checkChoice('format', to, TEXT_FORMATS);
  return writePuzzle(checkGrid(grid), to);
}

/** The explained log, as `solve --json` prints it. Throws a PuzzleError if the position leads to no solution. */
export function solve(grid: Grid, options: Options & { readonly short?: boolean } = {}): LogObject {
  const path = options.path ?? (options.short ? 'shortest' : 'standard');
  return toLogObject(solveWith(checkGrid(grid), techniquesOf(options), { path, limits: limitsOf(options) }));
}

/** The simplest step from this position, if there is one. */
export function nextStep(grid: Grid, options: Options = {}): StepObject | undefined {
  const { board, repertoire } = footingOf(checkGrid(grid), techniquesOf(options), limitsOf(options));
  const [step] = walk(options.path ?? 'standard', board, repertoire);
  return step && toStepObject(step);
}

/** Each technique's simplest step for every conclusion that it can reach here. `truncated`: there may be more. */
export function allSteps(grid: Grid, options: Options = {}): { steps: StepObject[]; truncated: boolean } {
  const { board, repertoire } = footingOf(checkGrid(grid), techniquesOf(options), limitsOf(options));
  const steps = board.openCount > 0 ? [...stepsAt(board, repertoire.techniques, repertoire.budget)] : [];
  return { steps: steps.map((step) => toStepObject(step)), truncated: repertoire.budget.truncated };
}

/** The position after a step. Throws a PuzzleError if the step names a candidate that the position lacks. */
export function applyStep(grid: Grid, step: Pick<StepObject, 'placements' | 'eliminations'>): Grid {
  const board = Board.of(checkGrid(grid));
  const placements = readCandidates(board.layout, step.placements);
  const eliminations = readCandidates(board.layout, step.eliminations);
  const fault = effectsFault(board, { placements, eliminations });
  if (fault) throw new PuzzleError('bad-step', `The step does not fit this position: ${fault}.`);
  return applyEffects(grid, { placements, eliminations });
}

/** The figures that `rate --json` prints. Throws a PuzzleError unless the puzzle has one solution. */
export function rate(grid: Grid, options: Options & { readonly scales?: readonly Scale[] } = {}): Rating {
  checkList('scales', options.scales);
  for (const scale of options.scales ?? []) checkChoice('scales', scale, SCALES);
  return rateWith(checkGrid(grid), techniquesOf(options), { scales: options.scales, limits: limitsOf(options) });
}
