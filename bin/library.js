import { entry, loadAlone } from './load.js';

export const { allSteps, applyStep, format, nextStep, parse, parseAll, PuzzleError, rate, solve, verify } =
  await loadAlone(entry('dist/library/index.js', 'src/index.ts'));
