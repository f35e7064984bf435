import { CATALOGUE, SE_CATALOGUE } from '../src/catalogue.ts';
import type { Variant } from '../src/generator/draft.ts';
import type { Board } from '../src/grid/board.ts';
import type { Layout } from '../src/grid/layout.ts';
import { allSteps, fitting, nextStep } from '../src/solver/pipeline.ts';
import { Budget } from '../src/step/budget.ts';
import { proofOf } from '../src/step/explained.ts';
import { isSingleStep, type Step, type Technique } from '../src/step/technique.ts';

/** A position in which a technique applies. */
export interface Find {
  readonly step: Step;
  /** The step that the solver would take first, if there is one. */
  readonly simpler?: Step;
}

/** How many simpler steps are tried, at each turn, for one that leaves the pattern standing. */
const DETOURS = 25;

/** The techniques that the solver tries before this one. */
export function simplerThan(technique: Technique): Technique[] {
  const catalogue = CATALOGUE.includes(technique) ? CATALOGUE : SE_CATALOGUE;
  return catalogue.slice(0, catalogue.indexOf(technique)).filter(({ optional }) => !optional);
}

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

function firstStep(board: Board, techniques: readonly Technique[]): Step | undefined {
  return nextStep(board, fitting(techniques, board.layout, true), new Budget());
}

/** Whether a technique applies in a position of a puzzle with one solution, and whether a simpler one does. */
export function findIn(board: Board, technique: Technique): Find | undefined {
  if (variantOf(technique) === 'classic' && !board.layout.isClassic) return undefined;
  const step = firstStep(board, [technique]);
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

/** The lesson speaks first of rows and this instance lies in columns, or the other way round. */
function isSideways(step: Step): boolean {
  const [taught] = /\b(row|column)/.exec(step.technique.lesson.idea) ?? [];
  const kinds = proofOf(step).map((truth) => (truth.kind === 'house' ? truth.house.kind : truth.kind));
  return taught !== undefined && kinds.every((kind) => kind === (taught === 'row' ? 'column' : 'row'));
}

/** Lower is better: first a position with nothing simpler in it, and then a small pattern on a quiet board. */
export function murkiness({ step, simpler }: Find): number {
  const { board, technique } = step;
  const { layout } = board;
  const candidates = board.candidatesIn(layout.allCells.cells()).length;
  // A board that is all but full leaves nothing to look for.
  const clutter = Math.abs(candidates - (isSingleStep(technique) ? 80 : 60)) / 25;
  const words = technique.describe(step.finding, board).reasoning.length / 150;
  const distraction = simpler ? (isSingleStep(simpler.technique) ? 2000 : 1000) : 0;
  return (
    distraction +
    (isOfVariant(layout, variantOf(technique)) ? 0 : 500) +
    proofOf(step).length +
    clutter +
    words +
    Number(isSideways(step))
  );
}
