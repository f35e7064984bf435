// What the editor holds: a puzzle that may be unfinished or wrong in any way.
import { rulesOf } from '../../formats/rule-parts.ts';
import { type Digits, MAX_SIZE } from '../../grid/digits.ts';
import { createGrid, type Grid, type GridParts } from '../../grid/grid.ts';
import { outlineOf } from '../../grid/layout.ts';
import { checkRules, type Rules } from '../../grid/rules.ts';

export interface Square {
  readonly digit: number;
  /** The digit is the solver's, and was not printed. */
  readonly isOwn?: boolean;
  readonly marks?: Digits;
  /** In a Sukaku, the marks as they were printed. */
  readonly clue?: Digits;
  /** It may have been misread from a picture. */
  readonly isDoubtful?: boolean;
}

export interface Sheet {
  readonly rules: Rules;
  /** By row and column of the largest grid, so that a change of size loses no digit. */
  readonly squares: readonly Square[];
}

export const BLANK: Square = { digit: 0 };

export function emptySheet(rules: Rules): Sheet {
  return { rules, squares: new Array(MAX_SIZE ** 2).fill(BLANK) };
}

export function sheetOf(
  { rules, givens, entries, candidates, clues }: GridParts,
  doubts: readonly number[] = [],
): Sheet {
  const squares = givens.map((given, cell): Square => {
    const [digit, marks] = [given || entries?.[cell] || 0, candidates?.[cell]];
    return { digit, isOwn: digit !== given, marks, clue: clues?.[cell], isDoubtful: doubts.includes(cell) };
  });
  return rewritten(emptySheet(rules), (_, cell) => squares[cell]);
}

function placeOf({ size }: Rules, cell: number): number {
  return Math.floor(cell / size) * MAX_SIZE + (cell % size);
}

/** The squares in view, by cell. */
export function squaresOf({ rules, squares }: Sheet): Square[] {
  const inView = Array.from({ length: rules.size ** 2 }, (_, cell) => squares[placeOf(rules, cell)]);
  return inView.map((square) => (square.digit > rules.size ? BLANK : square));
}

/** The same sheet if no square changes. */
export function rewritten(sheet: Sheet, change: (square: Square, cell: number) => Square): Sheet {
  const squares = [...sheet.squares];
  for (const [cell, square] of squaresOf(sheet).entries()) {
    const changed = change(square, cell);
    if (changed !== square) squares[placeOf(sheet.rules, cell)] = changed;
  }
  return squares.every((square, at) => square === sheet.squares[at]) ? sheet : { ...sheet, squares };
}

export function isPrinted({ digit, isOwn }: Square): boolean {
  return digit > 0 && !isOwn;
}

/** As it stands, to be shown: its digits may clash, and its candidates are only the marks that were typed. */
export function copyOf(sheet: Sheet): Grid {
  const squares = squaresOf(sheet);
  const { allDigits } = outlineOf(sheet.rules);
  const isSukaku = squares.some(({ clue }) => clue);
  return {
    rules: sheet.rules,
    givens: squares.map(({ digit, isOwn }) => (isOwn ? 0 : digit)),
    entries: squares.map(({ digit, isOwn }) => (isOwn ? digit : 0)),
    candidates: squares.map(({ digit, marks = 0 }) => (digit ? 0 : marks & allDigits)),
    ...(isSukaku && { clues: squares.map(({ clue = 0 }) => clue & allDigits || allDigits) }),
  };
}

/** The puzzle that a copy stands for. A cell with no marks may hold anything. Throws a PuzzleError if there is none. */
export function gridOf(copy: Grid): Grid {
  checkRules(copy.rules);
  const { allDigits } = outlineOf(copy.rules);
  const candidates = copy.candidates.map((marks) => marks || allDigits);
  return createGrid({ ...copy, rules: rulesOf(copy.rules), candidates });
}

/** The digits that no filled peer holds, also where the rules are half drawn. */
export function openDigitsOf({ rules, givens, entries, clues }: Grid): Digits[] {
  const { peersOf, allDigits } = outlineOf(rules);
  const held = givens.map((given, cell) => (1 << (given || entries[cell])) >> 1);
  return peersOf.map((peers, cell) =>
    held[cell] ? 0 : peers.reduce((open, peer) => open & ~held[peer], clues?.[cell] ?? allDigits),
  );
}
