import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import { proofOf } from '../step/explained.ts';
import { scopeOf } from '../step/proof/truth.ts';
import { isSingleStep, type Step } from '../step/technique.ts';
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
function completed(step: Step, board: Board, later: readonly Step[], { budget }: Repertoire): Step | undefined {
  const { technique } = step;
  const { placements } = step.finding;
  const eliminations = step.finding.eliminations.filter((item) => board.hasCandidate(item));
  if (placements.length + eliminations.length === 0) return undefined;
  const moved = { technique, finding: { ...step.finding, eliminations }, board };
  const isAsFound = board
    .domains()
    .every((digits, cell) => step.board.value(cell) || digits === step.board.candidates(cell));
  // A supposition that fails shows no more on another board.
  if (isAsFound || placements.length > 0 || technique.isNet || technique.family === 'forcing') return moved;
  const truths = proofOf(step);
  let larger = 0;
  budget.begin(technique.allowance);
  for (const finding of technique.findWithin?.(board, truths) ?? technique.find(board, budget)) {
    const found = { technique, finding, board };
    const isLarger = proofOf(found).length > truths.length;
    if (!isLarger && eliminations.every((item) => finding.eliminations.includes(item))) {
      const more = { eliminations: finding.eliminations.filter((item) => !eliminations.includes(item)) };
      if (!later.some((next) => !isSingleStep(next.technique) && spoils(more, next))) return found;
    }
    if (isLarger && ++larger === PATIENCE) break;
  }
  return moved;
}
