import { hasDigit } from '../../grid/digits.ts';
import type { Game } from './game.ts';
import { withChanges } from './moves.ts';
import type { Sheet } from './sheet.ts';
import { woundTo } from './sheet-history.ts';

export interface Mistake {
  /** The cell that has been wrong for longest: later mistakes may only follow from it. */
  readonly cell: number;
  /** The wrong entry, or 0 where the true digit was ruled out. */
  readonly digit: number;
  /** The other cells that are wrong. */
  readonly others: readonly number[];
  /** The moves played when nothing was last wrong. Absent if the game began with a mistake and never lost it. */
  readonly soundAt?: number;
}

/** Cells with a wrong entry, and open cells whose true digit is ruled out. A mark never written is no mistake. */
function wrongCells(sheet: Sheet, solution: readonly number[]): number[] {
  return [...sheet.keys()].filter((cell) => {
    const { digit, struck } = sheet[cell];
    return digit ? digit !== solution[cell] : hasDigit(struck, solution[cell]);
  });
}

export function mistakeIn({ history, solution }: Game): Mistake | undefined {
  const wrong = wrongCells(history.sheet, solution);
  if (wrong.length === 0) return undefined;
  let [oldest, earlier, wrongThen] = [wrong, history, wrong];
  while (wrongThen.length > 0 && earlier.played > 0) {
    earlier = woundTo(earlier, earlier.played - 1);
    wrongThen = wrongCells(earlier.sheet, solution);
    const older = oldest.filter((cell) => wrongThen.includes(cell));
    if (older.length > 0) oldest = older;
  }
  const [cell] = oldest;
  const soundAt = wrongThen.length === 0 ? earlier.played : undefined;
  return { cell, digit: history.sheet[cell].digit, others: wrong.filter((other) => other !== cell), soundAt };
}

/** One move that takes out every mistake. A cell that lost its true digit gets back all it lost, to give nothing away. */
export function mend(game: Game): Game {
  const { history, solution } = game;
  return withChanges(
    game,
    wrongCells(history.sheet, solution).map((cell) => {
      const square = history.sheet[cell];
      const isLost = hasDigit(square.struck, solution[cell]);
      return [cell, { ...square, digit: 0, ...(isLost && { marks: square.marks | square.struck, struck: 0 }) }];
    }),
  );
}
