import { Board } from '../grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { digitBit } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { examine } from '../solver/examine.ts';
import { Budget } from '../step/budget.ts';
import { type ExplainedStep, explain } from '../step/explained.ts';
import type { Finding, Technique } from '../step/technique.ts';
import { counted } from '../step/wording.ts';

export type Verdict =
  /** The step is the instance that the learner found. */
  | { readonly kind: 'right'; readonly step: ExplainedStep }
  /** Every mark is right, but they make up no whole step. */
  | { readonly kind: 'partial'; readonly reasons: readonly string[] }
  | { readonly kind: 'wrong'; readonly reasons: readonly string[]; readonly faulty: readonly Candidate[] };

interface Mark {
  readonly item: Candidate;
  readonly isPlaced: boolean;
}

function marksOf({ placements, eliminations }: Effects): Mark[] {
  return [
    ...placements.map((item) => ({ item, isPlaced: true })),
    ...eliminations.map((item) => ({ item, isPlaced: false })),
  ];
}

/**
 * Whether effects bring a mark about. Placing a digit and removing the rest of its cell come to the same, so a learner
 * may mark either.
 */
function bringsAbout(board: Board, effects: Effects): (mark: Mark) => boolean {
  const after = board.after(effects);
  return ({ item, isPlaced }) => {
    const [cell, digit] = [cellOf(item), digitOf(item)];
    if (!isPlaced) return !after.has(cell, digit) && after.value(cell) !== digit;
    const isLast =
      after.candidates(cell) === digitBit(digit) && effects.eliminations.some((lost) => cellOf(lost) === cell);
    return after.value(cell) === digit || isLast;
  };
}

/** Why a mark goes against the solution, if it does. */
function untruth({ layout }: Board, { item, isPlaced }: Mark, solution: readonly number[]): string | undefined {
  const [name, digit] = [layout.nameOf[cellOf(item)], digitOf(item)];
  if (isPlaced === (solution[cellOf(item)] === digit)) return undefined;
  return isPlaced
    ? `${digit} is false in ${name}: the solution has another digit there, so it cannot be placed.`
    : `${digit} is true in ${name}: it is the digit of the solution, so nothing can remove it.`;
}

function unearned({ layout }: Board, { item, isPlaced }: Mark, { name }: Technique, isCutShort: boolean): string {
  const fact = `${digitOf(item)} is indeed ${isPlaced ? 'true' : 'false'} in ${layout.nameOf[cellOf(item)]}`;
  return `${fact}, but no ${name}${isCutShort ? ' that the search reached' : ''} ${isPlaced ? 'places' : 'removes'} it here.`;
}

/** Judges a learner's marks in a drill. They are right if each follows from some instance, and one instance is whole. */
export function judge(grid: Grid, technique: Technique, answer: Effects): Verdict {
  const board = Board.of(grid);
  const marks = marksOf(answer);
  const uniqueness = examine(grid);
  const faults = new Map<Mark, string>();
  for (const mark of marks) {
    const fault = uniqueness.kind === 'unique' && untruth(board, mark, uniqueness.solution);
    if (fault) faults.set(mark, fault);
  }
  const isMarked = bringsAbout(board, answer);
  const budget = new Budget();
  let doubtful = marks.filter((mark) => !faults.has(mark));
  let whole: Finding | undefined;
  let fewestMissing = Number.POSITIVE_INFINITY;
  budget.begin(technique.allowance);
  // Not `stepsOf`: it drops an instance whose conclusions earlier ones have reached between them.
  for (const finding of doubtful.length > 0 ? technique.find(board, budget) : []) {
    const follows = bringsAbout(board, finding);
    if (!marks.some(follows)) continue;
    doubtful = doubtful.filter((mark) => !follows(mark));
    const missing = marksOf(finding).filter((mark) => !isMarked(mark)).length;
    fewestMissing = Math.min(fewestMissing, missing);
    if (missing === 0 && (!whole || marks.every(follows))) whole = finding;
    if (doubtful.length === 0 && (whole || faults.size > 0)) break;
  }
  for (const mark of doubtful) faults.set(mark, unearned(board, mark, technique, budget.truncated));
  if (faults.size > 0)
    return { kind: 'wrong', reasons: [...faults.values()], faulty: [...faults.keys()].map(({ item }) => item) };
  if (whole) return { kind: 'right', step: explain({ technique, finding: whole, board }) };
  const rest =
    marks.length > 0
      ? `Right so far. The same step has ${counted(fewestMissing, 'more candidate')} to mark.`
      : 'Nothing is marked yet.';
  return { kind: 'partial', reasons: [rest] };
}
