// What the editor holds: a puzzle that may be unfinished or wrong in any way.
import { rulesOf } from '../../formats/rule-parts.ts';
import { writeLabelled } from '../../formats/write.ts';
import { countOf, type Digits, digitsOf, MAX_SIZE } from '../../grid/digits.ts';
import { createGrid, digitLine, type Grid, type GridParts, hasOwnMarks } from '../../grid/grid.ts';
import { outlineOf } from '../../grid/layout.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { checkRules, NO_REGION, type Rules } from '../../grid/rules.ts';
import { cellsLabelled } from '../../grid/shapes.ts';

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

const BLANK: Square = { digit: 0 };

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

/** Marks that say no more than the digits do are left out, so that they do not outlast a change of those. */
export function sheetWith(grid: Grid, marks?: readonly Digits[]): Sheet {
  return sheetOf({ ...grid, candidates: marks ?? (hasOwnMarks(grid) ? grid.candidates : undefined) });
}

/** What was read, and makes no puzzle yet. A region with room for two is the part that is still to be drawn. */
export function sheetOfReading({ rules, candidates, ...parts }: GridParts, doubts?: readonly number[]): Sheet {
  const regions = rules.regions?.map((region, _, map) =>
    cellsLabelled(map, region).length < 2 * rules.size ? region : NO_REGION,
  );
  const marks = candidates?.map((digits) => (countOf(digits) < rules.size ? digits : 0));
  return sheetOf({ ...parts, rules: { ...rules, regions }, candidates: marks }, doubts);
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

/**
 * A copy as a file of this name: a grid that people can read, where the name asks for that and nothing would be lost,
 * and otherwise JSON. One that makes no puzzle yet is written as it stands, and opens in the editor again.
 */
export function fileOf(copy: Grid, name: string, label?: string): string {
  const grid = orFault(() => gridOf(copy));
  if (!(grid instanceof PuzzleError)) {
    const isText = /\.txt$/i.test(name) && !grid.entries.some(Boolean) && !hasOwnMarks(grid);
    return writeLabelled(grid, isText ? 'grid' : 'json', label);
  }
  const { rules, givens, entries, candidates, clues } = copy;
  const { allDigits, nameOf } = outlineOf(rules);
  const listed = (marks: readonly Digits[]): string[] => marks.map((digits) => digitsOf(digits || allDigits).join(''));
  return JSON.stringify({
    ...{ ...rules, label, givens: digitLine(givens), placed: digitLine(entries), candidates: listed(candidates) },
    ...(clues && { sukaku: true, clues: listed(clues) }),
    regions: rules.regions?.map((region) => 'ABCDEFGHI'[region] ?? '.').join(''),
    cages: rules.cages?.map(({ sum, cells }) => ({ sum, cells: cells.map((cell) => nameOf[cell]) })),
  });
}

/** The digits that no filled peer holds, also where the rules are half drawn. */
export function openDigitsOf({ rules, givens, entries, clues }: Grid): Digits[] {
  const { peersOf, allDigits } = outlineOf(rules);
  const held = givens.map((given, cell) => (1 << (given || entries[cell])) >> 1);
  return peersOf.map((peers, cell) =>
    held[cell] ? 0 : peers.reduce((open, peer) => open & ~held[peer], clues?.[cell] ?? allDigits),
  );
}
