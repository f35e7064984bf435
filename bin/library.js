import { entry, load } from './load.js';

export const { allSteps, applyStep, format, nextStep, parse, parseAll, PuzzleError, rate, solve, verify } = await load(
  entry('dist/index.js', 'src/index.ts'),
);
