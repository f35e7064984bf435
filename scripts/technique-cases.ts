import { fromLibraryLine, toLibraryLine } from '../src/formats/library-line.ts';
import { fromPuzzleObject, type PuzzleObject, toPuzzleObject } from '../src/formats/puzzle-object.ts';
import type { Board } from '../src/grid/board.ts';
import { ascending, candidate, type Effects } from '../src/grid/candidate.ts';
import type { Grid } from '../src/grid/grid.ts';
import { type Layout, layoutOf } from '../src/grid/layout.ts';
import { noteEffects } from '../src/step/notation.ts';

/** A library line for a classic position, a puzzle object for any other. */
export type StoredPosition = string | PuzzleObject;

/** The contents of fixtures/techniques/ID.json. */
export interface TechniqueCases {
  /** How many truths a proof has: a count, or the least and the most. Absent where the pattern can grow freely. */
  truths?: number | [number, number];
  /**
   * One step has exactly these `effects`, written as in a step's notation. `all` is exactly what the technique's steps
   * in the position do between them, and is left out where that is no more.
   */
  finds: { position: StoredPosition; effects: string; all?: string; note?: string }[];
  /**
   * The steps do exactly `all`, or without it there are none. One change, `after`, would give a step with these
   * `effects`. The checker is the judge of the miss: that step's proof must fail until the change is made.
   */
  misses: { position: StoredPosition; after?: string; effects?: string; all?: string; note: string }[];
}

/** What some steps do between them, whatever their order. */
export function noteAll(layout: Layout, findings: readonly Effects[]): string | undefined {
  const all = (side: keyof Effects): number[] => ascending(findings.flatMap((finding) => finding[side]));
  if (findings.length === 0) return undefined;
  return noteEffects(layout, { placements: all('placements'), eliminations: all('eliminations') });
}

/** The position after one change, written as `r1c2=5` or `r1c2<>5`. */
export function changed(board: Board, change: string): Board {
  const [cell, sign, digit] = change.split(/(=|<>)/);
  const items = [candidate(board.layout.nameOf.indexOf(cell), Number(digit))];
  return board.after({ placements: sign === '=' ? items : [], eliminations: sign === '=' ? [] : items });
}

export function storePosition(grid: Grid): StoredPosition {
  return layoutOf(grid.rules).isClassic && !grid.clues ? toLibraryLine(grid) : toPuzzleObject(grid);
}

export function loadPosition(position: StoredPosition): Grid {
  return typeof position === 'string' ? fromLibraryLine(position) : fromPuzzleObject(position);
}
