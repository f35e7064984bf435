import { type PuzzleObject, toPuzzleObject } from '../formats/puzzle-object.ts';
import { digitLine } from '../grid/grid.ts';
import type { Path } from '../solver/paths/names.ts';
import { guessesIn, type Log, type Status } from '../solver/solve.ts';
import { explain } from '../step/explained.ts';
import { type CellDigit, type TruthObject, toCellDigit } from '../step/proof/truth-object.ts';
import type { Step } from '../step/technique.ts';
import { type PictureObject, toPictureObject } from './picture-object.ts';

/** The version of the log format. Raise it only with a migration in `verify`: stored logs must always open. */
export const LOG_VERSION = 1;

/** One explained step. */
export interface StepObject {
  /** The technique's id. */
  technique: string;
  /** The step's heading, such as "X-Wing on 5". */
  title: string;
  /** A placement also clears its digit from the peers, which is not listed. */
  placements: CellDigit[];
  eliminations: CellDigit[];
  notation: string;
  explanation: string;
  /** Absent from a guess. */
  proof?: TruthObject[];
  /** On the Sudoku Explainer scale; only under that preset. */
  rating?: number;
  /** Only where pictures are asked for. */
  picture?: PictureObject;
}

/** A solve that stands alone, as `solve --json` prints it. */
export interface LogObject {
  /** The givens, with a dot for each blank. */
  puzzle: string;
  version: number;
  start: PuzzleObject;
  /** Which of the open steps were taken. A log that does not say follows `standard`. */
  path?: Path;
  status: Status;
  /** Null unless the puzzle is known to have exactly one. */
  solution: string | null;
  guesses: number;
  steps: StepObject[];
  /** Where the steps end, if they do not solve the puzzle. */
  position?: PuzzleObject;
  /** Some search was cut short, so a simpler step may have been missed. */
  truncated?: true;
  /** Only from `why`: the fact that the steps decide. */
  question?: { cell: string; digit?: number };
}

export interface Detail {
  /** Give each step its picture. */
  readonly pictures?: boolean;
}

export function toStepObject(step: Step, { pictures }: Detail = {}): StepObject {
  const { layout } = step.board;
  const { technique, title, placements, eliminations, notation, explanation, proof, rating, picture } = explain(step);
  return {
    technique,
    title,
    placements: placements.map((item) => toCellDigit(layout, item)),
    eliminations: eliminations.map((item) => toCellDigit(layout, item)),
    notation,
    explanation,
    ...(proof && { proof }),
    ...(rating !== undefined && { rating: rating / 10 }),
    ...(pictures && { picture: toPictureObject(layout, picture) }),
  };
}

export function toLogObject(
  { start, uniqueness, path, status, steps, end, truncated }: Log,
  detail?: Detail,
): LogObject {
  const solved = status === 'solved' ? end.values() : undefined;
  const solution = uniqueness.kind === 'unique' ? uniqueness.solution : solved;
  return {
    puzzle: digitLine(start.givens),
    version: LOG_VERSION,
    start: toPuzzleObject(start),
    ...(path && { path }),
    status,
    solution: solution ? digitLine(solution) : null,
    guesses: guessesIn(steps),
    steps: steps.map((step) => toStepObject(step, detail)),
    ...(!solved && { position: toPuzzleObject(end.toGrid()) }),
    ...(truncated && { truncated }),
  };
}
