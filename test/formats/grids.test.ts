import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import {
  A,
  B,
  boxed,
  changed,
  drawn,
  faultOf,
  HOLLOW,
  inGroups,
  objectOf,
  outline,
  plain,
  rowsOf,
  SOLVED_A,
  sheet,
} from './samples.ts';

const banded = (text: string, rule: string) => text.replace(/((?:.*\n){3})(?=.)/g, `$1${rule}\n`);
const triples = (row: string[], bar: string) => inGroups(row.join(''), 3).join(bar);
const zeros = (row: string[]) => row.join(', ').replaceAll('.', '0');

const markdown = (cells: string) => drawn(cells, (row) => `| ${row.join(' | ')} |`).replaceAll('.', ' ');

const LAYOUTS: [string, (cells: string) => string][] = [
  ['plain rows', plain],
  ['boxes', boxed],
  ['blanks escaped for Markdown', (cells) => drawn(cells, (row) => row.join(' ')).replaceAll('.', '\\_')],
  ['spaces escaped for HTML', (cells) => drawn(cells, (row) => `${row.join('&nbsp;')}<br>`)],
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
  [
    'a NumPy array with its type',
    (cells) => `array([${drawn(cells, (row) => `[${zeros(row)}],`).slice(0, -1)}], dtype=int8)`,
  ],
  ['a MATLAB matrix', (cells) => `A = [${drawn(cells, (row) => `${zeros(row).replaceAll(',', '')};`).slice(0, -1)}];`],
  ['-1 for blanks', (cells) => drawn(cells, (row) => row.join(' ')).replaceAll('.', '-1')],
  ['-1 for blanks in JSON', (cells) => JSON.stringify(rowsOf(cells).map((row) => [...row].map((cell) => +cell || -1)))],
  ['a C array', (cells) => `int grid[9][9] = {\n${drawn(cells, (row) => `  {${zeros(row)}},`)}\n};`],
  ['a JSON list of rows', (cells) => JSON.stringify(rowsOf(cells))],
  ['spaces for blanks and no bars', (cells) => plain(cells).replaceAll('.', ' ')],
  ['spaced cells and spaces for blanks', (cells) => drawn(cells, (row) => row.join(' ')).replaceAll('.', ' ')],
  ['a web table', (cells) => drawn(cells, (row) => row.join('\t')).replaceAll('.', '\u00a0')],
  ['bold Markdown', (cells) => markdown(cells).replace(/\d/g, '**$&**')],
  ['italic Markdown', (cells) => markdown(cells).replace(/\d/g, '_$&_')],
  ['an empty Markdown header', (cells) => `${'|   '.repeat(9)}|\n${'|:-:'.repeat(9)}|\n${markdown(cells)}`],
  ['the first row as Markdown header', (cells) => markdown(cells).replace('\n', `\n${'| --- '.repeat(9)}|\n`)],
  ['numbered Markdown columns', (cells) => `|1|2|3|4|5|6|7|8|9|\n${'|-'.repeat(9)}|\n${markdown(cells)}`],
  [
    'named Markdown rows and columns',
    (cells) =>
      `| |c1|c2|c3|c4|c5|c6|c7|c8|c9|\n${'|--:'.repeat(10)}|\n${drawn(cells, (row, at) => `| **r${at + 1}** | ${row.join(' | ')} |`)}`,
  ],
  [
    'Markdown with no outer bars',
    (cells) => `a|b|c|d|e|f|g|h|i\n${Array(9).fill(':-:').join('|')}\n${drawn(cells, (row) => row.join('|'))}`,
  ],
  ['column numbers over a sheet', (cells) => `1,2,3,4,5,6,7,8,9\n${sheet(cells, ',')}`],
  ['column numbers above and below', (cells) => `  1 2 3   4 5 6   7 8 9\n${boxed(cells)}\n  1 2 3   4 5 6   7 8 9`],
  ['an id column', (cells) => drawn(cells, (row) => `417,${zeros(row)}`)],
  ['rows counted from 10', (cells) => drawn(cells, (row, at) => `${at + 10},${zeros(row)}`)],
  ['row numbers on the right', (cells) => boxed(cells).replace(/\|$/gm, '| 7')],
  ...['#top', '# row 1', '// r1', '/* 1 */', '-- first', '% 1'].map((comment) => [
    `${comment} after array rows`,
    (cells) => `board = [\n${drawn(cells, (row) => `    [${zeros(row)}], ${comment}`)}\n]`,
  ]),
  [
    'comments in a bare array',
    (cells) => `[\n${drawn(cells, (row, at) => ` [${zeros(row)}], // row ${at} isn't hard`)}\n]`,
  ],
  [
    'comments between array rows',
    (cells) =>
      `g = [\n${banded(
        drawn(cells, (row) => `  [${zeros(row)}],`),
        '  # next band',
      )}\n]`,
  ],
  ...[
    '^   ^',
    '  v',
    '   ↑ stuck here',
    '*     *',
    '6.6/1.2/1.2',
    'ED=7.2/1.2/1.2',
    'SE 8.3',
    '(7.2)',
    'look here',
  ].flatMap((remark) => [
    [`${remark} inside it`, (cells) => banded(plain(cells), remark)],
    [`${remark} under it`, (cells) => `${boxed(cells)}\n${remark}`],
  ]),
  ['a rating after its last row', (cells) => `${drawn(cells, (row) => row.join(' '))}   ED=7.2/1.2/1.2`],
  ['a name beside its first row', (cells) => plain(cells).replace('\n', '  Easter Monster\n')],
  ['an arrow before a row', (cells) => plain(cells).replace('\n', '\n-> ')],
  ['bare rows with comments', (cells) => drawn(cells, (row, at) => `${zeros(row)}, #${at}`)],
  ['a Java array', (cells) => `new int[][] {\n${drawn(cells, (row) => `new int[] {${zeros(row)}}, // x`)}\n}`],
  ['bold tags', (cells) => markdown(cells).replace(/\d/g, '<b>$&</b>')],
  ['spaces for blanks and between boxes', (cells) => drawn(cells, (row) => triples(row, ' ')).replaceAll('.', ' ')],
  ['spaces for blanks in one frame', (cells) => plain(cells).replace(/^.+$/gm, '|$&|').replaceAll('.', ' ')],
  ['spaces for blanks in JSON rows', (cells) => JSON.stringify(rowsOf(cells.replaceAll('.', ' ')))],
  ['spaces for blanks in one line', (cells) => cells.replaceAll('.', ' ')],
  ['tabs trimmed off its end', (cells) => sheet(cells, '\t').trimEnd()],
  ['a rating after its frame', (cells) => `${boxed(cells)} ED=7.2/1.2/1.2`],
  ['an arrow beside a row', (cells) => plain(cells).replace('\n', '  <-- this row\n')],
  ['its line breaks lost', (cells) => boxed(cells).replaceAll('\n', ' ')],
  ['its lines run together', (cells) => boxed(cells).replaceAll('\n', '')],
  ['spaced rows run together', (cells) => drawn(cells, (row) => row.join(' ')).replaceAll('\n', '')],
  [
    'tight rows and rules run together',
    (cells) =>
      banded(
        drawn(cells, (row) => triples(row, '|')),
        '-----------',
      ).replaceAll('\n', ''),
  ],
  ['dotted corners run together', (cells) => boxed(cells).replaceAll('+', '.').replaceAll('\n', '')],
  [
    'box-drawing characters run together',
    (cells) => boxed(cells).replaceAll('|', '│').replaceAll('-', '─').replaceAll('+', '┼').replaceAll('\n', ' '),
  ],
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

  it.each([
    ['tabs', (cells) => sheet(cells, '\t')],
    ['commas', (cells) => sheet(cells, ',')],
    ['spaces', (cells) => plain(cells).replaceAll('.', ' ')],
    ['spaced cells', (cells) => drawn(cells, (row) => row.join(' ')).replaceAll('.', ' ')],
  ])('reads rows of %s that stop at their last digit', (_, draw) => {
    const trimmed = (cells: string) => draw(cells).replace(/[\t, ]+$/gm, '');
    const emptyMiddle = `${A.slice(0, 36)}.........${A.slice(45)}`;
    const emptyEdge = drawn(B, (row) => row.with(8, '.').join('')).replaceAll('\n', '');
    for (const cells of [A, B, emptyMiddle, emptyEdge]) expect(outline(`Monday\n${trimmed(cells)}\n`)).toEqual([cells]);
    expect(outline(`${trimmed(A)}\n\n${trimmed(B)}`)).toEqual([A, B]);
    // The empty row may have been the first or the last.
    expect(readText(trimmed(HOLLOW)).filter(({ grid }) => grid)).toEqual([]);
  });

  it('takes no ragged solution or squeezed rows for a grid of spaces', () => {
    expect(faultOf(plain(SOLVED_A).replace('5\n', '\n'))).toMatch(/^row-length/);
    expect(readText(plain(A).replace(/\.+/g, ' ').replace(/^ /gm, '')).filter(({ grid }) => grid)).toEqual([]);
  });

  it('does not guess the columns of rows whose leading spaces have gone', () => {
    const rows = rowsOf(A).map((row) => row.replace(/^\.+|\.+$/g, ''));
    expect(faultOf(rows.join('\n').replaceAll('.', ' '))).toMatch(/leading blanks may be lost/);
    expect(
      faultOf(
        rows
          .map((row) => [...row].join('\t'))
          .join('\n')
          .replaceAll('.', ''),
      ),
    ).toMatch(/leading blanks/);
  });

  it('keeps numbers between grids as their titles', () => {
    expect(readText(`1\n${plain(A)}\n2\n${plain(B)}`).map(({ label }) => label)).toEqual(['1', '2']);
  });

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
