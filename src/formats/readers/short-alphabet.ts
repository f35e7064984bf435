import { createGrid, type Grid } from '../../grid/grid.ts';
import { readCells } from '../cells.ts';
import { quoted } from '../printable.ts';
import { damaged, type Place, type Reading, type ReadOptions, readingOf } from '../reading.ts';
import { assumedRules, rulesOf, unsupportedRules } from '../rule-parts.ts';

const SIZE = 9;
const CELLS = SIZE * SIZE;
/** Value n is the cell n mod 10 and then n div 10 blanks. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
const FLAG = /[ta][^*]*\*|./gs;

/** The `s=` of a Sudoku Exchange link: 81 cells, or the short form. */
export function fromExchange(data: string, options: ReadOptions): Grid {
  const isPlain = data.length >= CELLS || /^[\d.]+$/.test(data);
  const cells = isPlain ? data : [...data].map((letter) => cellsOf(letter, 'Sudoku Exchange link')).join('');
  return createGrid({ rules: rulesOf(assumedRules(SIZE, options)), givens: readCells(cells, SIZE) });
}

/** What follows SudokuPad's `scf`: the short form, then `x` for diagonals, `w` for windoku, `t…*` and `a…*`. */
export function readSudokuPad(data: string, { line, label }: Place, options: ReadOptions): Reading {
  let [cells, at] = ['', 0];
  while (cells.length < CELLS && at < data.length) cells += cellsOf(data[at++], 'SudokuPad link');
  const givens = readCells(cells, SIZE);
  const flags: string[] = data.slice(at).match(FLAG) ?? [];
  if (flags.includes('w')) throw unsupportedRules(['windoku']);
  const unknown = flags.find((flag) => flag !== 'x' && flag.length === 1);
  if (unknown)
    throw damaged('SudokuPad link', `what follows its cells, from ${quoted(unknown)} on, is cut short or unknown`);
  const rules = rulesOf(flags.includes('x') ? { size: SIZE, diagonals: 'both' } : assumedRules(SIZE, options));
  const title = flags.find((flag) => flag.startsWith('t'))?.slice(1, -1);
  return readingOf(
    { line, label: new URLSearchParams(`t=${title ?? ''}`).get('t') || label },
    createGrid({ rules, givens }),
  );
}

function cellsOf(letter: string, format: string): string {
  const value = ALPHABET.indexOf(letter);
  if (value < 0) throw damaged(format, `${quoted(letter)} is not in its alphabet`);
  return `${value % 10}${'0'.repeat(Math.floor(value / 10))}`;
}
