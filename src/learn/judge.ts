import { CATALOGUE } from '../catalogue.ts';
import { Board } from '../grid/board.ts';
import { type Candidate, cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { digitBit } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { fitting } from '../solver/pipeline.ts';
import { Budget } from '../step/budget.ts';
import { type ExplainedStep, explain } from '../step/explained.ts';
import { levelRank, type Step, type Technique } from '../step/technique.ts';
import { counted } from '../step/wording.ts';
import { type LearnerMark, nothingRemoves, type Objection, objectionTo, proves } from './objection.ts';

export type Verdict =
  /** The step is the instance that the learner found. */
  | { readonly kind: 'right'; readonly step: ExplainedStep }
  /** Every mark is right, but they make up no whole step. */
  | { readonly kind: 'partial'; readonly paragraphs: readonly string[] }
  /** The objection is to the first of the faulty marks. */
  | ({ readonly kind: 'wrong'; readonly faulty: readonly Candidate[] } & Objection);

function marksIn({ placements, eliminations }: Effects): LearnerMark[] {
  return [
    ...placements.map((item) => ({ item, isPlaced: true })),
    ...eliminations.map((item) => ({ item, isPlaced: false })),
  ];
}

/**
 * Whether effects bring a mark about. Placing a digit and removing the rest of its cell come to the same, so a learner
 * may mark either.
 */
function bringsAbout(board: Board, effects: Effects): (mark: LearnerMark) => boolean {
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
  /** How many of the answer's marks it brings about. */
  readonly shared: number;
}

function isNearer(one: Match, other: Match): boolean {
  const rank = ({ missing, shared }: Match): number =>
    (missing === 0 ? 1000 : 0) + (shared > 0 ? 500 + shared - missing : 0);
  return rank(one) > rank(other);
}

function* instancesOf(board: Board, techniques: readonly Technique[]): Generator<Step> {
  const budget = new Budget();
  for (const technique of fitting(techniques, board.layout, true)) {
    budget.begin(technique.allowance);
    // Not `stepsOf`: it drops an instance whose conclusions earlier ones have reached between them.
    for (const finding of technique.find(board, budget)) yield { technique, finding, board };
  }
}

/** Judges a drill that names its technique. Only once a hint has drawn the pattern may an objection draw it too. */
export function judge(grid: Grid, technique: Technique, answer: Effects, isPatternShown = false): Verdict {
  return verdictOn(grid, [technique], answer, isPatternShown, technique.name);
}

/**
 * Judges a drill in which any step will do: one of the `known` techniques, or any named pattern. A chain that the learner
 * does not know is left out, since some chain would bear out most guesses.
 */
export function judgeAny(grid: Grid, known: readonly Technique[], answer: Effects, isPatternShown = false): Verdict {
  const verdict = verdictOn(grid, known, answer, isPatternShown);
  if (verdict.kind === 'right') return verdict;
  const patterns = CATALOGUE.filter((each) => levelRank(each.level) <= levelRank('hard') && !known.includes(each));
  return verdictOn(grid, [...known, ...patterns], answer, isPatternShown);
}

/** The marks are right if each follows from some instance, and one instance is whole. There must be an instance. */
function verdictOn(
  grid: Grid,
  techniques: readonly Technique[],
  answer: Effects,
  isPatternShown: boolean,
  name?: string,
): Verdict {
  const board = Board.of(grid);
  const marks = marksIn(answer);
  const isMarked = bringsAbout(board, answer);
  let doubtful = marks;
  let nearest: Match | undefined;
  for (const step of instancesOf(board, techniques)) {
    const follows = bringsAbout(board, step.finding);
    const missing = marksIn(step.finding).filter((mark) => !isMarked(mark)).length;
    const match = { step, missing, shared: marks.filter(follows).length };
    if (!nearest || isNearer(match, nearest)) nearest = match;
    doubtful = doubtful.filter((mark) => !follows(mark));
    if (doubtful.length === 0 && (nearest.missing === 0 || marks.length === 0)) break;
  }
  if (!nearest) throw new Error(`${name ?? 'The drill'} does not apply in this position.`);
  const { step, missing } = nearest;
  const faults = doubtful.filter((mark) => !proves(step, mark));
  if (faults.length > 0) {
    const [first] = faults;
    const objection =
      first.isPlaced || isPatternShown ? objectionTo(first, step) : nothingRemoves(board, first.item, name);
    return { kind: 'wrong', faulty: faults.map(({ item }) => item), ...objection };
  }
  if (missing === 0) return { kind: 'right', step: explain(step) };
  const rest = `Right so far. The same step has ${counted(missing, 'more candidate')} to mark.`;
  return { kind: 'partial', paragraphs: [marks.length > 0 ? rest : 'Nothing is marked yet.'] };
}
