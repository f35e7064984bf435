import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync, zlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { readText } from '../../src/formats/read.ts';
import { openSource } from '../../src/system/source.ts';
import { scratchFolder } from '../support/command.ts';
import { A, faultOf, inGroups, objectOf } from './samples.ts';

const ZEROS = A.replaceAll('.', '0');
const digits = [...ZEROS].map(Number);
const PLAYED = { size: 9, givens: A, placed: '9'.padEnd(81, '.') };
/** r1c5 is left with 3 and 4, as bits from 0. */
const notes = (cell: number) => (cell === 4 ? 0b1100 : 511);

describe("HoDoKu's .hsol", () => {
  const array = (name: string, type: string, items: unknown[]) =>
    `<void property="${name}">${items.map((item, at) => (item ? `<void index="${at}"><${type}>${item}</${type}></void>` : '')).join('\n')}</void>`;
  const position = (values: number[]) =>
    `<object class="sudoku.Sudoku2">${array('cells', 'short', [0, 0, 0, 0, notes(4)])}${array('fixed', 'boolean', digits.map(Boolean))}${array('values', 'int', values)}</object>`;
  const xml = `<?xml version="1.0"?>\n<java version="1.8">${position(digits.with(0, 9))}${position(digits.with(0, 1))}</java>`;

  async function read(bytes: Uint8Array) {
    const path = join(scratchFolder(), 'game.hsol');
    writeFileSync(path, bytes);
    for await (const [{ grid }] of (await openSource(path)).batches) return toPuzzleObject(grid);
  }

  it('gives its first position', async () => {
    const object = await read(zipSync({ SudokuData: strToU8(xml) }));
    expect([object, object.candidates[4]]).toMatchObject([PLAYED, '34']);
  });

  it('is refused if cut short, too large or another zip', async () => {
    await expect(read(zipSync({ SudokuData: strToU8(xml) }).subarray(0, 200))).rejects.toThrow(
      /HoDoKu file is damaged/,
    );
    await expect(read(zipSync({ SudokuData: new Uint8Array(33e6) }, { level: 1 }))).rejects.toThrow(/32 MB/);
    await expect(read(zipSync({ 'sheet.xml': strToU8(xml) }))).rejects.toThrow(/Save the puzzles as CSV/);
  });
});

describe("sudoku.coach's string", () => {
  function packed(fields: object): string {
    const bytes = zlibSync(strToU8(JSON.stringify({ gridSize: 9, givenDigits: ZEROS, ...fields })));
    const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
    return `SCv7_32_${inGroups(bits, 5)
      .map((five) => Number.parseInt(five.padEnd(5, '0'), 2).toString(32))
      .join('')}`;
  }

  it('gives the position, also in a link', () => {
    const text = packed({
      userDigits: '9'.padEnd(81, '0'),
      userCellCandidates: digits.map((_, cell) => 2 * notes(cell)).join('-'),
    });
    expect([objectOf(text), objectOf(text).candidates[4]]).toMatchObject([PLAYED, '34']);
    expect(objectOf(`https://sudoku.coach/en/solver/${text}`)).toEqual(objectOf(text));
  });

  it('gives its rules and its name, whatever the colours', () => {
    const cage = { type: 'cage', segments: [{ cells: [0, 9], parameters: { sum: 17 } }, { cells: [80] }] };
    const text = packed({
      givenDigits: undefined,
      givenConstraints: [{ type: 'diagonalPositive', segments: [] }, cage],
      regions: [],
      meta: { puzzleName: 'Tuesday' },
      colours: ['#ff0000'],
      userColours: ',0,,',
    });
    expect(readText(text)).toEqual([{ line: 1, label: 'Tuesday', grid: expect.anything() }]);
    expect(objectOf(text)).toMatchObject({
      boxes: false,
      diagonals: 'anti',
      cages: [{ sum: 17, cells: ['r1c1', 'r2c1'] }, { cells: ['r9c9'] }],
    });
    expect(readText(packed({ drawings: [1] }))[0].doubt).toMatch(/'drawings'/);
  });

  it.each([
    [packed({ givenConstraints: [{ type: 'thermo' }] }), /^unsupported-rule/],
    [packed({ userCellCandidates: '1-2' }), /candidates are not written/],
    [packed({}).slice(0, -12), /cut short/],
    [packed({}).replace('v7', 'v9'), /^unreadable-link/],
    [packed({ title: ' '.repeat(2e6) }), /^too-large/],
  ])('refuses what is unclear %#', (text, fault) => expect(faultOf(text)).toMatch(fault));
});

describe("SudokuPad's scf link", () => {
  const alphabet = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
  const short = (cells: string) =>
    cells.replace(/(\d)(0{0,5})/g, (_, digit, blanks) => alphabet[Number(digit) + 10 * blanks.length]);
  const link = (cells: string, flags = '') => `https://sudokupad.app/scf${short(cells)}${flags}`;

  it('gives the puzzle, its title and its diagonals', () => {
    for (const text of [link(ZEROS), link(ZEROS, '?setting-timer=0'), `scf${short(ZEROS)}`])
      expect(objectOf(text)).toEqual({ size: 9, givens: A });
    expect(readText(link(ZEROS, 'tWax%20caf%C3%A9*aMax*'))).toMatchObject([
      { label: 'Wax café', grid: { rules: { size: 9, boxes: true } } },
    ]);
    expect(objectOf(link('1'.padEnd(81, '0'), 'aJo*x')).diagonals).toBe(true);
  });

  it.each([
    [link(ZEROS, 'w'), /^unsupported-rule: .*windoku/],
    [link(ZEROS, 'k'), /'k' on, is cut short or unknown/],
    [link(ZEROS).slice(0, -3), /^too-few-cells/],
  ])('refuses %s', (text, fault) => expect(faultOf(text)).toMatch(fault));
});

describe('a Solo save', () => {
  const save = (fields: [string, string][]) =>
    [['SAVEFILE', "Simon Tatham's Portable Puzzle Collection"], ...fields]
      .map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}`)
      .join('\n');
  const game = (name = 'Solo'): [string, string][] => [
    ['GAME', name],
    ['PARAMS', '2x2'],
    ['DESC', '1c2e4b3b'],
  ];

  it('gives the moves that were not undone', () => {
    const text = save([...game(), ['STATEPOS', '2'], ['MOVE', 'R1,0,4'], ['MOVE', 'R2,0,3']]);
    expect(objectOf(text)).toEqual({ size: 4, givens: '1...2.....4..3..', placed: '.4'.padEnd(16, '.') });
  });

  it('is refused if cut short or of another game', () => {
    expect(faultOf(save(game()).slice(0, -2))).toMatch(/DESC line is cut short/);
    expect(faultOf(save(game('Keen')))).toMatch(/saved game of 'Keen'/);
  });
});

it("reads OpenSudoku's version 4, with its two kinds of notes", () => {
  const cells = digits.map(
    (digit, cell) => `${cell ? digit : 9}|${cell === 4 ? 1 : 0}|${notes(cell)}|${digit ? 0 : 1}|`,
  );
  const file = (version: number) =>
    `<opensudoku version="2"><folder><game data="version: ${version}&#10;${cells.join('')}"/></folder></opensudoku>`;
  expect([objectOf(file(4)), objectOf(file(4)).candidates[4]]).toMatchObject([PLAYED, '34']);
  expect(faultOf(file(6))).toMatch(/version 6/);
});
