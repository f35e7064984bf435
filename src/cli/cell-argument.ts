import { quoted } from '../formats/printable.ts';
import { parseCell } from '../grid/cell-names.ts';
import { MAX_SIZE } from '../grid/digits.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { UsageError } from './usage-error.ts';

/** Refuses a name that is a cell of no grid. */
export function checkCellName(name: string): string {
  if (parseCell(name, MAX_SIZE) !== undefined) return name;
  throw new UsageError(`${quoted(name)} is no cell. Write row 4, column 7 as r4c7.`);
}

/** Throws a PuzzleError if this grid is too small for the cell, or for the digit asked about. */
export function cellIn({ rules: { size } }: Grid, name: string, digit = 0): number {
  const cell = parseCell(name, size);
  if (cell !== undefined && digit <= size) return cell;
  throw new PuzzleError('off-the-grid', `This grid has only ${size} rows, columns and digits.`);
}
