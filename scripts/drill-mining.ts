import type { Variant } from '../src/generator/draft.ts';
import type { Board } from '../src/grid/board.ts';
import type { Layout } from '../src/grid/layout.ts';
import { firstStep, simplerThan, simplestStep } from '../src/learn/bank.ts';
import { allSteps, fitting } from '../src/solver/pipeline.ts';
import { Budget } from '../src/step/budget.ts';
import { explain, proofOf } from '../src/step/explained.ts';
import { isSingleStep, type Step, type Technique } from '../src/step/technique.ts';

/** A position in which a technique applies. */
export interface Find {
  readonly step: Step;
  /** The step that the solver would take first, if there is one. */
  readonly simpler?: Step;
}

/** How many simpler steps are tried, at each turn, for one that leaves the pattern standing. */
const DETOURS = 25;

/** The kind of puzzle on which a technique is taught. */
export function variantOf({ needs = [] }: Technique): Variant {
  if (needs.includes('cages')) return 'killer';
  if (needs.includes('regions')) return 'jigsaw';
  return needs.includes('variant') ? 'diagonal' : 'classic';
}

function isOfVariant({ isClassic, size, cages, rules }: Layout, variant: Variant): boolean {
  const kinds = [cages.length > 0 && 'killer', rules.regions && 'jigsaw', rules.diagonals && 'diagonal'];
  return variant === 'classic' ? isClassic : size === 9 && kinds.filter(Boolean).join() === variant;
}

/** Whether a technique applies in a position of a puzzle with one solution, and whether a simpler one does. */
export function findIn(board: Board, technique: Technique): Find | undefined {
  if (variantOf(technique) === 'classic' && !board.layout.isClassic) return undefined;
  const step = simplestStep(board, technique);
  return step && { step, simpler: firstStep(board, simplerThan(technique)) };
}

/** Takes simpler steps for as long as some leave the technique something to do. */
export function purified(find: Find): Find {
  const { technique, board } = find.step;
  if (!find.simpler) return find;
  let tries = 0;
  for (const { finding } of allSteps(board, fitting(simplerThan(technique), board.layout, true), new Budget())) {
    const further = findIn(board.after(finding), technique);
    if (further) return purified(further);
    if (++tries === DETOURS) break;
  }
  return find;
}

/** Nothing simpler applies, and the puzzle is of the kind that the lesson is about. */
export function isIdeal({ step, simpler }: Find): boolean {
  return !simpler && isOfVariant(step.board.layout, variantOf(step.technique));
}

/** Lower is better: first a position with nothing simpler in it, and then a small pattern on a quiet board. */
export function obscurity({ step, simpler }: Find): number {
  const { board, technique } = step;
  const { layout } = board;

  // A board that is all but full leaves nothing to look for.
  const clutter = Math.abs(board.candidateCount - (isSingleStep(technique) ? 80 : 60)) / 25;
  const words = explain(step).explanation.length / 150;
  const distraction = simpler ? (isSingleStep(simpler.technique) ? 2000 : 1000) : 0;
  return distraction + (isOfVariant(layout, variantOf(technique)) ? 0 : 500) + proofOf(step).length + clutter + words;
}
