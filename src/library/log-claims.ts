import { DEFAULT_PIPELINE } from '../catalogue.ts';
import { marksOf } from '../formats/cells.ts';
import { fromPuzzleObject, toPuzzleObject } from '../formats/puzzle-object.ts';
import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import { digitLine, type Grid } from '../grid/grid.ts';
import type { Uniqueness } from '../solver/examine.ts';
import { PATHS } from '../solver/paths/names.ts';
import { Position, UNCOUNTED } from '../solver/position.ts';
import { unlocksOf } from '../solver/repertoire.ts';
import { decides, type Question } from '../solver/why.ts';
import { readCandidates, readCell, readDigit, readFields } from '../step/proof/truth-object.ts';
import { FINISHES } from '../step/prospect.ts';
import { factOf } from './log-object.ts';

export type Fields = Record<string, unknown>;

/** What replaying a log has shown. */
interface Replayed {
  readonly start: Grid;
  readonly uniqueness: Uniqueness;
  readonly end: Board;
  readonly guesses: number;
}

/** What is wrong with a field's value, if anything. */
type FieldCheck = (value: unknown, replayed: Replayed, question?: Question) => string | false;

const CLAIMS: Readonly<Record<string, FieldCheck>> = {
  puzzle: (value, { start }) => value !== digitLine(start.givens) && 'differs from the givens of "start"',
  guesses: (value, { guesses }) => value !== guesses && `should be ${guesses}`,
  path: (value) => !PATHS.some((path) => path === value) && `is none of ${PATHS.join(', ')}`,
  truncated: (value) => typeof value !== 'boolean' && 'is neither true nor false',
  solution: solutionFault,
  status: statusFault,
  position: positionFault,
  multiple: (value, { uniqueness }) => value !== (uniqueness.kind === 'multiple') && 'is not what a search finds',
  fact: factFault,
};

/** The first field of a log that its steps and its puzzle do not bear out. A field that is left out claims nothing. */
export function falseClaim(fields: Fields, replayed: Replayed): string | undefined {
  const question = fields.question === undefined ? undefined : readQuestion(fields.question, replayed.end);
  for (const [field, faultOf] of Object.entries(CLAIMS)) {
    const fault = fields[field] !== undefined && faultOf(fields[field], replayed, question);
    if (fault) return `"${field}" ${fault}`;
  }
  // A run that met its limit may not have found the solution.
  const isKnown = fields.status === 'stalled' || (fields.status === 'solved' && !question);
  return isKnown && fields.solution === null ? '"solution" is null, and the puzzle has one' : undefined;
}

function readQuestion(value: unknown, { layout }: Board): Question {
  const { cell, digit } = readFields(value, 'a question');
  return { cell: readCell(layout, cell), digit: digit === undefined ? digit : readDigit(layout, digit) };
}

function solutionFault(value: unknown, { uniqueness, end }: Replayed): string | false {
  if (value === null) return false;
  if (uniqueness.kind === 'multiple') return 'is given, and the puzzle has several';
  const solution = uniqueness.kind === 'unique' ? uniqueness.solution : end.values();
  return (solution.includes(0) || value !== digitLine(solution)) && 'is not the solution of the puzzle';
}

function statusFault(value: unknown, { uniqueness: { kind }, end }: Replayed, question?: Question): string | false {
  const isDone = question ? decides(end, question) : end.openCount === 0;
  if (value === 'multiple') return kind !== 'multiple' && 'says "multiple", and no second solution is found';
  if (value !== 'solved' && value !== 'stalled' && value !== 'limit') {
    return 'is none of solved, stalled, multiple, limit';
  }
  if (kind === 'multiple' && value !== 'limit') return `says "${value}", and the puzzle has several solutions`;
  if (isDone === (value === 'solved')) return false;
  if (question) return `says "${value}", and the steps ${isDone ? 'do' : 'do not'} answer the question`;
  return `says "${value}", and the log leaves ${end.openCount || 'none'} of the cells open`;
}

function positionFault(value: unknown, { end }: Replayed): string | false {
  const reached = end.toGrid();
  // Reading a position drops the candidates that a filled cell rules out, so they are compared as written.
  const written = (value as Fields | null)?.candidates;
  const isReached =
    JSON.stringify(toPuzzleObject(fromPuzzleObject(value))) === JSON.stringify(toPuzzleObject(reached)) &&
    (written === undefined || String(written) === String(marksOf(reached)));
  return !isReached && 'is not where the steps end';
}

function factFault(value: unknown, { end }: Replayed, question?: Question): string | false {
  const shown = question && factOf(end, question);
  const { cell, digit, holds } = readFields(value, 'a fact');
  return (
    !(shown && shown.cell === cell && shown.digit === digit && shown.holds === holds) && 'is not what the steps show'
  );
}

/** A hint does not say which techniques were in use, and fewer unlock less, so only too large a claim is false. */
export function unlocksFault(board: Board, finding: Effects, claim: unknown): string | undefined {
  const { digits, finish } = readFields(claim, 'what a step unlocks');
  const most = unlocksOf({ board, finding }, Position.open(board.toGrid(), DEFAULT_PIPELINE, UNCOUNTED).repertoire);
  if (typeof digits !== 'number' || !(digits >= finding.placements.length && digits <= most.digits)) {
    return `the digits that it unlocks are ${most.digits}`;
  }
  const rank = FINISHES.indexOf(finish);
  return rank < 0 || rank > FINISHES.indexOf(most.finish) ? 'the "finish" that it claims does not follow' : undefined;
}

/** What `route` and a chain's `missed` say beside the steps. `taken` holds the effects of the route, or else of `steps`. */
export function falseHintClaim(fields: Fields, start: Board, taken: readonly Effects[]): string | undefined {
  const { route, steps, missed } = fields;
  if (Array.isArray(route)) {
    if (JSON.stringify(steps) !== JSON.stringify(route.slice(0, 1))) return '"steps" is not the start of "route"';
    if (taken.slice(0, -1).some(({ placements }) => placements.length > 0)) return '"route" goes on past a digit';
  }
  if (missed === undefined) return undefined;
  const isMade = (['placements', 'eliminations'] as const).every((kind) =>
    readCandidates(start.layout, readFields(missed, 'what was missed')[kind]).every((item) =>
      taken[0]?.[kind].includes(item),
    ),
  );
  return isMade ? undefined : '"missed" lists what the step does not do';
}
