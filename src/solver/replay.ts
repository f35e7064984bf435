import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import { proofOf } from '../step/explained.ts';
import { scopeOf } from '../step/proof/truth.ts';
import { isSingleStep, type Step } from '../step/technique.ts';
import { narrowest } from './naming.ts';
import { openSingles, type Repertoire } from './repertoire.ts';

/** A technique yields its simplest steps first, so after this many larger ones the step sought will not come. */
const PATIENCE = 4;

/**
 * Takes steps that were found in other positions, each after those that it rests on, and makes each the step that a
 * person would see where it now stands.
 */
export function replay(start: Board, steps: readonly Step[], repertoire: Repertoire): Step[] {
  const replayed: Step[] = [];
  let board = start;
  for (const [at, step] of steps.entries()) {
    const moved = isSingleStep(step.technique)
      ? renamed(step, board, repertoire)
      : completed(step, board, steps.slice(at + 1), repertoire);
    if (!moved) continue;
    replayed.push(moved);
    board = board.after(moved.finding);
  }
  return replayed;
}

/** Whether these removals take a candidate out of a step's pattern, so that it could no longer be told as it was found. */
export function spoils({ eliminations }: Pick<Effects, 'eliminations'>, step: Step): boolean {
  const scope = proofOf(step).flatMap((truth) => scopeOf(step.board.layout, truth));
  return eliminations.some((item) => step.board.hasCandidate(item) && scope.includes(item));
}

/** With fewer cells filled, a Full House may have become a Hidden Single. */
function renamed(step: Step, board: Board, repertoire: Repertoire): Step {
  const [placed] = step.finding.placements;
  return openSingles(board, repertoire).find(({ finding }) => finding.placements[0] === placed) ?? { ...step, board };
}

/** A pattern also removes what a step that was dropped had taken before it. Nothing if its work is all done. */
function completed(step: Step, board: Board, later: readonly Step[], repertoire: Repertoire): Step | undefined {
  const { technique } = step;
  const { placements } = step.finding;
  const eliminations = step.finding.eliminations.filter((item) => board.hasCandidate(item));
  if (placements.length + eliminations.length === 0) return undefined;
  const standsIn = ({ finding }: Step): boolean => {
    if (`${finding.placements}` !== `${placements}`) return false;
    if (!eliminations.every((item) => finding.eliminations.includes(item))) return false;
    const more = { eliminations: finding.eliminations.filter((item) => !eliminations.includes(item)) };
    return !later.some((next) => !isSingleStep(next.technique) && spoils(more, next));
  };
  const moved = { technique, finding: { ...step.finding, eliminations }, board };
  const isAsFound = board
    .domains()
    .every((digits, cell) => step.board.value(cell) || digits === step.board.candidates(cell));
  if (isAsFound || placements.length > 0) return moved;
  const lost = step.board.allCandidates().filter((item) => !board.hasCandidate(item));
  const isIntact = !spoils({ eliminations: lost }, step);
  const found = foundAgain(moved, isIntact, standsIn, repertoire);
  if (!found || isIntact) return found ?? moved;
  // The steps before it have made it smaller, so it may now have a narrower name.
  const named = narrowest(found, repertoire);
  return standsIn(named) ? named : found;
}

/** A step of the same technique that is no larger, and passes a test. If its truths are intact it needs no others. */
function foundAgain(
  step: Step,
  isIntact: boolean,
  passes: (other: Step) => boolean,
  { budget }: Repertoire,
): Step | undefined {
  const { technique, board } = step;
  const truths = proofOf(step);
  const size = truths.length;
  // A supposition that fails shows no more on another board.
  if (isIntact && technique.family === 'forcing') return undefined;
  let larger = 0;
  budget.begin(technique.allowance);
  for (const finding of (isIntact && technique.findWithin?.(board, truths)) ||
    technique.find(board, budget, () => size)) {
    const other = { technique, finding, board };
    const isLarger = proofOf(other).length > size;
    if (!isLarger && passes(other)) return other;
    if (isLarger && ++larger === PATIENCE) break;
  }
  return undefined;
}
