import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { writePuzzle } from '../../src/formats/write.ts';
import {
  A,
  B,
  changed,
  drawn,
  faultOf,
  HOLLOW,
  inGroups,
  objectOf,
  outline,
  rowsOf,
  SOLVED_A,
  sheet,
} from './samples.ts';

const boxed = (cells: string) => writePuzzle(readText(cells)[0].grid, 'grid');
const marks = (cells: string) => writePuzzle(readText(cells)[0].grid, 'pencilmarks');
const plain = (cells: string) => rowsOf(cells).join('\n');
const banded = (text: string, rule: string) => text.replace(/((?:.*\n){3})(?=.)/g, `$1${rule}\n`);
const triples = (row: string[], bar: string) => inGroups(row.join(''), 3).join(bar);
const zeros = (row: string[]) => row.join(', ').replaceAll('.', '0');

const LAYOUTS: [string, (cells: string) => string][] = [
  ['plain rows', plain],
  ['boxes', boxed],
  ['spaces for blanks', (cells) => boxed(cells).replaceAll('.', ' ')],
  [
    'tight boxes with spaces for blanks',
    (cells) => drawn(cells, (row) => `|${triples(row, '|').replaceAll('.', ' ')}|`),
  ],
  [
    'inner bars and trimmed spaces',
    (cells) =>
      boxed(cells)
        .replaceAll('.', ' ')
        .replace(/^\| | *\|$/gm, ''),
  ],
  ['dashes for blanks', (cells) => plain(cells).replaceAll('.', '-')],
  ['dashes for blanks and for rules', (cells) => boxed(cells).replaceAll('.', '-')],
  [
    'rules as wide as a row',
    (cells) =>
      banded(
        drawn(cells, (row) => triples(row, '|')),
        '---|---|---',
      ),
  ],
  [
    'empty lines between bands',
    (cells) =>
      banded(
        drawn(cells, (row) => triples(row, ' ')),
        '',
      ),
  ],
  ['double spacing', (cells) => boxed(cells).replaceAll('\n', '\n\n')],
  ['box-drawing characters', (cells) => boxed(cells).replaceAll('|', '║').replaceAll('-', '═').replaceAll('+', '╬')],
  ['quoting in mail', (cells) => boxed(cells).replace(/^/gm, '> ')],
  ['colour codes', (cells) => boxed(cells).replace(/\d/g, '\x1b[1m$&\x1b[0m')],
  ['indenting tabs', (cells) => plain(cells).replace(/^/gm, '\t')],
  [
    'row letters and column numbers',
    (cells) => `  1 2 3 4 5 6 7 8 9\n${drawn(cells, (row, at) => `${'ABCDEFGHJ'[at]} ${row.join(' ')}`)}`,
  ],
  ['row numbers', (cells) => drawn(cells, (row, at) => `${at + 1} | ${row.join(' ')}`)],
  [
    'a Markdown table',
    (cells) => `|a|b|c|d|e|f|g|h|i|\n${'|---'.repeat(9)}|\n${sheet(cells, ' | ').replace(/^.*$/gm, '| $& |')}`,
  ],
  ['commas', (cells) => sheet(cells, ',')],
  ['tabs', (cells) => sheet(cells, '\t')],
  ['quoted fields', (cells) => drawn(cells, (row) => row.map((cell) => `"${cell}"`).join(';')).replaceAll('.', '')],
  [
    'a data frame',
    (cells) =>
      `,0,1,2,3,4,5,6,7,8\n${drawn(cells, (row, at) => [at, ...row.map((cell) => (cell === '.' ? '' : `${cell}.0`))].join())}`,
  ],
  ['a JSON array', (cells) => `[\n${drawn(cells, (row) => ` [${zeros(row)}]`).replaceAll('\n', ',\n')}\n]`],
  ['a Python list', (cells) => `board = [\n${drawn(cells, (row) => `    [${zeros(row)}],`)}\n]`],
  ['a NumPy array', (cells) => `[${drawn(cells, (row) => `[${zeros(row).replaceAll(',', '')}]`)}]`],
  ['a C array', (cells) => `int grid[9][9] = {\n${drawn(cells, (row) => `  {${zeros(row)}},`)}\n};`],
  ['a JSON list of rows', (cells) => JSON.stringify(rowsOf(cells))],
  ['a flat JSON list', (cells) => JSON.stringify([...cells].map((cell) => Number(cell) || null))],
];

