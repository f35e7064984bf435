import type { Board } from './board.ts';
import { ADVANCE } from './board-index.ts';
import type { Effects } from './candidate.ts';

/**
 * As `board.after(effects)`, but several times as quick, because it takes over the board's storage: the old board must
 * not be read again. It is for the code that owns a board. A technique only borrows one, and may not import this.
 */
export function advance(board: Board, effects: Effects): Board {
  return board[ADVANCE](effects);
}
