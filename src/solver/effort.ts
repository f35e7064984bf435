// How hard a step is for a person to follow, in truths. It is read off the proof and a count of inferences, so it
// serves any technique, and no change of wording can move it.
import type { Board } from '../grid/board.ts';
import { countOf } from '../grid/digits.ts';
import { proofOf } from '../step/explained.ts';
import { equationOf, type Truth } from '../step/proof/truth.ts';
import { isBasic, isSingleStep, levelRank, type Step, type Technique } from '../step/technique.ts';

/** For each option of a truth beyond the two of a plain strong link: a branch, a group, or a wider cell of a set. */
const BRANCH = 0.2;
/** For each cell of a sum or a deadly pattern, and each house or cage that a sum is made from. */
const SET_CELL = 0.25;
/** Level and score are low for a named pattern, which a person knows by sight, and high for a chain or net. */
const LEVEL = 0.3;
/** For each full hundred of the score. Finer differences, as between a Skyscraper and a Turbot Fish, are not felt. */
const HUNDRED_POINTS = 0.1;
/** A person holds this many inferences of a chain or net in mind at once. Each one past that adds `INFERENCE`. */
const SPAN = 8;
const INFERENCE = 0.3;
/** No step beyond basics counts as less than this many truths. */
const SMALLEST_PATTERN = 2;

/** The singles, in the order that a person sees them. */
const SINGLE = { fullHouse: 0.1, inBox: 0.2, inLine: 0.3, naked: 0.4 } as const;

export function effortOf(step: Step): number {
  const { technique, board } = step;
  if (technique.guesses) return leastEffortOf(technique);
  const proof = proofOf(step);
  if (isSingleStep(technique) && proof.length === 1) return singleEffort(board, proof[0]);
  const size = proof.reduce((sum, truth) => sum + 1 + widthOf(board, truth), 0);
  const strain = INFERENCE * Math.max(0, (step.finding.inferences ?? 0) - SPAN);
  return Math.max(leastEffortOf(technique), rounded(size + strain + obscurityOf(technique)));
}

/** No step of the technique takes less, so a search for something easier can pass it by. */
export function leastEffortOf(technique: Technique): number {
  const { fewestTruths = isBasic(technique) ? 1 : SMALLEST_PATTERN } = technique;
  return rounded(fewestTruths + obscurityOf(technique));
}

/** The most truths that a step of the technique can have within this effort. */
export function mostTruthsOf(technique: Technique, effort: number): number {
  return Math.floor(rounded(effort - obscurityOf(technique)));
}

export function totalEffort(steps: readonly Step[]): number {
  return rounded(steps.reduce((sum, step) => sum + effortOf(step), 0));
}

/** So that equal efforts are equal numbers, in whatever order their parts were added. */
function rounded(effort: number): number {
  return Math.round(effort * 100) / 100;
}

function obscurityOf({ level, score }: Technique): number {
  return LEVEL * levelRank(level) + HUNDRED_POINTS * Math.floor(score / 100);
}

function widthOf(board: Board, truth: Truth): number {
  switch (truth.kind) {
    case 'cell':
      return BRANCH * Math.max(0, countOf(board.candidates(truth.cell)) - 2);
    case 'house':
      return BRANCH * Math.max(0, countOf(board.places(truth.house, truth.digit)) - 2);
    case 'deadly':
      return SET_CELL * truth.cells.length;
    case 'sum': {
      const open = equationOf(board.layout, truth).cells.filter((cell) => !board.value(cell));
      return SET_CELL * (open.length + truth.add.length + truth.subtract.length - 2);
    }
  }
}

function singleEffort(board: Board, truth: Truth): number {
  if (truth.kind !== 'house') return SINGLE.naked;
  if (countOf(board.openPlaces(truth.house)) === 1) return SINGLE.fullHouse;
  return truth.house.kind === 'box' ? SINGLE.inBox : SINGLE.inLine;
}
