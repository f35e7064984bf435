// The library. Whatever is exported here must keep working in every later release, so add to it with care.
export type { Reading, ReadOptions } from './formats/read.ts';
export type { Grid } from './grid/grid.ts';
export { PuzzleError } from './grid/puzzle-error.ts';
export { allSteps, applyStep, format, nextStep, type Options, parse, parseAll, rate, solve } from './library/api.ts';
export type { BoardView } from './library/board-view.ts';
export type { LogObject as Log, StepObject as Step } from './library/log-object.ts';
export type { PluginStep, TechniquePlugin } from './library/plugin.ts';
export { verify } from './library/verify.ts';
export type { Rating } from './rating/rate.ts';
export type { TruthObject as Truth } from './step/proof/truth-object.ts';
