import type * as Library from '../../types/index.d.ts';
import { readText } from '../formats/read.ts';
import { READ_VARIANTS } from '../formats/reading.ts';
import { TEXT_FORMATS, writePuzzle } from '../formats/write.ts';
import { Board } from '../grid/board.ts';
import { applyEffects } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { rate as rateWith, SCALES } from '../rating/rate.ts';
import { footingOf } from '../solver/footing.ts';
import { PATHS } from '../solver/paths/names.ts';
import { walk } from '../solver/paths/walk.ts';
import { allSteps as stepsAt } from '../solver/pipeline.ts';
import { solve as solveWith } from '../solver/solve.ts';
import type { Limits } from '../step/budget.ts';
import { effectsFault } from '../step/proof/checker.ts';
import { readCandidates } from '../step/proof/truth-object.ts';
import type { Technique } from '../step/technique.ts';
import { checkChoice, checkGrid, checkList } from './arguments.ts';
import { toLogObject, toStepObject } from './log-object.ts';
import { pipelineFor } from './pipeline-choice.ts';

function limitsOf({ timeLimit }: Library.Options): Limits {
  return { seconds: timeLimit };
}

function techniquesOf(options: Library.Options): Technique[] {
  if (options.preset !== undefined) checkChoice('preset', options.preset, ['se']);
  if (options.path !== undefined) checkChoice('path', options.path, PATHS);
  for (const name of ['techniques', 'with', 'without', 'plugins'] as const) checkList(name, options[name]);
  return pipelineFor(options);
}

export const parseAll: typeof Library.parseAll = (text, options = {}) => {
  if (typeof text !== 'string') throw new TypeError('A string is needed: JSON.stringify an array or a puzzle object.');
  checkChoice('variant', options.variant ?? 'classic', READ_VARIANTS);
  return readText(text, options);
};

export const parse: typeof Library.parse = (text, options = {}) => {
  const [{ grid, error }, ...others] = parseAll(text, options);
  if (error) throw error;
  if (others.length === 0) return grid;
  throw new PuzzleError('several-puzzles', `The text holds ${others.length + 1} puzzles; parseAll reads them all.`);
};

export const format: typeof Library.format = (grid, to) => {
  checkChoice('format', to, TEXT_FORMATS);
  return writePuzzle(checkGrid(grid), to);
};

export const solve: typeof Library.solve = (grid, options = {}) => {
  const path = options.path ?? (options.short ? 'shortest' : 'standard');
  return toLogObject(solveWith(checkGrid(grid), techniquesOf(options), { path, limits: limitsOf(options) }));
};

export const nextStep: typeof Library.nextStep = (grid, options = {}) => {
  const { board, repertoire } = footingOf(checkGrid(grid), techniquesOf(options), limitsOf(options));
  const [step] = walk(options.path ?? 'standard', board, repertoire);
  return step && toStepObject(step);
};

export const allSteps: typeof Library.allSteps = (grid, options = {}) => {
  const { board, repertoire } = footingOf(checkGrid(grid), techniquesOf(options), limitsOf(options));
  const steps = board.openCount > 0 ? [...stepsAt(board, repertoire.techniques, repertoire.budget)] : [];
  return { steps: steps.map((step) => toStepObject(step)), truncated: repertoire.budget.truncated };
};

export const applyStep: typeof Library.applyStep = (grid, step) => {
  const board = Board.of(checkGrid(grid));
  const placements = readCandidates(board.layout, step.placements);
  const eliminations = readCandidates(board.layout, step.eliminations);
  const fault = effectsFault(board, { placements, eliminations });
  if (fault) throw new PuzzleError('bad-step', `The step does not fit this position: ${fault}.`);
  return applyEffects(grid, { placements, eliminations });
};

export const rate: typeof Library.rate = (grid, options = {}) => {
  checkList('scales', options.scales);
  for (const scale of options.scales ?? []) checkChoice('scales', scale, SCALES);
  return rateWith(checkGrid(grid), techniquesOf(options), { scales: options.scales, limits: limitsOf(options) });
};
