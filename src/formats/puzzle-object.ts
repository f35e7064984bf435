import { parseCell } from '../grid/cell-names.ts';
import { digitSet, digitsOf } from '../grid/digits.ts';
import { createGrid, digitLine, type Grid, valuesOf, withFullCandidates } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import type { Rules } from '../grid/rules.ts';

/** A puzzle or position as JSON. */
export interface PuzzleObject {
  size: number;
  /** A character a cell, with a dot for a blank. */
  givens: string;
  /** Like `givens`, for the digits entered since. */
  placed?: string;
  /** The candidates of each cell; a filled cell holds its own digit. */
  candidates?: string[];
  /** The candidates are clues. */
  sukaku?: true;
  boxes?: false;
  diagonals?: true | 'main' | 'anti';
  /** A letter a cell. */
  regions?: string;
  cages?: { sum?: number; cells: string[] }[];
}

export function toPuzzleObject(grid: Grid): PuzzleObject {
  const { size, boxes, diagonals, regions, cages } = grid.rules;
  const { nameOf } = layoutOf(grid.rules);
  const full = withFullCandidates(grid).candidates;
  const marked = grid.clues || grid.candidates.some((digits, cell) => digits !== full[cell]);
  const marks = valuesOf(grid).map((value, cell) => String(value || digitsOf(grid.candidates[cell]).join('')));
  return {
    size,
    givens: digitLine(grid.givens),
    ...(grid.entries.some(Boolean) && { placed: digitLine(grid.entries) }),
    ...(marked && { candidates: marks }),
    ...(grid.clues && { sukaku: true }),
    ...(!boxes && { boxes }),
    ...(diagonals && { diagonals: diagonals === 'both' || diagonals }),
    ...(regions && { regions: regions.map((region) => 'ABCDEFGHI'[region]).join('') }),
    ...(cages && { cages: cages.map(({ sum, cells }) => ({ sum, cells: cells.map((cell) => nameOf[cell]) })) }),
  };
}

export function fromPuzzleObject(value: unknown): Grid {
  const { size, givens, placed, candidates, sukaku, boxes, diagonals, regions, cages } = value as PuzzleObject;
  const digits = (line: string): number[] => [...line].map((character) => Number(character) || 0);
  const letters = [...new Set(regions)];
  const rules: Rules = {
    size,
    boxes: boxes ?? true,
    ...(diagonals && { diagonals: diagonals === true ? 'both' : diagonals }),
    ...(regions && { regions: [...regions].map((letter) => letters.indexOf(letter)) }),
    ...(cages && {
      cages: cages.map(({ sum, cells }) => ({ sum, cells: cells.map((name) => parseCell(name, size) ?? 0) })),
    }),
  };
  const masks = candidates?.map((marks) => digitSet(digits(marks)));
  const entries = placed === undefined ? undefined : digits(placed);
  return createGrid({ rules, givens: digits(givens), entries, candidates: masks, clues: sukaku && masks });
}
