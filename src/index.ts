// The library's functions. types/index.d.ts declares and describes them, and bin/library.js hands them to Node.
export type * from '../types/index.d.ts';
export { PuzzleError } from './grid/puzzle-error.ts';
export { allSteps, applyStep, format, nextStep, parse, parseAll, rate, solve } from './library/api.ts';
export { verify } from './library/verify.ts';
