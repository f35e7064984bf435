// The library's functions. types/index.d.ts declares and describes them, and bin/library.js hands them to Node.
export type * from '../types/index.d.ts';
export { PuzzleError } from './grid/puzzle-error.ts';
export { check } from './library/checking.ts';
export { generate } from './library/generating.ts';
export { allSteps, hint, nextStep, rate, solve } from './library/solving.ts';
export { applyStep, toSvg } from './library/steps.ts';
export { techniques } from './library/technique-object.ts';
export { format, parse, parseAll } from './library/text.ts';
export { verify } from './library/verify.ts';
