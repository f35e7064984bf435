import type { Board } from './board.ts';
import type { CellSet } from './cell-set.ts';
import { MAX_SIZE } from './digits.ts';

let boardSlots = 0;
let digitSlots = 0;

/** Wraps a function of the position so that it runs once for each board, however many techniques ask. */
export function perBoard<T>(compute: (board: Board) => T): (board: Board) => T {
  const slot = boardSlots++;
  return (board) => {
    board.memo ??= new Array(boardSlots);
    board.memo[slot] ??= compute(board);
    return board.memo[slot] as T;
  };
}

interface DigitEntry<T> {
  readonly cells: CellSet;
  readonly result: T;
}

/**
 * Wraps a function that depends only on where one digit is a candidate, so that later steps of the same solve
 * reuse its result until that digit's candidates change.
 */
export function perDigit<T>(compute: (board: Board, digit: number) => T): (board: Board, digit: number) => T {
  const base = MAX_SIZE * digitSlots++;
  return (board, digit) => {
    const memo = board.digitMemo;
    while (memo.length < base + MAX_SIZE) memo.push(undefined);
    const cells = board.cellsWith(digit);
    const known = memo[base + digit - 1] as DigitEntry<T> | undefined;
    if (known?.cells.equals(cells)) return known.result;
    const result = compute(board, digit);
    memo[base + digit - 1] = { cells, result };
    return result;
  };
}
