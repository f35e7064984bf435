import { type Digits, digitSet } from '../../grid/digits.ts';
import { createGrid, type Grid, hasOwnMarks, withFullCandidates } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';

export const COLOURS = ['a', 'b', 'c', 'd'] as const;
export type Colour = (typeof COLOURS)[number];

/** What the player has written in one cell. A digit that is neither marked nor struck is one they have no view on. */
export interface Square {
  /** The entry, or 0. The marks under it are kept, for when it is rubbed out. */
  readonly digit: number;
  /** Pencil marks written by hand. */
  readonly marks: Digits;
  /** Candidates that have been ruled out. */
  readonly struck: Digits;
  /** Snyder's marks: one of a digit's few places in a box. They say nothing of the cell's other candidates. */
  readonly snyder: Digits;
  /** Of the candidates, by digit. */
  readonly colours: Readonly<Record<number, Colour>>;
  /** Of the whole cell. */
  readonly colour?: Colour;
}

/** All that the player has written on a puzzle, a square a cell. Unlike a Grid, it may break the rules. */
export type Sheet = readonly Square[];

export const BLANK_SQUARE: Square = { digit: 0, marks: 0, struck: 0, snyder: 0, colours: {} };

/** Whether a position's pencil marks are complete, so that what they leave out has been ruled out. */
export function isFullyMarked(grid: Grid): boolean {
  const isCovered = (digits: Digits, cell: number): boolean => (digits || grid.givens[cell] || grid.entries[cell]) > 0;
  return hasOwnMarks(grid) && grid.candidates.every(isCovered);
}

/** The entries and pencil marks of a position. */
export function sheetOf(grid: Grid): Sheet {
  const full = withFullCandidates(grid).candidates;
  const [isMarked, isComplete] = [hasOwnMarks(grid), isFullyMarked(grid)];
  return grid.candidates.map((digits, cell) => ({
    ...BLANK_SQUARE,
    digit: grid.entries[cell],
    marks: isMarked ? digits : 0,
    struck: isComplete ? full[cell] & ~digits : 0,
  }));
}

/** The digit in each cell, given or entered, or 0. */
export function valuesOn(puzzle: Grid, sheet: Sheet): number[] {
  return puzzle.givens.map((given, cell) => given || sheet[cell].digit);
}

/** What the clues and the filled peers leave to each open cell. */
export function allowedOn(puzzle: Grid, sheet: Sheet): Digits[] {
  const values = valuesOn(puzzle, sheet);
  return layoutOf(puzzle.rules).peersOf.map((peers, cell) =>
    values[cell] ? 0 : puzzle.candidates[cell] & ~digitSet(peers.map((peer) => values[peer]).filter(Boolean)),
  );
}

/** The sheet in the shape of a Grid, with every candidate that is not ruled out. Its digits may clash. */
export function gridOn(puzzle: Grid, sheet: Sheet): Grid {
  return {
    ...puzzle,
    entries: sheet.map(({ digit }) => digit),
    candidates: allowedOn(puzzle, sheet).map((digits, cell) => digits & ~sheet[cell].struck),
  };
}

/** The position to reason from. Throws a PuzzleError if digits clash. */
export function positionOn(puzzle: Grid, sheet: Sheet): Grid {
  return createGrid(gridOn(puzzle, sheet));
}

/** The new squares of the cells that a move changes. */
export type Changes = readonly (readonly [cell: number, square: Square])[];

function isSame(a: Square, b: Square): boolean {
  const textOf = ({ digit, marks, struck, snyder, colours, colour }: Square): string =>
    JSON.stringify([digit, marks, struck, snyder, colours, colour]);
  return textOf(a) === textOf(b);
}

/** A square that stays as it was is the same object, and so is a sheet. */
export function changed(sheet: Sheet, changes: Changes): Sheet {
  const fresh = new Map(changes.filter(([cell, square]) => !isSame(square, sheet[cell])));
  return fresh.size === 0 ? sheet : sheet.map((square, cell) => fresh.get(cell) ?? square);
}

export function changesBetween(before: Sheet, after: Sheet): Changes {
  return [...after.entries()].filter(([cell, square]) => square !== before[cell]);
}
