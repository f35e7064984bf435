// The search for aligned pairs that need an almost locked set. A set that sees both base cells can spare only one digit,
// so it strikes out any two of its digits, just as a cell with two candidates does.
import type { Board } from '../../../src/grid/board.ts';
import { cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { countOf, digitBit, hasDigit } from '../../../src/grid/digits.ts';
import { sees } from '../../../src/grid/sight.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import type { AlmostLockedSet } from '../../shared/sets/almost-sets.ts';
import { setsOn } from '../../shared/sets/sets.ts';
import type { Alignment } from './alignments.ts';

/** The candidates of the pair that these sets leave in no choice. */
function lostTo(board: Board, [a, b]: readonly number[], sets: readonly AlmostLockedSet[]): number[] {
  return board.candidatesIn([a, b]).filter((item) => {
    const digit = digitOf(item);
    const struck = sets.reduce((all, { digits }) => (hasDigit(digits, digit) ? all | digits : all), 0);
    const own = digitBit(digit);
    return !(board.candidates(cellOf(item) === a ? b : a) & ~(sees(board.layout, a, b) ? struck | own : struck & ~own));
  });
}

export function* findSetAlignments(board: Board, budget: Budget): Generator<Finding<Alignment>> {
  const sets = setsOn(board)
    .flat()
    .sort((one, other) => one.segment.size - other.segment.size);
  const open = board.layout.allCells.cells().filter((cell) => countOf(board.candidates(cell)) > 1);
  for (const [at, a] of open.entries()) {
    const near = sets.filter(({ segment }) => segment.peers.has(a));
    if (!budget.spend(sets.length + near.length * open.length)) return;
    for (const b of open.slice(at + 1)) {
      const seeing = near.filter(({ segment }) => segment.peers.has(b));
      const lost = seeing.length > 1 ? lostTo(board, [a, b], seeing) : NONE;
      if (lost.length === 0) continue;
      const small = seeing.filter(({ segment }) => segment.size === 1);
      if (lostTo(board, [a, b], small).length === lost.length) continue;
      const excluders = small.map(({ segment }) => segment.cells[0]);
      const larger = seeing.slice(small.length).map(({ segment }) => segment.cells);
      yield { placements: NONE, eliminations: lost, pattern: { base: [a, b], excluders, sets: larger } };
    }
  }
}
