import { CATALOGUE } from '../catalogue.ts';
import { fromPuzzleObject, type PuzzleObject } from '../formats/puzzle-object.ts';
import type { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { SE_CATALOGUE } from '../rating/se-catalogue.ts';
import { fitting, nextStep, stepsOf } from '../solver/pipeline.ts';
import { Budget } from '../step/budget.ts';
import { meetsNeeds } from '../step/needs.ts';
import type { Step, Technique } from '../step/technique.ts';

/**
 * A technique's positions, clearest first. They are positions and no more: what applies in one is worked out when it is
 * used. Each file is loaded only when asked for, and a plug-in has none.
 */
export async function bankOf(id: string): Promise<Grid[]> {
  const file: { default: PuzzleObject[] } = await import(`../../fixtures/drills/${id}.json`, {
    with: { type: 'json' },
  }).catch(() => ({ default: [] }));
  return file.default.map((position) => fromPuzzleObject(position));
}

/** The techniques that the solver tries before this one. */
export function simplerThan(technique: Technique): Technique[] {
  const catalogue = CATALOGUE.includes(technique) ? CATALOGUE : SE_CATALOGUE;
  return catalogue.slice(0, catalogue.indexOf(technique)).filter(({ optional }) => !optional);
}

/** A technique's first step is its simplest. The solver may pass it over for a longer one that removes more. */
export function simplestStep(board: Board, technique: Technique): Step | undefined {
  if (!meetsNeeds(technique.needs, board.layout, true)) return undefined;
  const [step] = stepsOf(board, technique, new Budget());
  return step;
}

/** The first step of these techniques in a position of the bank, all of which have one solution. */
export function firstStep(board: Board, techniques: readonly Technique[]): Step | undefined {
  return nextStep(board, fitting(techniques, board.layout, true), new Budget());
}
