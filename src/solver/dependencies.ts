import { type Candidate, candidate, cellOf } from '../grid/candidate.ts';
import { excludes } from '../grid/sight.ts';
import { proofOf } from '../step/explained.ts';
import { scopeOf } from '../step/proof/truth.ts';
import type { Step } from '../step/technique.ts';

/** Whether a step, in whatever position, settles a candidate: places it, removes it, or places one that excludes it. */
export function settles({ finding, board }: Step, item: Candidate): boolean {
  return (
    finding.eliminations.includes(item) ||
    finding.placements.some((placed) => placed === item || excludes(board.layout, placed, item))
  );
}

/**
 * The steps that it takes to settle these candidates, in order. A step rests on the steps that settled the
 * candidates of its truths. Going backwards, a step is kept only if no later kept step does its job in time.
 */
export function stepsBehind(steps: readonly Step[], goals: readonly Candidate[]): Step[] {
  const wanted = new Set(goals);
  const kept: Step[] = [];
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    const settled = [...wanted].filter((item) => settles(step, item));
    if (!settled.some((item) => step.board.hasCandidate(item))) continue;
    kept.push(step);
    // A guess is only called for once logic has stalled, so it rests on all that came before.
    if (step.technique.guesses) return [...steps.slice(0, index), ...kept.reverse()];
    for (const item of settled) wanted.delete(item);
    for (const item of premisesOf(step)) wanted.add(item);
  }
  return kept.reverse();
}

/** The candidates of a step's truths that were already settled when it was taken. */
function premisesOf(step: Step): Candidate[] {
  const { board } = step;
  const truths = proofOf(step);
  const scope = truths.flatMap((truth) => {
    const items = scopeOf(board.layout, truth);
    const open = new Set(items.map(cellOf).filter((cell) => !board.value(cell)));
    // A sum gives the digit of its one open cell, whatever candidates that cell has lost.
    return truth.kind === 'sum' && open.size === 1 ? items.filter((item) => !open.has(cellOf(item))) : items;
  });
  const deadly = truths.flatMap((truth) => (truth.kind === 'deadly' ? truth.cells : []));
  const entered = deadly.filter(({ cell }) => board.value(cell)).map(({ cell }) => candidate(cell, board.value(cell)));
  return [...scope.filter((item) => !board.hasCandidate(item)), ...entered];
}
