import { cellName } from '../../grid/cell-names.ts';
import { digitBit } from '../../grid/digits.ts';
import { createGrid, type Grid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { CageRule, Rules } from '../../grid/rules.ts';
import { quoted } from '../printable.ts';
import { damaged, type ReadOptions } from '../reading.ts';
import { assumedRules, boxMap, checkSize, rulesOf } from '../rule-parts.ts';
import { type Cells, filledIn, gridOfCells } from './fields.ts';
import { type Sections, sizeOfMaps, typedRules } from './typed-rules.ts';

/** The parts of one puzzle, as far as the text has given them. */
export interface Draft {
  readonly line: number;
  /** The first grid: the givens, or pencil marks that stand alone. */
  cells?: Cells;
  /** A later grid, with the entries filled in. */
  values?: Cells;
  /** A later grid of pencil marks. */
  marks?: Cells;
  /** Simple Sudoku's progress lines. */
  moves?: string[];
  /** What follows `Rules:`. */
  rules?: string;
  sections?: Sections;
  fault?: PuzzleError;
}

/** `I` enters a digit in a cell from 00 to 80, and `E` removes a candidate. */
export const MOVE: RegExp = /^\s*(I\d{3}|E\d{5})\s*$/;

export function gridOfDraft(draft: Draft, options: ReadOptions): Grid {
  if (draft.fault) throw draft.fault;
  const cells = draft.cells ?? emptyCells(draft.sections);
  const { size, boxShape } = cells;
  const assumed = assumedRules(size, options);
  const borders = [cells, draft.values, draft.marks].find((grid) => grid?.regions)?.regions;
  const drawn = { ...assumed, regions: borders ?? (boxShape && assumed.boxes ? boxMap(size, boxShape) : undefined) };
  const typed =
    draft.rules !== undefined || draft.sections ? typedRules(drawn, draft.rules, draft.sections ?? {}) : undefined;
  const rules = rulesOf(typed ?? drawn);
  if (typed?.cages && !/killer/i.test(draft.rules ?? '')) checkGivensFit(typed.cages, cells);
  if (draft.values || draft.marks || draft.moves) return positionOf(draft, cells, rules, typed?.isSukaku);
  return gridOfCells(typed?.isSukaku ? { ...cells, isSukaku: true } : cells, rules);
}

/** Where no line says that the grid is a killer's, it may be another puzzle that has run together with the cages. */
function checkGivensFit(cages: readonly CageRule[], { size, digits }: Cells): void {
  for (const { sum, cells } of cages) {
    const givens = cells.map((cell) => digits[cell]).filter(Boolean);
    const open = cells.length - givens.length;
    const least = givens.reduce((total, digit) => total + digit, (open * (open + 1)) / 2);
    if (givens.length === 0 || sum === undefined || (sum >= least && sum <= least + open * (size - open))) continue;
    const at = cellName(Math.min(...cells), size);
    const advice = 'If the grid and the cages are two puzzles, put an empty line and a title between them.';
    const message = `The givens in the cage at ${at} rule out its total of ${sum}. ${advice}`;
    throw new PuzzleError('impossible-sum', message, { cells: [at], sum });
  }
}

/** A killer needs no grid of givens. */
function emptyCells(sections: Sections | undefined): Cells {
  if (!sections?.cages) throw new PuzzleError('no-puzzle', 'These rules come with no grid of givens.');
  const size = checkSize(sizeOfMaps(sections));
  return { size, digits: Array(size * size).fill(0) };
}

function positionOf({ values, marks, moves = [] }: Draft, cells: Cells, rules: Rules, isSukaku = false): Grid {
  const { size, digits: givens } = cells;
  if (values && values.size !== size) throw damaged('position', 'its state is not the size of its puzzle');
  const changed = givens.findIndex((given, cell) => given && values?.digits[cell] && values.digits[cell] !== given);
  if (changed >= 0) throw damaged('position', `its state differs from the given at ${cellName(changed, size)}`);
  // Beside a grid of values, a lone pencil mark is a candidate; without one it is an entry.
  const entries = [...filledIn(values ?? marks ?? cells, rules)];
  const candidates = [...(marks?.marks ?? values?.marks ?? cells.marks ?? givens.map(() => (1 << size) - 1))];
  for (const move of moves) {
    const [cell, digit] = [Number(move.slice(1, 3)), Number(move.at(-1))];
    if (cell >= givens.length || digit > size) throw damaged('saved game', `${quoted(move)} is no move on this grid`);
    if (move.startsWith('I')) entries[cell] = digit;
    else if (digit > 0) candidates[cell] &= ~digitBit(digit);
  }
  return createGrid({ rules, givens, entries, candidates, clues: isSukaku ? candidates : undefined });
}
