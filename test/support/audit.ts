import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { proofOf } from '../../src/step/explained.ts';
import { noteEffects } from '../../src/step/notation.ts';
import { proofFault } from '../../src/step/proof/checker.ts';
import type { Step } from '../../src/step/technique.ts';

/** What is wrong with a step, judged by the solution and by the checker; nothing if it is sound. */
export function audit(step: Step, solution: readonly number[]): string | undefined {
  const { technique, finding, board } = step;
  const isTrue = (item: number) => solution[cellOf(item)] === digitOf(item);
  const agrees = finding.placements.every(isTrue) && !finding.eliminations.some(isTrue);
  let fault = agrees ? undefined : 'it contradicts the solution';
  if (!technique.guesses) fault ??= proofFault(board, finding, proofOf(step), true);
  return fault && `${technique.id} ${noteEffects(board.layout, finding)}: ${fault}`;
}
