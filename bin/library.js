import { load } from './load.js';

export const {
  allSteps,
  applyStep,
  check,
  format,
  generate,
  hint,
  nextStep,
  parse,
  parseAll,
  PuzzleError,
  rate,
  solve,
  techniques,
  toSvg,
  verify,
} = await load('library', 'src/index.ts');
