// A bivalue universal grave: every open cell has two candidates, and every candidate appears twice in each house and
// cage that has it. Taking the other candidate in every cell turns any solution into a second one.
import type { Board } from '../../src/grid/board.ts';
import { countOf, type Digits } from '../../src/grid/digits.ts';
import type { Group } from '../../src/grid/layout.ts';
import { type Deadly, deadlyOn } from './deadly.ts';

/** The digits that appear in a group, but not exactly twice. */
function unpaired({ cells }: Group, candidates: readonly Digits[]): Digits {
  let once = 0;
  let twice = 0;
  let more = 0;
  for (const cell of cells) {
    more |= twice & candidates[cell];
    twice |= once & candidates[cell];
    once |= candidates[cell];
  }
  return (once & ~twice) | more;
}

/** The grave that is left without the extras. An extra is unpaired in some group where only one large cell has it. */
export function graveOf(board: Board): Deadly | undefined {
  const { groups, allCells } = board.layout;
  const candidates = allCells.cells().map((cell) => board.candidates(cell));
  const pairs = candidates.slice();
  for (const group of groups) {
    const large = group.cells.filter((cell) => countOf(candidates[cell]) > 2);
    for (let rest = unpaired(group, candidates); rest; rest &= rest - 1) {
      const bit = rest & -rest;
      const holders = large.filter((cell) => candidates[cell] & bit);
      if (holders.length === 0) return undefined;
      if (holders.length === 1) pairs[holders[0]] &= ~bit;
    }
  }
  const cells = allCells.cells().filter((cell) => !board.value(cell));
  if (cells.some((cell) => countOf(pairs[cell]) !== 2) || groups.some((group) => unpaired(group, pairs)))
    return undefined;
  const grave = deadlyOn(board, 'grave', cells, pairs);
  return grave.roofs.length > 0 ? grave : undefined;
}

/** The open cells have exactly one candidate more than two apiece. */
export function hasOneExtra(board: Board): boolean {
  let extras = 0;
  for (let cell = 0; cell < board.layout.cellCount && extras < 2; cell++) {
    extras += Math.max(0, countOf(board.candidates(cell)) - 2);
  }
  return extras === 1;
}
