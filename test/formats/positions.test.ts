import { describe, expect, it } from 'vitest';
import { marksOf } from '../../src/formats/cells.ts';
import { toPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { readText } from '../../src/formats/read.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { CLASSIC } from '../../src/grid/rules.ts';
import { settled } from '../../src/library/doubts.ts';
import { examine } from '../../src/solver/examine.ts';
import {
  A,
  B,
  boxed,
  changed,
  faultOf,
  inGroups,
  marks,
  objectOf,
  outline,
  plain,
  rowsOf,
  SOLVED_A,
} from './samples.ts';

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

  it.each(['Puzzle 2', '# so far', 'State fair', 'So far I have:', 'Now for the one after it', 'Solution'])(
    'keeps two puzzles apart, whatever %j means',
    (words) => {
      for (const write of [boxed, plain, String]) {
        expect(outline(`Monday\n${write(A)}\n\n${words}\n${write(VALUES)}`)).toEqual([A, VALUES]);
        expect(outline(`${write(A)}\n\n${words}\n${write(SOLVED_A)}`)).toEqual([A]);
      }
    },
  );

  it('takes more digits beside a puzzle for its entries', () => {
    for (const text of [`It is ${A} and I have ${VALUES}`, `${VALUES},${A}`, `puzzle,mine\n${A},${VALUES}`])
      expect(objectOf(text)).toEqual({ size: 9, givens: A, placed: '9'.padEnd(81, '.') });
  });

  it('takes a grid and its own line for one puzzle', () => {
    expect(outline(`${boxed(A)}\n${A}\n\n${B}\n${plain(B)}`)).toEqual([A, B]);
    expect(readText(`${plain(A)}\n\n${A} # Monday`)).toMatchObject([{ label: 'Monday' }]);
    expect(objectOf(`${trimmed}\n${A}`)).toEqual(objectOf(`${A}\n${trimmed}`));
    expect(outline(`${plain(A)}\n${B}`)).toEqual([A, B]);
  });

  it.each([
    'Code: Select all\n',
    'CODE: SELECT ALL\n',
    'Code:\n',
    'Code: Select all ',
    'board = [\n',
    ' a b c d e f g h i\n',
  ])('takes %j for no label', (words) => {
    expect(readText(`${words}${boxed(A)}`)).toEqual([{ line: expect.any(Number), grid: readText(A)[0].grid }]);
    expect(readText(`Monday\n${words}${A}`)).toMatchObject([{ label: 'Monday' }]);
  });

  it('leaves a lone pencil mark open while a peer still shows it', () => {
    const lone = marks(A).replace(/^\| \d+/m, '| 9');
    expect(objectOf(lone)).toMatchObject({ givens: A, candidates: expect.arrayContaining(['9']) });
    expect(objectOf(`${A}\n${lone}`)).toEqual(objectOf(lone));
    expect(objectOf(marks(VALUES)).givens[0]).toBe('9');
    expect(objectOf(lone.replaceAll('\n', ' '))).toEqual(objectOf(lone));
  });

  it('loses no given to a stale pencil mark', () => {
    const cells = marksOf(readText(A)[0].grid);
    for (const [given, digit] of [...A].entries()) {
      for (const peer of digit === '.'
        ? []
        : [...layoutOf(CLASSIC).peersOf[given]].filter((cell) => A[cell] === '.').slice(0, 3)) {
        const stale = cells.with(peer, cells[peer] + digit);
        expect(objectOf(stale.join(' ')).givens[given]).toBe(digit);
      }
    }
  });

  it('has the one solution that its marks leave, though its single digits alone have many', () => {
    const wrong = (cell: number) => String((Number(SOLVED_A[cell]) % 9) + 1);
    const cells = [...SOLVED_A].map((digit, cell) => (cell < 20 ? digit : digit + wrong(cell)));
    const { grid } = settled(readText(inGroups(cells.map((cell) => cell.padEnd(3)).join(''), 27).join('\n'))[0]);
    expect(examine(grid)).toEqual({ kind: 'unique', solution: [...SOLVED_A].map(Number) });
    expect(settled(readText(marks(A).replace('13468', '1346 '))[0]).grid.clues).toBeUndefined();
  });

  it.each([
    ['brackets and commas', (text) => text.replace(/\d{2,}/g, (cell) => `(${[...cell]})`)],
    ['sets', (text) => text.replace(/\d+/g, (cell) => `{${[...cell].join(', ')}}`)],
    ['commas alone', (text) => text.replace(/\d{2,}/g, (cell) => `${[...cell]}`)],
    ['escaped borders', (text) => text.replace(/^\+|\+$/gm, '&#58;').replaceAll('|', '&#x7c;')],
    ['dots for corners', (text) => text.replaceAll('+', '·')],
    ['rings for corners', (text) => text.replaceAll('+', 'o')],
  ])('reads pencil marks with %s', (_, restyled) => expect(objectOf(restyled(trimmed))).toEqual(objectOf(trimmed)));

  it('takes no step under a grid for a cage', () => {
    expect(objectOf(`${boxed(A)}\nr1c1=9\nr1c5=4`)).toEqual({ size: 9, givens: A });
  });

  it('keeps grids apart that only look related', () => {
    expect(outline(`${boxed(A)}\n\n${boxed(VALUES)}`)).toEqual([A, VALUES]);
    expect(outline(`${boxed(B)}\n\n${trimmed}`)).toHaveLength(2);
  });

  it.each(['*34', '34*', '#34', '(3)4', '-34', '4-3', 'ab3-4', '#-34', 'a34', 'A34', '@34'])(
    'keeps the candidates of %s',
    (field) => {
      const post = `Stuck!\n[code]${trimmed.replace(' 34 ', ` ${field} `)}[/code]\n(3=4)r1c5 - r2c5 => -4 r3c5`;
      expect(objectOf(post)).toEqual(objectOf(trimmed));
      expect(objectOf(post.replaceAll('\n', ' '))).toEqual(objectOf(trimmed));
    },
  );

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
    const [bare] = readText(inGroups(places.join(' '), 90).join('\n').replaceAll('.', ''));
    expect(toPuzzleObject(settled(bare).grid)).toEqual(sukaku);
    expect(faultOf(changed(places.join(''), 9, '2'))).toMatch(/r1c2 holds '223456789'/);
  });
});

describe('words beside a puzzle', () => {
  it('may follow a grid and its own line', () => {
    expect(objectOf(`${boxed(A)}\n${A}\nSE 7.2, 24 clues`).givens).toBe(A);
  });

  it.each([`board = ${JSON.stringify(rowsOf(A).map((row) => [...row]))}`, `board: "${A}"`])(
    'leave the brackets and quotes of source code out of the label in case %#',
    (text) => expect(readText(text)[0].label).toBe('board'),
  );
});
