// Each reader gets a position that has every digit as a given, as an entry and as a removed candidate.
import { strToU8, zlibSync } from 'fflate';
import lzString from 'lz-string';
import { expect, it } from 'vitest';
import { marksOf } from '../../src/formats/cells.ts';
import { toPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { readText } from '../../src/formats/read.ts';
import { writePuzzle } from '../../src/formats/write.ts';
import { digitsOf } from '../../src/grid/digits.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { CLASSIC } from '../../src/grid/rules.ts';
import { boxed, inGroups, plain, SOLVED_A } from './samples.ts';

const solution = [...SOLVED_A].map(Number);
const givens = solution.map((digit, cell) => (cell < 9 ? digit : 0));
const values = solution.map((digit, cell) => (cell < 9 || cell >= 72 ? digit : 0));
const full = createGrid({ rules: CLASSIC, givens, entries: values });
/** Each open cell loses the digit after its own. */
const masks = full.candidates.map((mask, cell) => mask & ~(1 << (solution[cell] % 9)));
const STAGES = {
  givens: createGrid({ rules: CLASSIC, givens }),
  entries: full,
  marks: createGrid({ rules: CLASSIC, givens, entries: values, candidates: masks }),
};

const [zeros, line] = [givens.join(''), givens.join('').replaceAll('0', '.')];
const entered = values.map((digit, cell) => (givens[cell] ? 0 : digit));
const each = (write: (cell: number) => unknown, joint = '') => solution.map((_, cell) => write(cell)).join(joint);
const rows = <T>(items: T[]) => Array.from({ length: 9 }, (_, row) => items.slice(9 * row, 9 * row + 9));
const base = (value: number, radix: number) => value.toString(radix).padStart(2, '0');
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
const short = zeros.replace(/(\d)(0{0,5})/g, (_, digit, blanks) => ALPHABET[Number(digit) + 10 * blanks.length]);
const solo = `${SOLVED_A.slice(0, 9).split('').join('_')}zzt`;
const fPuzzle = JSON.stringify({
  size: 9,
  grid: rows(values.map((value, cell) => ({ value, given: cell < 9 }))),
});
const openSudoku = (attribute: string, version: number, notes: (cell: number) => string) =>
  `<opensudoku><game ${attribute}="version: ${version}&#10;${each((cell) => `${values[cell]}|${notes(cell)}|${+!givens[cell]}|`)}"/></opensudoku>`;
const javaArray = (name: string, items: readonly unknown[]) =>
  `<void property="${name}">${items.map((item, at) => `<void index="${at}"><int>${item}</int></void>`).join('')}</void>`;

function coach(fields: object): string {
  const bits = [...zlibSync(strToU8(JSON.stringify(fields)))].map((byte) => byte.toString(2).padStart(8, '0'));
  const letters = inGroups(bits.join(''), 5).map((five) => Number.parseInt(five.padEnd(5, '0'), 2).toString(32));
  return `SCv7_32_${letters.join('')}`;
}

function soloSave(): string {
  const moves = entered.flatMap((digit, cell) => (digit ? [['MOVE', `R${cell % 9},8,${digit}`]] : []));
  const head = Object.entries({ SAVEFILE: 'Puzzles', GAME: 'Solo', PARAMS: '3x3', DESC: solo, STATEPOS: '10' });
  return [...head, ...moves].map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}`).join('\n');
}

const ssMoves = values.flatMap((value, cell) => {
  const place = String(cell).padStart(2, '0');
  return value ? (entered[cell] ? `I${place}${value}` : []) : `E${place}00${(solution[cell] % 9) + 1}`;
});

it.each([
  ['a line', 'givens', line],
  ['a grid', 'givens', boxed(line)],
  ['a table', 'givens', `id,puzzle\n1,"${zeros}"`],
  ['a column a cell', 'givens', `${each((cell) => `c${cell}`, ',')}\n${givens}`],
  ['a JSON array', 'givens', JSON.stringify(rows(givens))],
  ['a printed array', 'givens', JSON.stringify(rows(givens)).replaceAll(',', ' ').replaceAll('0', 'None')],
  ['Sudoku Exchange', 'givens', `https://sudokuexchange.com/play/?s=${short}`],
  ['SudokuPad', 'givens', `https://sudokupad.app/scf${short}`],
  ['a Solo id', 'givens', `3x3:${solo}`],
  ['Perfect Sudoku', 'givens', `3x3::k:${each((cell) => `${givens[cell] * 256 + cell}:`)}`],
  ['SumoCue', 'givens', `SumoCueV1${each((cell) => `=${givens[cell]}`)}`],
  ['SudokuWiki', 'givens', `https://www.sudokuwiki.org/sudoku.htm?bd=${zeros}`],
  [
    'SudokuWiki in base 32',
    'givens',
    `https://www.sudokuwiki.org/sudoku.htm?bd=${each((cell) => base(givens[cell] ? 2 ** givens[cell] + 1 : 1022, 32))}`,
  ],
  ['SadMan', 'entries', `[Puzzle]\n${plain(line)}\n[State]\n${plain(values.join(''))}`],
  ["a site's JSON", 'entries', JSON.stringify({ mission: zeros, saved: rows(values) })],
  ['a Solo save', 'entries', soloSave()],
  [
    'three grids',
    'marks',
    [boxed(line), boxed(values.join('')), writePuzzle(STAGES.marks, 'pencilmarks')].join('\n\n'),
  ],
  ['Simple Sudoku', 'marks', `${boxed(line)}\n\n${ssMoves.join('\n')}`],
  [
    'SudoCue',
    'marks',
    rows(marksOf(STAGES.marks).map((marks, cell) => (entered[cell] ? `u${marks}` : marks)))
      .map((row) => row.join(' '))
      .join('\n'),
  ],
  ['a library line', 'marks', writePuzzle(STAGES.marks, 'library')],
  ['our JSON', 'marks', writePuzzle(STAGES.marks, 'json')],
  ['f-puzzles', 'entries', `https://f-puzzles.com/?load=${lzString.compressToBase64(fPuzzle)}`],
  [
    'SudokuWiki packed',
    'marks',
    `S9B${each((cell) => base(givens[cell] || (values[cell] ? 9 + values[cell] : 18 + masks[cell]), 36))}`,
  ],
  ['OpenSudoku 1', 'marks', openSudoku('data', 1, (cell) => `${digitsOf(masks[cell])}` || '-')],
  ['OpenSudoku 3', 'marks', openSudoku('data', 3, (cell) => `${masks[cell]}`)],
  ['OpenSudoku 4', 'marks', openSudoku('cells_data', 4, (cell) => `0|${masks[cell]}`)],
  ['OpenSudoku 5', 'marks', openSudoku('cells_data', 5, (cell) => `${masks[cell]}|0|-16711936`)],
  [
    'sudoku.coach',
    'marks',
    coach({
      givenDigits: zeros,
      userDigits: entered.join(''),
      userCellCandidates: each((cell) => 2 * masks[cell], '-'),
    }),
  ],
  [
    'HoDoKu',
    'marks',
    `<java version="1"><object class="sudoku.Sudoku2">${javaArray('cells', masks)}${javaArray('fixed', givens.map(Boolean))}${javaArray('values', values)}</object></java>`,
  ],
])('%s keeps every digit', (_, stage, text) => {
  const read = readText(text).map(({ grid, error }) => (grid ? toPuzzleObject(grid) : error.message));
  expect(read).toEqual([toPuzzleObject(STAGES[stage])]);
});

it('a Sukaku keeps every digit', () => {
  const sukaku = createGrid({ rules: CLASSIC, givens, clues: STAGES.givens.candidates.map((mask) => mask || 511) });
  expect(toPuzzleObject(readText(writePuzzle(sukaku, 'line'))[0].grid)).toEqual(toPuzzleObject(sukaku));
});
