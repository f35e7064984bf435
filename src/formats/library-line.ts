import { digitBit, digitsOf } from '../grid/digits.ts';
import { createGrid, type Grid, withFullCandidates } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { CLASSIC, type Rules } from '../grid/rules.ts';
import { readCells } from './cells.ts';
import type { Passage } from './detect.ts';
import { quoted } from './printable.ts';
import { damaged, type Reading, type ReadOptions, readingOf } from './reading.ts';
import { assumedRules, rulesOf } from './rule-parts.ts';

const SIZE = CLASSIC.size;

export function readLibrary(passage: Passage, options: ReadOptions): Reading[] {
  return [readingOf(passage, fromLibraryLine(passage.text, rulesOf(assumedRules(SIZE, options))))];
}

/** Reads the position of a HoDoKu library line, with or without the `:technique:digits:` in front. */
export function fromLibraryLine(line: string, rules: Rules = CLASSIC): Grid {
  const parts = line.trim().split(':');
  const [cells = '', removed = ''] = parts[0] === '' ? parts.slice(3) : parts;
  if (/\+(?![1-9])/.test(cells)) throw damaged('library line', "a '+' stands before no digit");
  const fields = cells.trim().match(/\+?[^+]/g) ?? [];
  const values = readCells(fields.map((field) => field.at(-1)).join(''), SIZE);
  const givens = values.map((digit, cell) => (fields[cell].length === 1 ? digit : 0));
  const candidates = values.map(() => layoutOf(rules).allDigits);
  for (const triple of removed.match(/\S+/g) ?? []) {
    if (!/^[1-9]{3}$/.test(triple)) {
      throw damaged('library line', `${quoted(triple)} is no removed candidate, written as digit, row and column`);
    }
    const [digit, row, column] = [...triple].map(Number);
    candidates[(row - 1) * SIZE + column - 1] &= ~digitBit(digit);
  }
  return createGrid({ rules, givens, entries: values, candidates });
}

/** Writes a classic position as a HoDoKu library line. */
export function toLibraryLine(grid: Grid): string {
  const { rowOf, columnOf } = layoutOf(grid.rules);
  const cells = grid.givens.map((given, cell) => (grid.entries[cell] ? `+${grid.entries[cell]}` : given || '.'));
  const removed = withFullCandidates(grid).candidates.flatMap((full, cell) =>
    digitsOf(full & ~grid.candidates[cell]).map((digit) => `${digit}${rowOf[cell].number}${columnOf[cell].number}`),
  );
  return `:0000:x:${cells.join('')}:${removed.join(' ')}::`;
}
