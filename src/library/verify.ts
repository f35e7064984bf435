import type { Verified } from '../../types/step.d.ts';
import { fromPuzzleObject } from '../formats/puzzle-object.ts';
import { Board } from '../grid/board.ts';
import { cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { digitsOf } from '../grid/digits.ts';
import { digitLine, type Grid, kindsOf, withFullCandidates } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { backtracking } from '../solver/backtracking.ts';
import { examine, type Uniqueness } from '../solver/examine.ts';
import type { Limits } from '../step/budget.ts';
import { effectsFault, proofFault } from '../step/proof/checker.ts';
import { readEffects, readFields, readProof } from '../step/proof/truth-object.ts';
import { type Fields, falseClaim, falseHintClaim, unlocksFault } from './log-claims.ts';
import { LOG_VERSION } from './log-object.ts';

export type { Verified };

/**
 * Replays a log and checks every proof, using no technique, and then every other claim but its wording. Throws a
 * PuzzleError that names the first step to fail, or the field that the steps do not bear out.
 */
export function verify(log: unknown): Verified {
  return verifyWithin(log, {});
}

/** No verdict may depend on the limits, so reaching one while the solutions are counted is an error of its own. */
export function verifyWithin(log: unknown, limits: Limits): Verified {
  const fields = logFields(log);
  const start = fromPuzzleObject(fields.start);
  const uniqueness = examine(start, limits);
  if (uniqueness.kind === 'unknown' && (limits.seconds ?? limits.work) !== undefined) {
    throw new PuzzleError('limit', 'The search reached its limit before it had counted the solutions.');
  }
  const steps: Fields[] = Array.isArray(fields.route) ? fields.route : fields.steps;
  // The steps that `hint --all` and `chain` offer are each taken from the start.
  const areOffers = !fields.route && !fields.status && steps.every((step) => step?.unlocks);
  const first = Board.of(start);
  const taken: Effects[] = [];
  let end = first;
  for (const [index, step] of steps.entries()) {
    const effects = orFault(() => checkedEffects(end, readFields(step, 'a step'), uniqueness));
    if (effects instanceof PuzzleError) throw stepFault(step, index + 1, effects);
    taken.push(effects);
    if (!areOffers) end = end.after(effects);
  }
  const guesses = steps.filter((step) => step.technique === backtracking.id).length;
  const fault = orFault(
    () => falseClaim(fields, { start, uniqueness, end, guesses }) ?? falseHintClaim(fields, first, taken),
  );
  const cause = fault instanceof PuzzleError ? `a field cannot be read: ${fault.message.replace(/\.$/, '')}` : fault;
  if (cause) throw new PuzzleError('bad-log', `Every step holds, but ${cause}.`);
  // The givens alone do not say which puzzle was proved.
  const rules = kindsOf(start);
  return {
    puzzle: digitLine(start.givens),
    ...(rules.length > 0 && { rules }),
    proved: steps.length - guesses,
    guesses,
    ...headStartOf(start),
  };
}

function stepFault(step: Fields | null, number: number, { message }: PuzzleError): PuzzleError {
  const id = step?.technique;
  const named = typeof id === 'string' && /^[\w-]{1,60}$/.test(id) ? ` (${id})` : '';
  return new PuzzleError('proof-failed', `Step ${number}${named} fails: ${message}.`, { step: number });
}

/** What the start holds beyond the puzzle as it was set. No step proves it. */
function headStartOf(start: Grid): Pick<Verified, 'entries' | 'removed'> {
  const entries = start.entries.filter(Boolean).length;
  const full = withFullCandidates(start).candidates;
  const removed = full.flatMap((digits, cell) => digitsOf(digits & ~start.candidates[cell])).length;
  return { ...(entries > 0 && { entries }), ...(removed > 0 && { removed }) };
}

function logFields(log: unknown): Fields & { steps: Fields[] } {
  const fields = (typeof log === 'object' ? (log ?? {}) : {}) as Fields;
  const { version, start, steps, error } = fields;
  if (error && !steps)
    throw new PuzzleError('bad-log', 'This records a puzzle that failed, so it has no steps to check.');
  if (typeof version === 'number' && version > LOG_VERSION) {
    const message = `The log has format version ${version}, and this Stepdoku reads up to ${LOG_VERSION}. Update it to check the log.`;
    throw new PuzzleError('newer-version', message, { version });
  }
  if (version !== LOG_VERSION || !start || !Array.isArray(steps) || !Array.isArray(fields.route ?? [])) {
    throw new PuzzleError(
      'bad-log',
      'This is no step log: it needs "version", "start" and "steps", as `solve --json` writes them.',
    );
  }
  return { ...fields, steps };
}

function checkedEffects(board: Board, step: Fields, uniqueness: Uniqueness): Effects {
  const { layout } = board;
  const effects = readEffects(layout, step);
  const fault =
    step.technique === backtracking.id
      ? (effectsFault(board, effects) ?? guessFault(effects, uniqueness))
      : proofFault(board, effects, readProof(layout, step.proof), uniqueness.kind === 'unique');
  const cause = fault ?? (step.unlocks === undefined ? undefined : unlocksFault(board, effects, step.unlocks));
  if (cause) throw new PuzzleError('proof-failed', cause);
  return effects;
}

function guessFault({ placements, eliminations }: Effects, uniqueness: Uniqueness): string | undefined {
  if (uniqueness.kind !== 'unique') return 'it guesses in a puzzle that is not known to have one solution';
  if (placements.length !== 1 || eliminations.length > 0) return 'a guess places one digit and does nothing else';
  return uniqueness.solution[cellOf(placements[0])] === digitOf(placements[0])
    ? undefined
    : 'its guess leads to no solution';
}
