import { Board } from '../grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { digitBit } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget } from '../step/budget.ts';
import { type ExplainedStep, explain } from '../step/explained.ts';
import type { Step, Technique } from '../step/technique.ts';
import { counted } from '../step/wording.ts';
import { type Claim, type Objection, objectionTo, proves } from './objection.ts';

export type Verdict =
  /** The step is the instance that the learner found. */
  | { readonly kind: 'right'; readonly step: ExplainedStep }
  /** Every mark is right, but they make up no whole step. */
  | { readonly kind: 'partial'; readonly paragraphs: readonly string[] }
  /** The objection is to the first of the faulty marks. */
  | ({ readonly kind: 'wrong'; readonly faulty: readonly Candidate[] } & Objection);

function claimsIn({ placements, eliminations }: Effects): Claim[] {
  return [
    ...placements.map((item) => ({ item, isPlaced: true })),
    ...eliminations.map((item) => ({ item, isPlaced: false })),
  ];
}

/**
 * Whether effects bring a claim about. Placing a digit and removing the rest of its cell come to the same, so a learner
 * may mark either.
 */
function bringsAbout(board: Board, effects: Effects): (claim: Claim) => boolean {
  const after = board.after(effects);
  return ({ item, isPlaced }) => {
    const [cell, digit] = [cellOf(item), digitOf(item)];
    if (!isPlaced) return !after.has(cell, digit) && after.value(cell) !== digit;
    const isLast =
      after.candidates(cell) === digitBit(digit) && effects.eliminations.some((lost) => cellOf(lost) === cell);
    return after.value(cell) === digit || isLast;
  };
}

/** An instance of the technique, beside the learner's answer. */
interface Match {
  readonly step: Step;
  /** How many of its conclusions the answer lacks. */
  readonly missing: number;
  /** How many of the answer's claims it brings about. */
  readonly shared: number;
}

function isNearer(one: Match, other: Match): boolean {
  const rank = ({ missing, shared }: Match): number =>
    (missing === 0 ? 1000 : 0) + (shared > 0 ? 500 + shared - missing : 0);
  return rank(one) > rank(other);
}

/**
 * Judges a learner's marks in a position where the technique applies. They are right if each follows from some
 * instance, and one instance is whole.
 */
export function judge(grid: Grid, technique: Technique, answer: Effects): Verdict {
  const board = Board.of(grid);
  const claims = claimsIn(answer);
  const isMarked = bringsAbout(board, answer);
  const budget = new Budget();
  let doubtful = claims;
  let nearest: Match | undefined;
  budget.begin(technique.allowance);
  // Not `stepsOf`: it drops an instance whose conclusions earlier ones have reached between them.
  for (const finding of technique.find(board, budget)) {
    const follows = bringsAbout(board, finding);
    const missing = claimsIn(finding).filter((claim) => !isMarked(claim)).length;
    const match = { step: { technique, finding, board }, missing, shared: claims.filter(follows).length };
    if (!nearest || isNearer(match, nearest)) nearest = match;
    doubtful = doubtful.filter((claim) => !follows(claim));
    if (doubtful.length === 0 && (nearest.missing === 0 || claims.length === 0)) break;
  }
  if (!nearest) throw new Error(`${technique.name} does not apply in this position.`);
  const { step, missing } = nearest;
  const faults = doubtful.filter((claim) => !proves(step, claim));
  if (faults.length > 0)
    return { kind: 'wrong', faulty: faults.map(({ item }) => item), ...objectionTo(faults[0], step) };
  if (missing === 0) return { kind: 'right', step: explain(step) };
  const rest = `Right so far. The same step has ${counted(missing, 'more candidate')} to mark.`;
  return { kind: 'partial', paragraphs: [claims.length > 0 ? rest : 'Nothing is marked yet.'] };
}
