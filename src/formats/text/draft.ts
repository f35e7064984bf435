import { cellName } from '../../grid/cell-names.ts';
import { digitBit, hasDigit } from '../../grid/digits.ts';
import { createGrid, type Grid, hasOwnMarks } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Rules } from '../../grid/rules.ts';
import type { Passage } from '../detect.ts';
import type { Mention } from '../doubts.ts';
import { quoted } from '../printable.ts';
import { damaged, type Reading, type ReadOptions } from '../reading.ts';
import { assumedRules, rulesOf } from '../rule-parts.ts';
import { type Sections, sizeOfMap, typedRules } from './shapes/sections.ts';
import type { Square } from './square.ts';

/** What a block gives of a puzzle, or what the blocks that belong together have given so far. */
export interface Draft extends Sections {
  /** How its cells were written; `row` is that of a table. A section has no form, and the input's `end` no cells. */
  form?: 'line' | 'row' | 'grid' | 'passage' | 'end';
  /** The givens, or pencil marks that stand alone. */
  cells?: Square;
  /** The same puzzle later on: with the entries filled in, and with pencil marks. */
  values?: Square;
  marks?: Square;
  /** A passage in another format, and what its reader made of it. */
  passage?: Passage;
  grid?: Grid;
  label?: string;
  mentions?: readonly Mention[];
  warning?: string;
  doubt?: string;
  fault?: PuzzleError;
  /** Its first line with bytes that were not Unicode. */
  garbled?: number;
  isSolved?: boolean;
}

export function draftOf(form: Draft['form'], cells: Square | PuzzleError, label?: string): Draft {
  return cells instanceof PuzzleError ? { form, fault: cells, label } : { form, cells, label };
}

/** The puzzle of a draft, or throws a PuzzleError. */
export function puzzleOf(draft: Draft, options: ReadOptions): Pick<Reading, 'stricter'> & { grid: Grid } {
  const { grid, values, marks, fault } = draft;
  if (fault) throw fault;
  const isTyped = draft.rules !== undefined || draft.regions || draft.cages || draft.sums;
  if (grid) return { grid: isTyped ? createGrid({ ...grid, rules: typedRules(grid.rules, draft) }) : grid };
  const size = draft.cells?.size ?? sizeOfMap(draft);
  const cells: Square = draft.cells ?? { size, digits: Array(size * size).fill(0) };
  const regions = cells.regions ?? values?.regions ?? marks?.regions;
  const assumed = { ...assumedRules(size, draft.rules === undefined ? options : {}), regions };
  const rules = isTyped ? typedRules(assumed, draft) : rulesOf(assumed);
  const isSukaku = cells.isSukaku || /sukaku/i.test(draft.rules ?? '');
  if (values || marks || draft.moves) return { grid: positionOf(draft, cells, rules, isSukaku) };
  return cells.marks ? ofMarks(cells, rules, isSukaku) : { grid: createGrid({ rules, givens: cells.digits }) };
}

/** Pencil marks alone cannot show what was given. One stale mark must not take a given away, so one peer is too few. */
function ofMarks(cells: Square, rules: Rules, isSukaku: boolean): ReturnType<typeof puzzleOf> {
  const { digits, entries, marks } = cells;
  const gridOf = (filled: readonly number[], clues?: readonly number[]): Grid => {
    const givens = filled.map((digit, cell) => (entries?.[cell] ? 0 : digit));
    return createGrid({ rules, givens, entries, candidates: marks, clues });
  };
  if (isSukaku) return { grid: gridOf(digits, marks) };
  const [grid, placed] = [gridOf(filledIn(cells, rules, 2)), gridOf(digits)];
  const stricter = String(grid.givens) === String(placed.givens) ? [] : [placed];
  if (hasOwnMarks(placed)) stricter.push(gridOf(digits, marks));
  return stricter.length > 0 ? { grid, stricter } : { grid };
}

/** A lone digit is still its cell's last candidate if most of the peers that could hold it, and enough of them, show it. */
function filledIn({ digits, entries, marks }: Square, rules: Rules, enough: number): readonly number[] {
  if (!marks) return digits;
  const { peersOf, allDigits } = layoutOf(rules);
  return digits.map((digit, cell) => {
    if (!digit || entries?.[cell]) return digit;
    const isFree = (peer: number): boolean => peersOf[peer].every((other) => other === cell || digits[other] !== digit);
    const open = peersOf[cell].filter((peer) => !digits[peer] && marks[peer] !== allDigits && isFree(peer));
    const showing = open.filter((peer) => hasDigit(marks[peer], digit)).length;
    return showing >= enough && 2 * showing > open.length ? 0 : digit;
  });
}

function positionOf({ values, marks, moves = [] }: Draft, cells: Square, rules: Rules, isSukaku: boolean): Grid {
  const { size, digits: givens } = cells;
  if (values && values.size !== size) throw damaged('position', 'its state is not the size of its puzzle');
  const changed = givens.findIndex((given, cell) => given && values?.digits[cell] && values.digits[cell] !== given);
  if (changed >= 0) throw damaged('position', `its state differs from the given at ${cellName(changed, size)}`);
  // Beside a grid of values, a lone pencil mark is a candidate; without one it is an entry.
  const entries = [...filledIn(values ?? marks ?? cells, rules, 1)];
  const candidates = [...(marks?.marks ?? values?.marks ?? cells.marks ?? givens.map(() => (1 << size) - 1))];
  for (const move of moves) {
    const [cell, digit] = [Number(move.slice(1, 3)), Number(move.at(-1))];
    if (cell >= givens.length || digit > size) throw damaged('saved game', `${quoted(move)} is no move on this grid`);
    if (move.startsWith('I')) entries[cell] = digit;
    else if (digit > 0) candidates[cell] &= ~digitBit(digit);
  }
  return createGrid({ rules, givens, entries, candidates, clues: isSukaku ? (cells.marks ?? candidates) : undefined });
}

export function keeps(earlier: readonly number[], later: readonly number[]): boolean {
  return earlier.length === later.length && earlier.every((digit, cell) => digit === 0 || digit === later[cell]);
}

/** Whether a full grid is this puzzle's solution. A grid with hardly a clue fits any, and so claims none. */
export function solves(digits: readonly number[], grid: Grid): boolean {
  const { givens, clues, rules } = grid;
  const total = (cells: readonly number[]): number => cells.reduce((sum, cell) => sum + digits[cell], 0);
  const hasClues = rules.cages || clues || givens.filter(Boolean).length >= rules.size - 1;
  const fitsCages = rules.cages?.every(({ sum, cells }) => sum === undefined || sum === total(cells)) ?? true;
  const fitsClues = clues?.every((clue, cell) => hasDigit(clue, digits[cell])) ?? true;
  return !!hasClues && givens.includes(0) && keeps(givens, digits) && fitsCages && fitsClues;
}