describe('a grid', () => {
  it.each(LAYOUTS)('reads with %s, also with an empty first row', (_, draw) => {
    expect(outline(draw(A))).toEqual([A]);
    expect(outline(draw(HOLLOW))).toEqual([HOLLOW]);
    expect(outline(`${draw(A)}\n\n${draw(B)}`)).toEqual([A, B]);
  });

  it.each(['Grid 01', '2024-03-09', '2024', 'No. 12345', '--- 12 ---', '数独 12', 'Easy,,,,,,,,'])(
    'keeps the title %s',
    (title) => {
      expect(outline(`${title}\n${plain(A)}`)).toEqual([A]);
      expect(readText(`${title}\n\n${boxed(A)}`)).toMatchObject([{ line: 4, label: title.replaceAll(',', '') }]);
    },
  );

  it('reads a run with nothing between the grids, and skips solutions', () => {
    expect(outline([A, SOLVED_A, B, A].map(plain).join('\n'))).toEqual([A, B, A]);
    expect(outline(drawn(A, (row, at) => `${row.join('')}   ${rowsOf(SOLVED_A)[at]}`))).toEqual([A]);
  });

  it('finds the grid in a larger sheet, unless its edges are in doubt', () => {
    const placed = (cells: string) => `,,,,,,,,,,\n${sheet(cells, ',').replace(/^.*$/gm, ',$&,')}\n,,,,,,,,,,`;
    expect(outline(placed(B))).toEqual([B]);
    expect(faultOf(placed(A))).toMatch(/unclear which of the empty columns/);
    expect(faultOf(`${sheet(HOLLOW, ',')}\n,,,,,,,,`)).toMatch(/^row-count: .*unclear which of the empty rows/);
  });

  it.each([
    [plain(A).replace('..8...4.9', '.8...4.9').replace('..6...9.3', '...6...9.3'), /row 2 has 8 and row 7 has 10/],
    [rowsOf(A).slice(1).join('\n'), /^row-count: .*8 rows/],
    [`${plain(A)}\n.........`, /^row-count: .*10 rows/],
    [changed(plain(A), 11, 'O'), /^unexpected-character: .*'O'.*r2c2/],
    [boxed(A).replace('5 2 7', '5 2 | 7').replace('. 5 2', '. 53 2'), /r1c2 holds '53'|row 1 has 10/],
    [sheet(A, ',').replace('5', 'five'), /r1c2 holds 'five'/],
    [sheet(A, '\t').replace(/^\t+|\t+$/gm, ''), /^row-length/],
    [boxed(A).replaceAll('.', ' ').replace('|   5 2 |', '|  5 2  |'), /^row-length/],
    [Array(12).fill('. . . 10 . . . . 3 . . .').join('\n'), /^unsupported-size: .*12/],
    ['1 . . .\n. . 5 .\n. . . .\n. . . .', /^digit-out-of-range: r2c3/],
  ])('refuses bad grid %#', (text, fault) => expect(faultOf(text)).toMatch(fault));

  it('goes on after a bad grid', () => {
    const short = rowsOf(B).slice(1).join('\n');
    expect(outline([plain(A), short, plain(B)].join('\n\n'))).toEqual([A, '11 row-count', B]);
  });

  it('takes the boxes of a 6x6 as they are drawn', () => {
    const cells = '12345'.padEnd(36, '.');
    expect(objectOf(drawn(cells, (row) => triples(row, ' | '))).regions).toBeUndefined();
    expect(objectOf(drawn(cells, (row) => inGroups(row.join(''), 2).join(' | '))).regions).toMatch(/^(AABBCC){3}DD/);
  });
});

describe('a position', () => {
  const VALUES = changed(A, 0, '9');
  const trimmed = marks(VALUES).replace(/^(\| 9 +5 +2 +\| 7 +)13468/m, '$134   ');

  it('joins givens, values and pencil marks', () => {
    const { givens, placed, candidates } = objectOf([boxed(A), boxed(VALUES), trimmed].join('\n\n'));
    expect([givens, placed, candidates[4]]).toEqual([A, '9'.padEnd(81, '.'), '34']);
    expect(objectOf(`${A}\n\nAfter basics:\n${trimmed}`)).toMatchObject({
      givens: A,
      placed: expect.stringMatching(/^9/),
    });
  });

  it('keeps grids apart that only look related', () => {
    expect(outline(`${boxed(A)}\n\n${boxed(VALUES)}`)).toEqual([A, VALUES]);
    expect(outline(`${boxed(B)}\n\n${trimmed}`)).toHaveLength(2);
  });

  it.each(['*34', '34*', '#34', '(3)4', '-34', '4-3', 'a34', 'A34', '@34'])('keeps the candidates of %s', (field) => {
    const post = `Stuck!\n[code]${trimmed.replace(' 34 ', ` ${field} `)}[/code]\n(3=4)r1c5 - r2c5 => -4 r3c5`;
    expect(objectOf(post)).toEqual(objectOf(trimmed));
  });

  it('reads the entries of .sdx, .sdk and .ss files', () => {
    const placed = '9'.padEnd(81, '.');
    expect(objectOf(trimmed.replace('| 9 ', '| u9')).placed).toBe(placed);
    expect(
      objectOf(`[Puzzle]\n${plain(A)}\n[State]\n${plain(VALUES)}\n[Colours]\n${plain('0'.repeat(81))}`).placed,
    ).toBe(placed);
    expect(objectOf(`${boxed(A)}\n\nI009\nE04001\nE04006\nE04008`)).toMatchObject({
      placed,
      candidates: objectOf(trimmed).candidates,
    });
    expect(faultOf(`${boxed(A)}\n\nI999`)).toMatch(/'I999' is no move/);
    expect(faultOf(`${plain(A)}\n[State]\n${plain(B)}`)).toMatch(/differs from the given at r1c4/);
  });

  it('reads a library line, with or without its head', () => {
    const cells = `+9${A.slice(1)}`;
    expect(objectOf(`:0000:x:${cells}:115 615 815::`).candidates[4]).toBe('34');
    expect(objectOf(`${cells}:115 615 815`)).toEqual(objectOf(`:0800:7:${cells}:115 615 815:799::`));
    expect(readText(`:0000:x:${cells}::: # mine: 2`)[0].label).toBe('mine: 2');
    expect(faultOf(`:0000:x:${cells}:115 61::`)).toMatch(/'61' is no removed candidate/);
  });

  it('takes the candidates of a Sukaku for its clues', () => {
    const places = ['1.3......', ...Array(80).fill('123456789')];
    const sukaku = objectOf(places.join(''));
    expect([sukaku.sukaku, sukaku.candidates[0]]).toEqual([true, '13']);
    expect(objectOf(places.join(' '))).toEqual(sukaku);
    expect(objectOf(inGroups(places.join(' '), 90).join('\n'))).toEqual(sukaku);
    expect(objectOf(inGroups(places.join(' '), 90).join('\n').replaceAll('.', ''))).toEqual(sukaku);
    expect(faultOf(changed(places.join(''), 9, '2'))).toMatch(/r1c2 reads '223456789'/);
  });
});
