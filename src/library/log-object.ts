import type {
  Hint as HintObject,
  HintStep as HintStepObject,
  Log as LogObject,
  Step as StepObject,
} from '../../types/step.d.ts';
import { toPuzzleObject } from '../formats/puzzle-object.ts';
import type { Board } from '../grid/board.ts';
import { digitLine, type Grid } from '../grid/grid.ts';
import type { Offer } from '../solver/offers.ts';
import type { Hints } from '../solver/position.ts';
import type { Log } from '../solver/solve.ts';
import { decides, type Question } from '../solver/why.ts';
import { explain } from '../step/explained.ts';
import { toEffectsObject } from '../step/proof/truth-object.ts';
import { guessesIn, type Step } from '../step/technique.ts';
import { toPictureObject } from './picture-object.ts';

export type { LogObject, StepObject };

/** The version of the log format. Raise it only with a migration in `verify`: stored logs must always open. */
export const LOG_VERSION = 1;

interface StepDetail {
  /** Give each step its picture. */
  readonly pictures?: boolean;
}

export function toStepObject(step: Step, { pictures }: StepDetail = {}): StepObject {
  const { layout } = step.board;
  const { technique, title, notation, explanation, proof, rating, picture } = explain(step);
  return {
    technique,
    title,
    ...toEffectsObject(layout, step.finding),
    notation,
    explanation,
    ...(proof && { proof }),
    ...(rating !== undefined && { rating: rating / 10 }),
    ...(pictures && { picture: toPictureObject(layout, picture) }),
  };
}

/** What lets `verify` check steps that start here. */
export function toLogHead(start: Grid): Pick<LogObject, 'version' | 'start'> {
  return { version: LOG_VERSION, start: toPuzzleObject(start) };
}

export function toLogObject(
  { start, uniqueness, path, status, steps, end, truncated }: Log,
  detail?: StepDetail,
): LogObject {
  const solved = status === 'solved' ? end.values() : undefined;
  const solution = uniqueness.kind === 'unique' ? uniqueness.solution : solved;
  return {
    puzzle: digitLine(start.givens),
    ...toLogHead(start),
    ...(path && { path }),
    status,
    solution: solution ? digitLine(solution) : null,
    guesses: guessesIn(steps),
    steps: steps.map((step) => toStepObject(step, detail)),
    ...(!solved && { position: toPuzzleObject(end.toGrid()) }),
    ...(truncated && { truncated }),
  };
}

/** What the steps that end here show of a question. */
export function factOf(end: Board, { cell, digit = end.value(cell) }: Question): LogObject['fact'] {
  const fact = { cell: end.layout.nameOf[cell], digit, holds: end.value(cell) === digit };
  return digit > 0 && decides(end, { cell, digit }) ? fact : undefined;
}

/** The log of `why`. */
export function toReasonObject(log: Log, question: Question, detail?: StepDetail): LogObject {
  const { position: _, ...fields } = toLogObject(log, detail);
  const cell = log.end.layout.nameOf[question.cell];
  return { ...fields, question: { cell, digit: question.digit }, fact: factOf(log.end, question) };
}

export type { HintObject, HintStepObject };

function toHintStepObject({ step, effort, unlocks }: Offer, detail?: StepDetail): HintStepObject {
  return { ...toStepObject(step, detail), where: explain(step).where, effort: Number(effort.toFixed(2)), unlocks };
}

export function toListObject({ offers, uniqueness, truncated }: Hints, detail?: StepDetail): HintObject {
  return {
    steps: offers.map((offer) => toHintStepObject(offer, detail)),
    ...(uniqueness.kind === 'multiple' && { multiple: true }),
    ...(truncated && { truncated }),
  };
}

export function toRouteObject(route: Hints, detail?: StepDetail): HintObject {
  const list = toListObject(route, detail);
  return { ...list, steps: list.steps.slice(0, 1), route: list.steps };
}
