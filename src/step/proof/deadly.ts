import type { Board } from '../../grid/board.ts';
import { countOf, type Digits, digitBit, digitsOf } from '../../grid/digits.ts';
import type { DeadlyCell } from './truth.ts';

const MAX_NODES = 200_000;

/**
 * Why these cells are no deadly pattern, or nothing if they are one: no clue pins them, and every legal filling has
 * a twin with the same digits in each house and cage, so that swapping the two would give a second solution.
 */
export function deadlyFault(board: Board, pattern: readonly DeadlyCell[]): string | undefined {
  const { layout } = board;
  const cells = pattern.map(({ cell }) => cell);
  if (cells.length === 0 || new Set(cells).size < cells.length) return 'its deadly pattern must list each cell once';
  const pinned = pattern.find(({ cell, digits }) => digits & ~board.freeDigits(cell));
  if (pinned) return `its deadly pattern is held in place by the clue in ${layout.nameOf[pinned.cell]}`;

  const held: Digits[] = layout.groups.map(() => 0);
  const slots = cells.map((cell) =>
    layout.groupsOf[cell].map((group) => group.index + (group.kind === 'cage' ? layout.houses.length : 0)),
  );
  const fillings = new Map<string, number>();
  let nodes = 0;
  const fill = (open: readonly number[]): void => {
    if (++nodes > MAX_NODES) return;
    if (open.length === 0) {
      fillings.set(held.join(), (fillings.get(held.join()) ?? 0) + 1);
      return;
    }
    const free = (at: number): Digits => slots[at].reduce((left, slot) => left & ~held[slot], pattern[at].digits);
    const next = open.reduce((best, at) => (countOf(free(at)) < countOf(free(best)) ? at : best));
    for (const digit of digitsOf(free(next))) {
      for (const slot of slots[next]) held[slot] ^= digitBit(digit);
      fill(open.filter((at) => at !== next));
      for (const slot of slots[next]) held[slot] ^= digitBit(digit);
    }
  };
  fill([...cells.keys()]);
  if (nodes > MAX_NODES) return 'its deadly pattern has too many fillings to check';
  return [...fillings.values()].includes(1) ? 'its deadly pattern has a filling that cannot be swapped' : undefined;
}
