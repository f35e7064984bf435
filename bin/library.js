import { load } from './load.js';

export const { allSteps, applyStep, format, nextStep, parse, parseAll, PuzzleError, rate, solve, verify } = await load(
  'library',
  'src/index.ts',
);
