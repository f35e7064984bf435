import { Board } from '../grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../grid/candidate.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget } from '../step/budget.ts';
import { isSingleStep, type Step, type Technique } from '../step/technique.ts';
import { fitting } from './pipeline.ts';

/** Plays some steps of a log from its start, so that each is named and worded for the position it now stands in. */
export function replay(start: Grid, steps: readonly Step[], techniques: readonly Technique[]): Step[] {
  let board = Board.of(start);
  const singles = fitting(techniques.filter(isSingleStep), board.layout, false);
  return steps.map((step) => {
    const renamed = isSingleStep(step.technique) ? singleFor(board, singles, step.finding.placements[0]) : undefined;
    const replayed = renamed ?? { ...step, board };
    board = board.after(replayed.finding);
    return replayed;
  });
}

/** With fewer cells filled, a Full House may have become a Hidden Single. */
function singleFor(board: Board, singles: readonly Technique[], placed: Candidate): Step | undefined {
  if (!board.has(cellOf(placed), digitOf(placed))) return undefined;
  for (const technique of singles) {
    for (const finding of technique.find(board, new Budget())) {
      if (finding.placements[0] === placed) return { technique, finding, board };
    }
  }
  return undefined;
}
