import type { Board } from './board.ts';
import { MEMO, SHARED_MEMO } from './board-index.ts';
import type { CellSet } from './cell-set.ts';
import { MAX_SIZE } from './digits.ts';
import { type House, MOST_HOUSES } from './layout.ts';

let boardSlots = 0;
let sharedSlots = 0;

/** Wraps a function of the position so that it runs once for each board, however many techniques ask. */
export function perBoard<T>(compute: (board: Board) => T): (board: Board) => T {
  const slot = boardSlots++;
  return (board) => {
    board[MEMO] ??= new Array(boardSlots);
    const memo = board[MEMO];
    memo[slot] ??= compute(board);
    return memo[slot] as T;
  };
}

/** One memo's table for the solve that this board is part of. */
function tableOf<Entry>(board: Board, slot: number, length: number): (Entry | undefined)[] {
  const memo = board[SHARED_MEMO];
  while (memo.length <= slot) memo.push(undefined);
  memo[slot] ??= new Array(length);
  return memo[slot] as (Entry | undefined)[];
}

/**
 * Wraps a function that depends only on where one digit is a candidate, so that later steps of the same solve
 * reuse its result until that digit's candidates change.
 */
export function perDigit<T>(compute: (board: Board, digit: number) => T): (board: Board, digit: number) => T {
  const slot = sharedSlots++;
  return (board, digit) => {
    const table = tableOf<{ cells: CellSet; result: T }>(board, slot, MAX_SIZE);
    const known = table[digit - 1];
    if (known && board.cellsWith(digit).equals(known.cells)) return known.result;
    const result = compute(board, digit);
    table[digit - 1] = { cells: board.cellsWith(digit), result };
    return result;
  };
}

/** Likewise, for a function that depends only on the candidates in one house. */
export function perHouse<T>(compute: (board: Board, house: House) => T): (board: Board, house: House) => T {
  const slot = sharedSlots++;
  return (board, house) => {
    const table = tableOf<{ revision: number; result: T }>(board, slot, MOST_HOUSES);
    const known = table[house.index];
    if (known?.revision === board.revision(house)) return known.result;
    const result = compute(board, house);
    table[house.index] = { revision: board.revision(house), result };
    return result;
  };
}
