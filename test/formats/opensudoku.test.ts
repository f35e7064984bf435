import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { A, B, faultOf, objectOf, outline } from './samples.ts';

const digits = [...A].map((cell) => Number(cell) || 0);

describe('OpenSudoku', () => {
  const file = (...games: string[]) =>
    `<?xml version="1.0"?>\n<opensudoku version="2"><folder name="Tea &amp; cake">\n${games.map((data) => `<game data="${data}"/>\n`).join('')}</folder></opensudoku>`;
  const saved = (notes: (cell: number) => number) =>
    file(
      `version: 3&#10;${digits.map((digit, cell) => `${cell ? digit : 9}|${notes(cell)}|${digit ? 0 : 1}|`).join('')}`,
    );

  it('reads each game, with its line and label', () => {
    expect(outline(file(digits.join(''), '123', B))).toEqual([A, '4 too-few-cells', B]);
    expect(readText(file(A))[0].label).toBe('Tea & cake 1');
  });

  it('takes notes for candidates only if every open cell has some', () => {
    expect(objectOf(saved((cell) => (cell === 4 ? 0b1100 : 511))).candidates[4]).toBe('34');
    expect(objectOf(saved((cell) => (cell === 4 ? 0b1 : 0)))).toEqual({
      size: 9,
      givens: A,
      placed: '9'.padEnd(81, '.'),
    });
  });

  it.each([
    [file(A).slice(0, -5), /^damaged-input/],
    ['<!DOCTYPE html><html></html>', /no OpenSudoku file/],
    [`<opensudoku>${'<a>'.repeat(1000)}`, /^too-deep/],
  ])('refuses bad XML %#', (text, fault) => expect(faultOf(text)).toMatch(fault));
});
