import type * as Library from '../../types/index.d.ts';
import { Board } from '../grid/board.ts';
import { applyEffects } from '../grid/grid.ts';
import { rate as rateWith, SCALES } from '../rating/rate.ts';
import { type Footing, footingOf } from '../solver/footing.ts';
import { nextRoute, openSteps } from '../solver/hint.ts';
import { pathFor } from '../solver/paths/names.ts';
import { walk } from '../solver/paths/walk.ts';
import { allSteps as stepsAt } from '../solver/pipeline.ts';
import { solve as solveWith } from '../solver/solve.ts';
import type { Limits } from '../step/budget.ts';
import type { Technique } from '../step/technique.ts';
import { checkChoice, checkGrid, checkList, checkOptions, effectsOn } from './arguments.ts';
import { toListObject, toRouteObject } from './hint-object.ts';
import { toLogHead, toLogObject, toStepObject } from './log-object.ts';
import { pipelineFor } from './pipeline-choice.ts';

function limitsOf({ timeLimit }: Library.Options): Limits {
  return { seconds: timeLimit };
}

function techniquesOf(options: Library.Options): Technique[] {
  return pipelineFor(checkOptions(options));
}

function footingFor(grid: Library.Grid, options: Library.Options): Footing {
  return footingOf(checkGrid(grid), techniquesOf(options), limitsOf(options));
}

export const solve: typeof Library.solve = (grid, options = {}) => {
  const path = options.path ?? (options.short ? 'shortest' : 'standard');
  return toLogObject(solveWith(checkGrid(grid), techniquesOf(options), { path, limits: limitsOf(options) }), options);
};

export const nextStep: typeof Library.nextStep = (grid, options = {}) => {
  const { board, repertoire } = footingFor(grid, options);
  const [step] = walk(options.path ?? 'standard', board, repertoire);
  return step && toStepObject(step, options);
};

export const allSteps: typeof Library.allSteps = (grid, options = {}) => {
  const { board, repertoire } = footingFor(grid, options);
  const steps = board.openCount > 0 ? [...stepsAt(board, repertoire.techniques, repertoire.budget)] : [];
  return { steps: steps.map((step) => toStepObject(step, options)), truncated: repertoire.budget.truncated };
};

export const hint: typeof Library.hint = (grid, options = {}) => {
  const footing = footingFor(grid, options);
  const found = options.all
    ? toListObject(openSteps(footing), { pictures: true })
    : toRouteObject(nextRoute(footing, pathFor(options, 'easiest')), { pictures: true });
  return { ...toLogHead(grid), ...found } as Library.Hint & { route: Library.Hint['steps'] };
};

export const applyStep: typeof Library.applyStep = (grid, step) =>
  applyEffects(grid, effectsOn(Board.of(checkGrid(grid)), step));

export const rate: typeof Library.rate = (grid, options = {}) => {
  checkList('scales', options.scales);
  for (const scale of options.scales ?? []) checkChoice('scales', scale, SCALES);
  return rateWith(checkGrid(grid), techniquesOf(options), { scales: options.scales, limits: limitsOf(options) });
};
