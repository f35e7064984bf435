import type { Verified } from '../../types/step.d.ts';
import { fromPuzzleObject } from '../formats/puzzle-object.ts';
import { Board } from '../grid/board.ts';
import { cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { digitLine } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { backtracking } from '../solver/backtracking.ts';
import { examine, type Uniqueness } from '../solver/examine.ts';
import { decides } from '../solver/why.ts';
import { effectsFault, proofFault } from '../step/proof/checker.ts';
import { readCandidates, readCell, readDigit, readFields, readProof } from '../step/proof/truth-object.ts';
import { LOG_VERSION } from './log-object.ts';

export type { Verified };

type Fields = Record<string, unknown>;

/**
 * Replays a log and checks every proof, using no technique. Throws a PuzzleError that names the first step to fail,
 * or the field that the steps do not bear out. The wording of a step is not checked.
 */
export function verify(log: unknown): Verified {
  const fields = logFields(log);
  const start = fromPuzzleObject(fields.start);
  const uniqueness = examine(start);
  let board = Board.of(start);
  let guesses = 0;
  for (const [index, step] of fields.steps.entries()) {
    try {
      const stepFields = readFields(step, 'a step');
      board = board.after(checkedEffects(board, stepFields, uniqueness));
      if (stepFields.technique === backtracking.id) guesses++;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const id = (step as Fields | null)?.technique;
      const named = typeof id === 'string' && /^[\w-]{1,60}$/.test(id) ? ` (${id})` : '';
      throw new PuzzleError('proof-failed', `Step ${index + 1}${named} fails: ${error.message}.`, { step: index + 1 });
    }
  }
  const verified = { puzzle: digitLine(start.givens), proved: fields.steps.length - guesses, guesses };
  const fault = summaryFault(fields, verified, board, uniqueness);
  if (fault) throw new PuzzleError('bad-log', `Every step holds, but ${fault}.`);
  return verified;
}

function logFields(log: unknown): Fields & { steps: unknown[] } {
  const fields = (typeof log === 'object' ? (log ?? {}) : {}) as Fields;
  const { version, start, steps, error } = fields;
  if (error && !steps)
    throw new PuzzleError('bad-log', 'This records a puzzle that failed, so it has no steps to check.');
  if (typeof version === 'number' && version > LOG_VERSION) {
    const message = `The log has format version ${version}, and this Stepdoku reads up to ${LOG_VERSION}. Update it to check the log.`;
    throw new PuzzleError('newer-version', message, { version });
  }
  if (version !== LOG_VERSION || !start || !Array.isArray(steps)) {
    throw new PuzzleError(
      'bad-log',
      'This is no step log: it needs "version", "start" and "steps", as `solve --json` writes them.',
    );
  }
  return { ...fields, steps };
}

function checkedEffects(board: Board, step: Fields, uniqueness: Uniqueness): Effects {
  const { layout } = board;
  const effects = {
    placements: readCandidates(layout, step.placements),
    eliminations: readCandidates(layout, step.eliminations),
  };
  const fault =
    step.technique === backtracking.id
      ? (effectsFault(board, effects) ?? guessFault(effects, uniqueness))
      : proofFault(board, effects, readProof(layout, step.proof), uniqueness.kind === 'unique');
  if (fault) throw new PuzzleError('proof-failed', fault);
  return effects;
}

function guessFault({ placements, eliminations }: Effects, uniqueness: Uniqueness): string | undefined {
  if (uniqueness.kind !== 'unique') return 'it guesses in a puzzle that is not known to have one solution';
  if (placements.length !== 1 || eliminations.length > 0) return 'a guess places one digit and does nothing else';
  return uniqueness.solution[cellOf(placements[0])] === digitOf(placements[0])
    ? undefined
    : 'its guess leads to no solution';
}

function summaryFault(
  fields: Fields,
  { puzzle, guesses }: Verified,
  end: Board,
  uniqueness: Uniqueness,
): string | undefined {
  const solution = uniqueness.kind === 'unique' ? uniqueness.solution : end.values();
  if ((fields.puzzle ?? puzzle) !== puzzle) return '"puzzle" differs from the givens of "start"';
  if ((fields.guesses ?? guesses) !== guesses) return `"guesses" should be ${guesses}`;
  if (fields.solution && fields.solution !== digitLine(solution)) return '"solution" is not the solution of the puzzle';
  if (fields.status !== 'solved') return undefined;
  if (fields.question === undefined) {
    return end.openCount > 0 ? `the log says "solved" and leaves ${end.openCount} of the cells open` : undefined;
  }
  const { cell, digit } = readFields(fields.question, 'a question');
  const answered = decides(
    { end },
    readCell(end.layout, cell),
    digit === undefined ? digit : readDigit(end.layout, digit),
  );
  return answered ? undefined : 'the steps do not answer the question';
}
