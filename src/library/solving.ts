import type * as Library from '../../types/index.d.ts';
import { Board } from '../grid/board.ts';
import { applyEffects } from '../grid/grid.ts';
import { rate as rateWith, SCALES } from '../rating/rate.ts';
import { pathFor } from '../solver/paths/names.ts';
import { Position } from '../solver/position.ts';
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

function open(grid: Library.Grid, options: Library.Options): Position {
  return Position.open(checkGrid(grid), techniquesOf(options), { limits: limitsOf(options) });
}

export const solve: typeof Library.solve = (grid, options = {}) =>
  toLogObject(open(grid, options).solve(options.path ?? (options.short ? 'shortest' : 'standard')), options);

export const nextStep: typeof Library.nextStep = (grid, options = {}) => {
  const [step] = open(grid, options).walk(options.path ?? 'standard');
  return step && toStepObject(step, options);
};

export const allSteps: typeof Library.allSteps = (grid, options = {}) => {
  const { offers, truncated } = open(grid, options).offers();
  return { steps: offers.map(({ step }) => toStepObject(step, options)), truncated };
};

export const hint: typeof Library.hint = (grid, options = {}) => {
  const position = open(grid, options);
  const found = options.all
    ? toListObject(position.offers(), { pictures: true })
    : toRouteObject(position.route(pathFor(options, 'easiest')), { pictures: true });
  return { ...toLogHead(grid), ...found } as Library.Hint & { route: Library.Hint['steps'] };
};

export const applyStep: typeof Library.applyStep = (grid, step) =>
  applyEffects(grid, effectsOn(Board.of(checkGrid(grid)), step));

export const rate: typeof Library.rate = (grid, options = {}) => {
  checkList('scales', options.scales);
  for (const scale of options.scales ?? []) checkChoice('scales', scale, SCALES);
  return rateWith(checkGrid(grid), techniquesOf(options), {
    scales: options.scales,
    position: options.position,
    limits: limitsOf(options),
  });
};
