import { bind } from '../frame/plan.ts';

export const CURSOR_KEY = bind('move', 'Move the cursor', 'move');

const MOVES = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
] as const;

/** The cell that one of `CURSOR_KEY`'s keys leads to. The cursor wraps round at the edges. */
export function movedCursor(cell: number, key: string, size: number): number {
  const [down, right] = MOVES[CURSOR_KEY.keys.indexOf(key) % MOVES.length];
  return ((Math.floor(cell / size) + down + size) % size) * size + ((cell + right + size) % size);
}
