import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { A, B, boxed, changed, faultOf, inGroups, marks, objectOf, outline, plain, rowsOf } from './samples.ts';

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

  it.each(['So far I have:', 'this is how far I came', 'Bisher habe ich das', 'Stuck\nCode: Select all'])(
    'joins the start and a later grid after %j',
    (words) => {
      const position = { size: 9, givens: A, placed: '9'.padEnd(81, '.') };
      for (const [first, later] of [
        [boxed, boxed],
        [String, boxed],
        [String, String],
        [plain, String],
      ]) {
        expect(objectOf(`${first(A)}\n${words}\n${later(VALUES)}\nAny ideas?`)).toEqual(position);
        expect(objectOf(`Help!\n\n${first(A)}\n\n${words}\n\n${later(VALUES)}`)).toEqual(position);
      }
      expect(objectOf(`Start: ${A}\nSo far: ${VALUES}`)).toEqual(position);
      expect(objectOf(`It is ${A} and so far I have ${VALUES}`)).toEqual(position);
      expect(outline(`${boxed(B)}\n${words}\n${boxed(VALUES)}`)).toEqual([B, VALUES]);
    },
  );

  it.each(['Puzzle 2', '# so far', 'Easier', 'The same with one more clue'])(
    'keeps two puzzles apart after %j',
    (title) => {
      expect(outline(`${boxed(A)}\n\n${title}\n${boxed(VALUES)}`)).toEqual([A, VALUES]);
    },
  );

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

  it('keeps grids apart that only look related', () => {
    expect(outline(`${boxed(A)}\n\n${boxed(VALUES)}`)).toEqual([A, VALUES]);
    expect(outline(`${boxed(B)}\n\n${trimmed}`)).toHaveLength(2);
  });

  it.each(['*34', '34*', '#34', '(3)4', '-34', '4-3', 'a34', 'A34', '@34'])('keeps the candidates of %s', (field) => {
    const post = `Stuck!\n[code]${trimmed.replace(' 34 ', ` ${field} `)}[/code]\n(3=4)r1c5 - r2c5 => -4 r3c5`;
    expect(objectOf(post)).toEqual(objectOf(trimmed));
    expect(objectOf(post.replaceAll('\n', ' '))).toEqual(objectOf(trimmed));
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

describe('words beside a puzzle', () => {
  it('may follow a grid and its own line', () => {
    expect(objectOf(`${boxed(A)}\n${A}\nSE 7.2, 24 clues`).givens).toBe(A);
  });

  it.each([`board = ${JSON.stringify(rowsOf(A).map((row) => [...row]))}`, `board: "${A}"`])(
    'leave the brackets and quotes of source code out of the label in case %#',
    (text) => expect(readText(text)[0].label).toBe('board'),
  );
});
