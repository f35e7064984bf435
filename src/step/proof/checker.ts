import type { Board } from '../../grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../../grid/candidate.ts';
import { sayCandidate } from '../wording.ts';
import { deadlyFault } from './deadly.ts';
import { type Claims, copyOf, drop, isPossible, refute, type Trial, take, trialOn } from './refute.ts';
import { cellTruth, type Equation, equationOf, scopeOf, type Truth } from './truth.ts';

/**
 * Why a proof fails, or nothing if it holds. The checker knows no technique and never sees the solution: it assumes
 * the opposite of each conclusion, and shows that the listed truths cannot then all hold.
 * `unique` says that the puzzle has been shown to have one solution, without which no pattern is deadly.
 */
export function proofFault(
  board: Board,
  effects: Effects,
  proof: readonly Truth[],
  unique: boolean,
): string | undefined {
  const fault = effectsFault(board, effects) ?? proof.map((truth) => truthFault(board, truth, unique)).find(Boolean);
  if (fault) return fault;

  const { layout } = board;
  const start = trialOn(board);
  const claims = claimsOf(board, proof, start);
  for (const item of [...effects.placements, ...effects.eliminations]) {
    const placed = effects.placements.includes(item);
    const opposite = copyOf(start);
    if (placed) drop(opposite, item);
    else take(layout, opposite, item);
    const verdict = refute(layout, claims, opposite);
    if (verdict === 'refuted') continue;
    const conclusion = `${layout.nameOf[cellOf(item)]} is ${placed ? '' : 'not '}${digitOf(item)}`;
    return verdict === 'holds'
      ? `its proof does not show that ${conclusion}`
      : `its proof that ${conclusion} is too large to check`;
  }
  return undefined;
}

/** Why these effects cannot be applied to this position, or nothing if they can. */
export function effectsFault(board: Board, { placements, eliminations }: Effects): string | undefined {
  const conclusions = [...placements, ...eliminations];
  if (conclusions.length === 0) return 'it changes nothing';
  const absent = conclusions.find((item) => !board.hasCandidate(item));
  if (absent !== undefined) return `${sayCandidate(board.layout, absent)} is not a candidate at that point`;
  const repeated = conclusions.find((item, at) => conclusions.indexOf(item) !== at);
  return repeated === undefined ? undefined : `it names ${sayCandidate(board.layout, repeated)} twice`;
}

function truthFault(board: Board, truth: Truth, unique: boolean): string | undefined {
  if (truth.kind === 'deadly') {
    return unique ? deadlyFault(board, truth.cells) : 'it assumes one solution, which the puzzle is not known to have';
  }
  if (truth.kind === 'sum' && Number.isNaN(equationOf(board.layout, truth).total)) return 'it adds a cage with no sum';
  return undefined;
}

/** The truths of a proof in the form that the search takes. */
export function claimsOf(board: Board, proof: readonly Truth[], start: Trial): Claims {
  const { layout } = board;
  const live = (truth: Truth): Candidate[] => scopeOf(layout, truth).filter((item) => isPossible(start, item));
  const choices: Candidate[][] = [];
  const equations: Equation[] = [];
  for (const truth of proof) {
    if (truth.kind === 'sum') equations.push(equationOf(layout, truth));
    else choices.push(live(truth));
  }
  for (const cell of new Set(equations.flatMap(({ cells }) => cells))) choices.push(live(cellTruth(cell)));
  return { choices, equations };
}
