import { digitBit, digitsOf } from '../grid/digits.ts';
import { createGrid, type Grid, withFullCandidates } from '../grid/grid.ts';
import { CLASSIC } from '../grid/rules.ts';

/** Reads the position of a HoDoKu library line. */
export function fromLibraryLine(line: string): Grid {
  const [, , , cells, removed = ''] = line.split(':');
  const fields = cells.match(/\+?[^+]/g) ?? [];
  const givens = fields.map((field) => (field.length === 1 && Number(field)) || 0);
  const entries = fields.map((field) => (field.length === 2 ? Number(field) : 0));
  const candidates = fields.map(() => 0x1ff);
  for (const [digit, row, column] of removed.match(/\d{3}/g) ?? []) {
    candidates[(Number(row) - 1) * 9 + Number(column) - 1] &= ~digitBit(Number(digit));
  }
  return createGrid({ rules: CLASSIC, givens, entries, candidates });
}

/** Writes a classic position as a HoDoKu library line. */
export function toLibraryLine(grid: Grid): string {
  const cells = grid.givens.map((given, cell) => (grid.entries[cell] ? `+${grid.entries[cell]}` : given || '.'));
  const removed = withFullCandidates(grid).candidates.flatMap((full, cell) =>
    digitsOf(full & ~grid.candidates[cell]).map((digit) => `${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`),
  );
  return `:0000:x:${cells.join('')}:${removed.join(' ')}::`;
}
