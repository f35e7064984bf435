import { type Candidate, cellOf, digitOf, type Effects } from '../grid/candidate.ts';
import { type Digits, digitSet, digitsOf } from '../grid/digits.ts';
import type { Group, Layout } from '../grid/layout.ts';
import { gathered } from './wording.ts';

/** `r4c3,r9c8` */
export function noteCells(layout: Layout, cells: readonly number[]): string {
  return cells.map((cell) => layout.nameOf[cell]).join(',');
}

/** Cells packed as Eureka notation packs them: `r4c13`, `r12c56`, `r1c2,r3c45`. */
export function notePacked(layout: Layout, cells: readonly number[]): string {
  const rowsByColumns = new Map<string, string>();
  for (const row of layout.rows) {
    const inRow = row.cells.filter((cell) => cells.includes(cell));
    const columns = inRow.map((cell) => layout.columnOf[cell].number).join('');
    if (columns) rowsByColumns.set(columns, `${rowsByColumns.get(columns) ?? ''}${row.number}`);
  }
  return [...rowsByColumns].map(([columns, rows]) => `r${rows}c${columns}`).join(',');
}

/** `158` */
export function noteDigits(digits: Digits): string {
  return digitsOf(digits).join('');
}

/** `r2,r7` */
export function noteHouses(groups: readonly Group[]): string {
  return groups.map((group) => group.id).join(',');
}

/** A chain node in Eureka notation: `(5)r4c13`. */
export function noteNode(layout: Layout, candidates: readonly Candidate[]): string {
  return `(${noteDigits(digitSet(candidates.map(digitOf)))})${notePacked(layout, candidates.map(cellOf))}`;
}

/** `r4c1=3`, `r4c3,r9c8<>5` */
export function noteEffects(layout: Layout, { placements, eliminations }: Effects, note = noteCells): string {
  return [
    ...placements.map((item) => `${layout.nameOf[cellOf(item)]}=${digitOf(item)}`),
    ...gathered(eliminations).map(({ digits, cells }) => `${note(layout, cells)}<>${noteDigits(digits)}`),
  ].join(', ');
}
