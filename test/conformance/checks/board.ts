import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { applyEffects } from '../../../src/grid/grid.ts';
import { solve } from '../../../src/solver/solve.ts';
import { explain } from '../../../src/step/explained.ts';
import { isSingleStep } from '../../../src/step/technique.ts';
import { lossesOnScreen } from '../../support/board-text.ts';
import { gridOf } from '../../support/puzzles.ts';
import type { Reference } from '../check.ts';

export default function* board(reference: Reference) {
  const lines = reference.lines('puzzles/hardest.txt');
  let [drawn, whole] = [0, 0];
  for (const line of lines.slice(0, reference.full ? 10 : 1)) {
    let grid = gridOf(line);
    for (const step of solve(grid, DEFAULT_PIPELINE).steps.map(explain)) {
      if (!isSingleStep(step)) {
        drawn++;
        if (lossesOnScreen(grid, step).length === 0) whole++;
      }
      grid = applyEffects(grid, step);
    }
  }
  const name = 'board: hard steps of hardest.txt with every candidate on screen';
  yield { name, measured: `${whole} of ${drawn}`, target: 'all', met: drawn > 0 && whole === drawn };
}
