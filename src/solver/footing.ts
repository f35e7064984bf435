import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import type { Technique } from '../step/technique.ts';
import { examine, type Uniqueness } from './examine.ts';
import { type Repertoire, repertoireOf } from './repertoire.ts';

/** A position made ready for any question about its steps. */
export interface Footing {
  readonly board: Board;
  readonly uniqueness: Uniqueness;
  readonly repertoire: Repertoire;
}

/** Throws a PuzzleError if the position leads to no solution. */
export function footingOf(grid: Grid, techniques: readonly Technique[], limits?: Limits, known?: Uniqueness): Footing {
  const timed = running(limits);
  const uniqueness = known ?? examine(grid, timed);
  const board = Board.of(grid);
  const repertoire = repertoireOf(techniques, board.layout, uniqueness.kind === 'unique', new Budget(timed));
  return { board, uniqueness, repertoire };
}
