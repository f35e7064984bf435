import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { examine } from '../../src/solver/examine.ts';
import { A, B, boxed, faultOf, inGroups, objectOf, outline, plain, rowsOf, SOLVED_A } from './samples.ts';

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url), 'utf8');
const KILLER = fixture('killer.txt');
const JIGSAW = fixture('jigsaw.txt');
const REGIONS = 'AAABCABBCCDBCDDD';
const digits = [...A].map((cell) => Number(cell) || 0);

describe('the typed form', () => {
  it('reads a killer with no grid, and a jigsaw', () => {
    expect(readText(KILLER)[0].label).toBe('Breakfast killer');
    expect(objectOf(KILLER).cages).toHaveLength(7);
    expect(objectOf(KILLER).cages[1]).toEqual({ sum: 7, cells: ['r1c3', 'r1c4', 'r2c4'] });
    expect(objectOf(JIGSAW)).toEqual({ size: 4, givens: '1...2.....4..3..', regions: REGIONS });
  });

  it.each([
    JIGSAW.replaceAll(' ', ''),
    JIGSAW.replace('Regions:', '\nregions\n'),
    JIGSAW.replace(/[A-D]\b/g, (letter) => String('ABCD'.indexOf(letter) + 1)),
    JIGSAW.split('Regions:\n').reverse().join('\n').replace(/^/, 'Regions:\n'),
    `1...2.....4..3..\nRegions: ${REGIONS}`,
  ])('reads the same jigsaw from %j', (text) => expect(objectOf(text)).toEqual(objectOf(JIGSAW)));

  it.each([
    KILLER.replace('Sums:\n', ''),
    KILLER.replace(/=(\d)/g, ': $1,'),
    KILLER.replace(/(?<=\b[a-g]) (?=[a-g]\b(?!=))/g, ''),
  ])('reads the same killer from %j', (text) => expect(objectOf(text)).toEqual(objectOf(KILLER)));

  it('reads cages listed by their cells', () => {
    expect(objectOf(`${A}\nCages:\n17: r1c1 r2c1\nr9c8+r9c9 = ?`).cages).toEqual([
      { sum: 17, cells: ['r1c1', 'r2c1'] },
      { cells: ['r9c8', 'r9c9'] },
    ]);
  });

  it('takes a killer with no grid for a puzzle of its own after an empty line and a heading', () => {
    const [blank, jigsaw] = ['.'.repeat(16), objectOf(JIGSAW).givens];
    expect(outline(`${A}\n\n${KILLER}\nMonday\n${B}`)).toEqual([A, blank, B]);
    expect(outline(`${JIGSAW}\n# ${KILLER}`)).toEqual([jigsaw, blank]);
    expect(outline(`${A}\n\n${KILLER.replace(/.*/, 'Rules: killer')}`)).toEqual([A, blank]);
    expect(outline(`${KILLER.replace('Sums:\n', '')}\n${KILLER.replace('Sums:\n', '')}`)).toEqual([blank, blank]);
    expect(readText(`${KILLER}\n${KILLER}`).map(({ label }) => label)).toEqual(Array(2).fill('Breakfast killer'));
  });

  it('keeps a grid of few givens with its cages, whatever stands between them', () => {
    const givens = '3'.padEnd(16, '.');
    expect(objectOf(`${rowsOf(givens).join('\n')}\n\n${KILLER}`)).toEqual({ ...objectOf(KILLER), givens });
  });

  it('takes a solution after a killer for no puzzle, and one that breaks its sums for the next', () => {
    const solution = examine(readText(KILLER)[0].grid).solution.join('');
    const other = solution.replace(/./g, (digit) => String((Number(digit) % 4) + 1));
    expect(objectOf(`${KILLER}Solution:\n${rowsOf(solution).join('\n')}`)).toEqual(objectOf(KILLER));
    expect(outline(`${KILLER}\nNext\n${rowsOf(other).join('\n')}`)).toHaveLength(2);
  });

  it.each([
    [`${A}\nRules: latin\n${B}\n# more\n${A}\nRules: classic\n${B}`, 'boxes latin latin boxes'],
    [`Rules: latin\n${plain(A)}\n\n${plain(B)}`, 'latin latin'],
    [`Rules: latin\n\nOne\n${boxed(A)}\n\nTwo\n${boxed(B)}`, 'latin latin'],
    [`Rules: latin\nname,puzzle\na,${A}\nb,${B}`, 'latin latin'],
    [`Rules: latin\n:0000:x:${A}:::\n["${B}"]`, 'latin latin'],
    [`${A}\nRules: latin\n\n${B}`, 'latin doubt'],
    [`Rules: latin\n${boxed(A)}\n\n${boxed(B)}`, 'latin doubt'],
    [`Rules: latin\n${A}\n\nTuesday\n${B}\n${A}`, 'latin doubt doubt'],
    [`Regions: ${REGIONS}\n1...2.....4..3..\n1.3..4...1.2..4.`, 'boxes doubt'],
  ])('carries a Rules line as far as it plainly reaches, in case %#', (text, kinds) => {
    const found = readText(text).map(({ grid, doubt }) => (doubt ? 'doubt' : grid.rules.boxes ? 'boxes' : 'latin'));
    expect(found.join(' ')).toBe(kinds);
  });

  it.each(['\nAIC: (1)r1c1 = r1c2', 'UR: r1c12 => r2c1<>3', '\nSE: 7.2', 'ED=7.2/1.2/1.2'])(
    'takes %j for no sums',
    (words) => {
      expect(objectOf(KILLER + words)).toEqual(objectOf(KILLER));
    },
  );

  it('starts the next puzzle at a heading that this one has had', () => {
    expect(outline(`${JIGSAW}${JIGSAW}\n${JIGSAW}`)).toHaveLength(3);
  });

  it('reads regions and cages from their columns', () => {
    const { givens } = objectOf(JIGSAW);
    const { cages } = objectOf(KILLER);
    const listed = cages.map(({ sum, cells }) => `${sum}: ${cells.join(' ')}`).join('; ');
    const blank = '.'.repeat(16);
    for (const text of [
      `name,puzzle,regions\nMo,${givens},${REGIONS}`,
      `layout;task\n${REGIONS.replace(/./g, (letter) => 'ABCD'.indexOf(letter) + 1)};${givens}`,
      `puzzle,Regions\n${givens},"${rowsOf(REGIONS).join('\n')}"`,
    ])
      expect(objectOf(text)).toEqual(objectOf(JIGSAW));
    for (const text of [
      `puzzle,cages\n${blank},"${listed}"`,
      `puzzle,cages\n${blank},"${JSON.stringify(cages).replaceAll('"', '""')}"`,
      'name,cages,sums\nMo,aabbcddbceffcegg,a=7 b=7 c=7 d=4 e=5 f=4 g=6',
    ])
      expect(objectOf(text)).toEqual(objectOf(KILLER));
    expect(objectOf(`puzzle,diagonal\n${blank},TRUE`).diagonals).toBe(true);
  });

  it.each([
    [JIGSAW.replace('A A A B', 'A A B B'), /^region-size: .*3 cells/],
    [JIGSAW.replace('C C D B', 'C C D'), /^row-length: Row 3 of the map of regions/],
    [JIGSAW.replace('Regions:', ''), /needs the heading/],
    [`1...2.....4..3..\n${REGIONS}`, /needs the heading/],
    [JIGSAW.replace('Regions:', '').replace(/[A-D]/g, (letter) => 'ABCD'.indexOf(letter) + 1), /needs the heading/],
    [KILLER.replace('a=7', 'a=8'), /^impossible-sum/],
    [KILLER.replace('a=7', ''), /Cage 'a' has no sum/],
    [KILLER.replace('a=7', 'a=7 a=4'), /two sums/],
    [KILLER.replace('a=7', 'a=7 z=4'), /no such cage/],
    [KILLER.replace('a=7', 'a=three'), /'a=three/],
    [`${A}\n17: r1c1 r2c1\n9: r2c1 r3c1`, /^overlapping-cages/],
    [`Rules: killer\n${A}`, /needs a map/],
    [`Rules: diagonal, anti-knight\n${A}`, /^unsupported-rule: .*'anti-knight'/],
    [`${A}\nThermo: r1c1 r1c2`, /^unsupported-rule: .*'thermo'/],
  ])('refuses bad rules %#', (text, fault) => expect(faultOf(text)).toMatch(fault));
});

describe('other programs', () => {
  const rowCages = rowsOf(A).map((_, row) => ({
    sum: 45,
    cells: [...'123456789'].map((column) => `r${row + 1}c${column}`),
  }));
  const cells = (write: (cell: number, row: number) => string | number, joint = '') =>
    digits.map((_, cell) => write(cell, Math.floor(cell / 9))).join(joint);
  const wiki = (page: string, data: string) => `https://www.sudokuwiki.org/${page}?bd=${data}`;
  const base = (value: number, radix: number, width: number) => value.toString(radix).padStart(width, '0');

  it('reads killer strings, also wrapped', () => {
    const perfect = `3x3:d:k:${cells((_, row) => 45 * 256 + row, ':')}:`;
    expect(objectOf(inGroups(perfect, 70).join('\n'))).toMatchObject({ diagonals: true, cages: rowCages });
    for (const solution of [` ${SOLVED_A}`, `\nSolution:\n${plain(SOLVED_A)}`, `\n${boxed(SOLVED_A)}`])
      expect(objectOf(perfect.replace(':d:', '::').slice(0, -1) + solution).cages).toEqual(rowCages);
    expect(objectOf(`SumoCueV1${cells((cell, row) => (cell % 9 ? `+${row * 9}` : '=45'))}`).cages).toEqual(rowCages);
    expect(objectOf(`SumoCueV1${cells((cell) => `=${digits[cell]}`)}`)).toEqual({ size: 9, givens: A });
  });

  it('reads SudokuWiki links', () => {
    const sums = (cell: number) => (cell % 9 ? 0 : 45);
    expect(objectOf(wiki('sudoku.htm', `S9B${cells((cell) => base(cell ? digits[cell] : 18, 36, 2))}`)).placed).toMatch(
      /^9\.+$/,
    );
    expect(objectOf(wiki('SudokuX.aspx', '0'.repeat(81))).diagonals).toBe(true);
    expect(
      objectOf(
        wiki(
          'sudoku.htm',
          cells((cell) => base(digits[cell] ? 2 ** digits[cell] + 1 : 1022, 32, 2)),
        ),
      ).givens,
    ).toBe(A);
    expect(
      objectOf(
        wiki('killersudoku.aspx', `${cells((_, row) => 1 + (row % 2))},${cells((cell) => base(sums(cell), 10, 2))}`),
      ).cages,
    ).toEqual(rowCages);
    expect(
      objectOf(`L9B${cells((cell, row) => base(529 + (sums(cell) << 10) + ((row % 2) << 16), 36, 4))}`).cages,
    ).toEqual(rowCages);
    expect(faultOf(`${wiki('jigsaw.aspx', digits.join(''))}&shape=4`)).toMatch(/stock shape '4'/);
    expect(faultOf(wiki('Windoku.aspx', digits.join('')))).toMatch(/^unsupported-rule/);
  });

  it('reads Sudoku Exchange links', () => {
    const alphabet = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
    const packed = digits
      .join('')
      .replace(/(\d)(0{0,5})/g, (_, digit, blanks) => alphabet[Number(digit) + 10 * blanks.length]);
    for (const data of [packed, digits.join('')])
      expect(outline(`https://sudokuexchange.com/play/?s=${data}&d=3`)).toEqual([A]);
  });

  it('reads Solo game ids', () => {
    expect(objectOf('2x2xdb:1c2e4b3b')).toEqual({ size: 4, givens: '1...2.....4..3..', diagonals: true });
    expect(objectOf(`4j:1c2e4b3b,${walls(REGIONS)}`)).toEqual(objectOf(JIGSAW));
    expect(objectOf(`2x2k:p,${walls('aabbcddbceffcegg')},7a7a7_4c5_4c6a`)).toEqual(objectOf(KILLER));
    expect(objectOf('3x2:zj').regions).toMatch(/^AABBCC/);
    expect(faultOf('3x3#12345')).toMatch(/random seed/);
    expect(faultOf('4x4:a')).toMatch(/^unsupported-size/);
    expect(faultOf('2x2:1c2e4b3')).toMatch(/14 cells where 16/);
  });
});

/** A 4x4 map in Solo's run-length code of inner edges. */
function walls(map: string): string {
  const pairs = (along: number, across: number) =>
    [0, 1, 2, 3].flatMap((line) =>
      [0, 1, 2].map((at) => (map[line * across + at * along] === map[line * across + (at + 1) * along] ? ' ' : '|')),
    );
  return [...pairs(1, 4), ...pairs(4, 1), '|']
    .join('')
    .replace(/ *\|/g, (run) => '_abcdefghijklmnopqrstuvwxy'[run.length - 1]);
}
