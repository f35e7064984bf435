import { fromLibraryLine, toLibraryLine } from '../src/formats/library-line.ts';
import { fromPuzzleObject, type PuzzleObject, toPuzzleObject } from '../src/formats/puzzle-object.ts';
import type { Grid } from '../src/grid/grid.ts';
import { layoutOf } from '../src/grid/layout.ts';

/** A library line for a classic position, a puzzle object for any other. */
export type StoredPosition = string | PuzzleObject;

/** The contents of fixtures/techniques/ID.json. */
export interface TechniqueCases {
  /** How many truths a proof has: a count, or the least and the most. Absent where the pattern can grow freely. */
  truths?: number | [number, number];
  /** Some step has exactly these effects, written as in a step's notation. */
  finds: { position: StoredPosition; effects: string; note?: string }[];
  /** No step has these effects; without `effects`, there is no step at all. */
  misses: { position: StoredPosition; effects?: string; note: string }[];
}

export function storePosition(grid: Grid): StoredPosition {
  return layoutOf(grid.rules).isClassic && !grid.clues ? toLibraryLine(grid) : toPuzzleObject(grid);
}

export function loadPosition(position: StoredPosition): Grid {
  return typeof position === 'string' ? fromLibraryLine(position) : fromPuzzleObject(position);
}
