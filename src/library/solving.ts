import type * as Library from '../../types/index.d.ts';
import { rate as rateWith, SCALES } from '../rating/rate.ts';
import { pathFor } from '../solver/paths/names.ts';
import { Position } from '../solver/position.ts';
import { checkGrid, checkOptions, listOf, oneOf } from './arguments.ts';
import { toListObject, toLogHead, toLogObject, toRouteObject, toStepObject } from './log-object.ts';
import { pipelineFor } from './pipeline-choice.ts';

function open(grid: Library.Grid, options: Library.Options): Position {
  const techniques = pipelineFor(checkOptions('This function', options));
  return Position.open(checkGrid(grid), techniques, { limits: { seconds: options.timeLimit } });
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

export const rate: typeof Library.rate = (grid, options = {}) => {
  const { scales, position, timeLimit } = checkOptions('rate', options, { scales: listOf(oneOf(SCALES)) });
  return rateWith(checkGrid(grid), pipelineFor(options), { scales, position, limits: { seconds: timeLimit } });
};
