import { DEFAULT_PIPELINE } from '../../../src/catalogue.ts';
import { applyEffects } from '../../../src/grid/grid.ts';
import { solve } from '../../../src/solver/solve.ts';
import { explain } from '../../../src/step/explained.ts';
import { lossesOnScreen } from '../../support/board-text.ts';
import { gridOf } from '../../support/puzzles.ts';
import type { Reference } from '../check.ts';

const FILES = ['puzzles/hardest.txt', 'variants/killer.jsonl', 'variants/jigsaw.jsonl', 'variants/diagonal.jsonl'];

/** The first steps have the most candidates round them. */
const SAMPLE_STEPS = 20;

export default function* board(reference: Reference) {
  for (const file of FILES) {
    let [drawn, whole] = [0, 0];
    for (const line of reference.lines(file).slice(0, reference.full ? 2 : 1)) {
      let grid = gridOf(line);
      for (const step of solve(grid, DEFAULT_PIPELINE)
        .steps.slice(0, reference.full ? undefined : SAMPLE_STEPS)
        .map(explain)) {
        drawn++;
        if (lossesOnScreen(grid, step).length === 0) whole++;
        grid = applyEffects(grid, step);
      }
    }
    const name = `board: steps of ${file} with every candidate on screen`;
    yield { name, measured: `${whole} of ${drawn}`, target: 'all', met: drawn > 0 && whole === drawn };
  }
}
