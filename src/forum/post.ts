// A position and its steps as the Sudoku forums write them.
import type { Unlocks } from '../../types/step.d.ts';
import { writePuzzle } from '../formats/write.ts';
import { cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import { noteDigits, notePacked } from '../step/notation.ts';
import { isSingleStep } from '../step/technique.ts';
import { gathered } from '../step/wording.ts';

const ENDINGS = { singles: 'stte', basics: 'btte' };

/** `+3 r1c2`, `-8 r7c589, -24 r1c1` */
export function postEffects(layout: Layout, { placements, eliminations }: Effects): string {
  return [
    ...placements.map((item) => `+${digitOf(item)} ${layout.nameOf[cellOf(item)]}`),
    ...gathered(eliminations).map(({ digits, cells }) => `-${noteDigits(digits)} ${notePacked(layout, cells)}`),
  ].join(', ');
}

/** One line, or for cases the title, a line for each branch, and the conclusion. */
export function postStep(layout: Layout, step: ExplainedStep): string {
  const { title, posted } = step;
  const effects = postEffects(layout, step);
  if (posted.length > 1) return [`${title}:`, ...posted, `=> ${effects}`].join('\n');
  return `${title}: ${[...posted, effects].join(' => ')}`;
}

/**
 * The pencil marks of `grid`, and the steps taken from it in turn. `finish` says what ends the puzzle after them. Singles
 * in a row share a line, and those that only finish the puzzle are left to `stte`.
 */
export function postOf(grid: Grid, steps: readonly ExplainedStep[], finish?: Unlocks['finish']): string {
  const layout = layoutOf(grid.rules);
  const lastHard = steps.findLastIndex((step) => !isSingleStep(step));
  const shown = finish === 'singles' && lastHard >= 0 ? steps.slice(0, lastHard + 1) : steps;
  const runs: ExplainedStep[][] = [];
  for (const [at, step] of shown.entries()) {
    if (at > 0 && isSingleStep(step) && isSingleStep(shown[at - 1])) runs[runs.length - 1].push(step);
    else runs.push([step]);
  }
  const lines = runs.map((run) =>
    run.length === 1 ? postStep(layout, run[0]) : `Singles: ${run.map((step) => postEffects(layout, step)).join(', ')}`,
  );
  const text = lines.join(shown.some(({ posted }) => posted.length > 1) ? '\n\n' : '\n');
  const ending = finish && text ? `; ${ENDINGS[finish]}` : '';
  return `[code]\n${writePuzzle(grid, 'pencilmarks')}\n[/code]\n${text}${ending}`.trimEnd();
}
