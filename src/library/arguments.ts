// JavaScript callers have no compiler to catch these, and would get a wrong answer or a fault from deep inside.
import type { Options, Step, TechniqueChoice } from '../../types/index.d.ts';
import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { PATHS } from '../solver/paths/names.ts';
import { effectsFault } from '../step/proof/checker.ts';
import { readEffects } from '../step/proof/truth-object.ts';

export function checkGrid(grid: Grid): Grid {
  if (grid?.rules && Array.isArray(grid.givens)) return grid;
  throw new TypeError('A Grid is needed: parse(text) makes one.');
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (choices.some((choice) => choice === value)) return;
  throw new TypeError(`${name} takes ${choices.join(', ')}, and not ${JSON.stringify(value)}.`);
}

export function checkList(name: string, value: unknown): void {
  if (value !== undefined && !Array.isArray(value)) throw new TypeError(`${name} takes an array.`);
}

export function checkWholeNumber(name: string, value: unknown, least: number): void {
  if (value === undefined || (Number.isSafeInteger(value) && Number(value) >= least)) return;
  throw new TypeError(
    `${name} takes a whole number${least > 0 ? ` of at least ${least}` : ''}, and not ${JSON.stringify(value)}.`,
  );
}

export function checkOptions(options: Options): TechniqueChoice {
  if (options.preset !== undefined) checkChoice('preset', options.preset, ['se']);
  if (options.path !== undefined) checkChoice('path', options.path, PATHS);
  for (const name of ['techniques', 'with', 'without', 'plugins'] as const) checkList(name, options[name]);
  return options;
}

function readStep({ layout }: Board, step: Pick<Step, 'placements' | 'eliminations'>): Effects {
  try {
    return readEffects(layout, step);
  } catch (error) {
    throw error instanceof PuzzleError
      ? new PuzzleError(error.code, `The step cannot be read: ${error.message}.`)
      : error;
  }
}

/** What a step does. Throws a PuzzleError if it names a candidate that the position lacks. */
export function effectsOn(board: Board, step: Pick<Step, 'placements' | 'eliminations'>): Effects {
  const effects = readStep(board, step);
  const fault = effectsFault(board, effects);
  if (fault) throw new PuzzleError('bad-step', `The step does not fit this position: ${fault}.`);
  return effects;
}
