// What the paths promise, judged from the board and the proofs rather than by the code that chooses the steps.
import type { Board } from '../../src/grid/board.ts';
import { digitOf } from '../../src/grid/candidate.ts';
import { countOf } from '../../src/grid/digits.ts';
import { proofOf } from '../../src/step/explained.ts';
import { scopeOf } from '../../src/step/proof/truth.ts';
import { isBasic, isSingleStep, levelRank, type Step } from '../../src/step/technique.ts';

export const beyondSingles = (steps: readonly Step[]) => steps.filter(({ technique }) => !isSingleStep(technique));
export const beyondBasics = (steps: readonly Step[]) => steps.filter(({ technique }) => !isBasic(technique));
export const largestProof = (steps: readonly Step[]) => Math.max(...steps.map((step) => proofOf(step).length));
export const topRank = (steps: readonly Step[]) =>
  Math.max(...steps.map(({ technique }) => levelRank(technique.level)));

function hasBoxSingle(board: Board): boolean {
  const boxes = board.layout.houses.filter(({ kind }) => kind === 'box');
  const digits = Array.from({ length: board.layout.size }, (_, at) => at + 1);
  return boxes.some((box) => digits.some((digit) => countOf(board.places(box, digit)) === 1));
}

/** The steps taken past an open box single, but for full houses. */
export function pastBoxSingles(steps: readonly Step[]): Step[] {
  return steps.filter((step) => {
    const [truth] = proofOf(step);
    const isScanned = step.technique.id === 'hidden-single' && truth.kind === 'house' && truth.house.kind === 'box';
    return !isScanned && step.technique.id !== 'full-house' && hasBoxSingle(step.board);
  });
}

/** The removals that take no candidate from a truth of a later step, up to the next placement. */
export function spareRemovals(steps: readonly Step[]): Step[] {
  return steps.filter(({ finding, board }, at) => {
    const end = steps.findIndex((step, index) => index >= at && step.finding.placements.length > 0);
    if (end <= at || steps[end].technique.guesses) return false;
    const truths = steps.slice(at + 1, end + 1).flatMap(proofOf);
    return !truths.some((truth) => scopeOf(board.layout, truth).some((item) => finding.eliminations.includes(item)));
  });
}

/** The steps that do not start where the one before them ended. */
export function outOfTurn(start: Board, steps: readonly Step[]): Step[] {
  return steps.filter(({ board }, at) => {
    const reached = at === 0 ? start : steps[at - 1].board.after(steps[at - 1].finding);
    return `${reached.domains()}` !== `${board.domains()}`;
  });
}

/** The name of a step whose every truth has two options, by the kinds of its links alone. */
function plainChainName(step: Step): string | undefined {
  const { board } = step;
  const truths = proofOf(step);
  const options = truths.map((truth) => scopeOf(board.layout, truth).filter((item) => board.hasCandidate(item)));
  const isPlain = truths.every(({ kind }, at) => ['cell', 'house'].includes(kind) && options[at].length === 2);
  if (!isPlain) return undefined;
  if (truths.every(({ kind }) => kind === 'cell')) return 'xy-chain';
  return new Set(options.flat().map(digitOf)).size === 1 ? 'x-chain' : 'aic';
}

/** The plain chains that go by a name above the hard level other than their own. A fish or Sue de Coq may be several at once. */
export function heavilyNamed(steps: readonly Step[]): Step[] {
  return steps.filter((step) => {
    const { id, level, family } = step.technique;
    if ((family === 'fish' || id === 'sue-de-coq') && step.finding.eliminations.length > 1) return false;
    return levelRank(level) > levelRank('hard') && (plainChainName(step) ?? id) !== id;
  });
}

export const usesNet = (steps: readonly Step[]) => steps.some(({ technique }) => technique.id.endsWith('-net'));
