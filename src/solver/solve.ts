// A whole solve in one call, for a caller with no other question.
import { advance } from '../grid/advance.ts';
import type { Grid } from '../grid/grid.ts';
import type { BareStep, Step, Technique } from '../step/technique.ts';
import type { Path } from './paths/names.ts';
import { nextStep } from './pipeline.ts';
import { type Log, type OpenOptions, Position } from './position.ts';

export type { Log, Status } from './position.ts';

export interface SolveOptions extends OpenOptions {
  readonly path?: Path;
  /** Called with each step as it is found. */
  readonly onStep?: (step: Step) => void;
}

/** Follows a path to its end. Throws a PuzzleError if the grid leads to no solution. */
export function solve(start: Grid, techniques: readonly Technique[], options: SolveOptions = {}): Log {
  return Position.open(start, techniques, options).solve(options.path ?? 'standard', options.onStep);
}

/**
 * The standard path for a caller that only scores the steps, and so needs no copy of the position before each.
 * The board that `onStep` is given is spoilt once it returns.
 */
export function solveBare(
  start: Grid,
  techniques: readonly Technique[],
  options: Omit<SolveOptions, 'path'> = {},
): Log<BareStep> {
  const position = Position.open(start, techniques, options);
  const { techniques: pipeline, budget } = position.repertoire;
  const steps: BareStep[] = [];
  let end = position.board;
  while (end.openCount > 0 && !budget.exhausted) {
    const step = nextStep(end, pipeline, budget);
    if (!step) break;
    steps.push(step);
    options.onStep?.(step);
    end = advance(end, step.finding);
  }
  return position.logOf(steps, end);
}
