import { cellOf, digitOf, type Effects } from '../../src/grid/candidate.ts';
import { proofOf } from '../../src/step/explained.ts';
import { noteEffects } from '../../src/step/notation.ts';
import { proofFault } from '../../src/step/proof/checker.ts';
import type { Step } from '../../src/step/technique.ts';

export function agrees({ placements, eliminations }: Effects, solution: readonly number[]): boolean {
  const isTrue = (item: number) => solution[cellOf(item)] === digitOf(item);
  return placements.every(isTrue) && !eliminations.some(isTrue);
}

/** What is wrong with a step, judged by the solution and by the checker; nothing if it is sound. */
export function audit(step: Step, solution: readonly number[]): string | undefined {
  const { technique, finding, board } = step;
  let fault = agrees(finding, solution) ? undefined : 'it contradicts the solution';
  if (!technique.guesses) fault ??= proofFault(board, finding, proofOf(step), true);
  return fault && `${technique.id} ${noteEffects(board.layout, finding)}: ${fault}`;
}
