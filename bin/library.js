import { entry, load } from './load.js';

export const { allSteps, applyStep, format, nextStep, parse, parseAll, PuzzleError, rate, solve, verify } = await load(
  entry('dist/library/index.js', 'src/index.ts'),
);
