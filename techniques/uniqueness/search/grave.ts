// A bivalue universal grave: every open cell has two candidates, and every candidate appears twice in each house and
// cage that has it. Taking the other candidate in every cell turns any solution into a second one.
import type { Board } from '../../../src/grid/board.ts';
import { countOf, type Digits } from '../../../src/grid/digits.ts';
import type { Group } from '../../../src/grid/layout.ts';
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

/** Takes from `pairs` each unpaired digit that only one large cell of the group has. False if no large cell has one. */
function dropExtras(group: Group, candidates: readonly Digits[], pairs: Digits[]): boolean {
  let once = 0;
  let twice = 0;
  for (const cell of group.cells) {
    if (countOf(candidates[cell]) < 3) continue;
    twice |= once & candidates[cell];
    once |= candidates[cell];
  }
  const odd = unpaired(group, candidates);
  for (const cell of group.cells) if (countOf(candidates[cell]) > 2) pairs[cell] &= ~(odd & ~twice);
  return (odd & ~once) === 0;
}

/** The grave that is left without the extras, if there is one. */
export function graveOf(board: Board): Deadly | undefined {
  const { groups, allCells, nameOf } = board.layout;
  const candidates = nameOf.map((_, cell) => board.candidates(cell));
  const pairs = candidates.slice();
  if (!groups.every((group) => dropExtras(group, candidates, pairs))) return undefined;
  if (pairs.some((digits, cell) => !board.value(cell) && countOf(digits) !== 2)) return undefined;
  if (groups.some((group) => unpaired(group, pairs))) return undefined;
  const cells = allCells.cells().filter((cell) => !board.value(cell));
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
