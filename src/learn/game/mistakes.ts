import { hasDigit } from '../../grid/digits.ts';
import { type Game, sheetNow } from './game.ts';
import { lineTo } from './history.ts';
import { withChanges } from './moves.ts';
import type { Sheet } from './sheet.ts';

export interface Mistake {
  /** The cell that has been wrong for longest: later mistakes may only follow from it. */
  readonly cell: number;
  /** The wrong entry, or 0 where the true digit was ruled out. */
  readonly digit: number;
  /** The other cells that are wrong. */
  readonly others: readonly number[];
  /** The state of the history in which nothing was last wrong. Absent if the game began with a mistake and never lost it. */
  readonly soundAt?: number;
}

/** Cells with a wrong entry, and open cells whose true digit is ruled out. A mark never written is no mistake. */
export function wrongCells(sheet: Sheet, solution: readonly number[]): number[] {
  return [...sheet.keys()].filter((cell) => {
    const { digit, struck } = sheet[cell];
    return digit ? digit !== solution[cell] : hasDigit(struck, solution[cell]);
  });
}

export function mistakeIn({ history, solution }: Game): Mistake | undefined {
  const sheet = sheetNow({ history });
  const wrong = wrongCells(sheet, solution);
  if (wrong.length === 0) return undefined;
  let oldest = wrong;
  const soundAt = lineTo(history, history.played).findLast((state) => {
    const wrongThen = wrongCells(history.states[state].sheet, solution);
    const older = oldest.filter((cell) => wrongThen.includes(cell));
    if (older.length > 0) oldest = older;
    return wrongThen.length === 0;
  });
  const [cell] = oldest;
  return { cell, digit: sheet[cell].digit, others: wrong.filter((other) => other !== cell), soundAt };
}

/** One move that takes out every mistake. A cell that lost its true digit gets back all it lost, to give nothing away. */
export function mend(game: Game): Game {
  const [sheet, { solution }] = [sheetNow(game), game];
  return withChanges(
    game,
    wrongCells(sheet, solution).map((cell) => {
      const square = sheet[cell];
      const isLost = hasDigit(square.struck, solution[cell]);
      return [cell, { ...square, digit: 0, ...(isLost && { marks: square.marks | square.struck, struck: 0 }) }];
    }),
    { by: 'mend' },
  );
}
