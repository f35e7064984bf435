import type { Board } from '../grid/board.ts';
import { type Candidate, candidate } from '../grid/candidate.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { NONE } from '../step/technique.ts';
import type { Uniqueness } from './examine.ts';
import { type Repertoire, stallOf } from './repertoire.ts';

export interface Backdoors {
  /** The placements after which the simple steps finish the puzzle, in reading order. */
  readonly placements: readonly Candidate[];
  /** They finish it with no help, so that every true placement is one. */
  readonly needless: boolean;
}

/** This is no deduction: it tries the solution's digit in each cell. Throws a PuzzleError unless there is just one. */
export function backdoorsOf(
  board: Board,
  uniqueness: Uniqueness,
  repertoire: Repertoire,
  by: 'singles' | 'basics',
): Backdoors {
  const { budget } = repertoire;
  if (uniqueness.kind === 'multiple') {
    const message = 'The puzzle has more than one solution, so it has no backdoors. `stepdoku check` shows two.';
    throw new PuzzleError('multiple-solutions', message, { solutions: 2 });
  }
  const stall = stallOf(board, repertoire[by], budget);
  const digits = uniqueness.kind === 'unique' ? uniqueness.solution : [];
  const placements = digits.flatMap((digit, cell) => {
    const placed = candidate(cell, digit);
    if (board.value(cell) || budget.exhausted) return [];
    return stallOf(stall.after({ placements: [placed], eliminations: NONE }), repertoire[by], budget).openCount
      ? []
      : placed;
  });
  if (uniqueness.kind !== 'unique' || budget.exhausted) {
    throw new PuzzleError('limit', 'The search stopped at its limit before it had tried every cell.');
  }
  return { placements, needless: stall.openCount === 0 };
}
