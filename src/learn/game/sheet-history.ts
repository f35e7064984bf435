import { applyPatches, enablePatches, type Patch, produceWithPatches } from 'immer';
import type { Sheet, Square } from './sheet.ts';

enablePatches();

/** The new squares of the cells that a move changes. */
export type Changes = readonly (readonly [cell: number, square: Square])[];

/** Each patch replaces one whole square. */
interface Move {
  readonly redo: readonly Patch[];
  readonly undo: readonly Patch[];
}

export interface MoveHistory {
  readonly start: Sheet;
  readonly sheet: Sheet;
  readonly moves: readonly Move[];
  /** How many of the moves lead to `sheet`. The rest have been undone. */
  readonly played: number;
}

export function startHistory(start: Sheet): MoveHistory {
  return { start, sheet: start, moves: [], played: 0 };
}

function isSame(a: Square, b: Square): boolean {
  const textOf = ({ digit, marks, struck, colours }: Square): string => JSON.stringify([digit, marks, struck, colours]);
  return textOf(a) === textOf(b);
}

/** Makes a move, in place of any that were undone. One that changes nothing is no move. */
export function withMove(history: MoveHistory, changes: Changes): MoveHistory {
  const { moves, played } = history;
  const [sheet, redo, undo] = produceWithPatches(history.sheet, (draft) => {
    for (const [cell, square] of changes) if (!isSame(square, history.sheet[cell])) draft[cell] = square;
  });
  if (redo.length === 0) return history;
  return { ...history, sheet, moves: [...moves.slice(0, played), { redo, undo }], played: played + 1 };
}

/** Undoes or redoes moves until this many are played. */
export function woundTo(history: MoveHistory, played: number): MoveHistory {
  const { moves } = history;
  if (played === history.played || played < 0 || played > moves.length) return history;
  const undone = moves.slice(played, history.played).reverse();
  const redone = moves.slice(history.played, played);
  const patches = [...undone.flatMap(({ undo }) => undo), ...redone.flatMap(({ redo }) => redo)];
  return { ...history, sheet: applyPatches(history.sheet, patches), played };
}

export function changesOf({ redo }: Move): Changes {
  return redo.map(({ path, value }) => [Number(path[0]), value]);
}
