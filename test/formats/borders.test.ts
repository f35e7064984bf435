import { describe, expect, it } from 'vitest';
import { A, faultOf, objectOf, outline, rowsOf } from './samples.ts';

const REGIONS = 'AAAABBCCCAAABBBCCCAABBBBCCCDDDEEEEFFDDDEEEFFFDDDEEFFFFGGGHHHHIIGGGHHHIIIGGGHHIIII';
const BOXES = ['AAABBBCCC', 'DDDEEEFFF', 'GGGHHHIII'].map((row) => row.repeat(3)).join('');
const GIVENS = '1.......2...3.......4......5.......6....7............8..9......2.......3....4....';
const FORUM = { upright: '|', level: '-', corner: '+', open: '  ', blank: '.' };

/** Each cell is three columns wide, with a line of the lattice on every side. */
function draw(cells: string, regions: string, { upright, level, corner, open, blank } = FORUM): string {
  const [rows, size] = [rowsOf(regions), rowsOf(regions).length];
  const columns = [...Array(size).keys()];
  const frame = (row: number) =>
    `${columns.map((at) => corner + (rows[row - 1]?.[at] === rows[row]?.[at] ? open[1] : level).repeat(3)).join('')}${corner}`;
  const digits = (row: number) =>
    `${columns.map((at) => `${rows[row][at - 1] === rows[row][at] ? open[0] : upright} ${cells[row * size + at].replace('.', blank)} `).join('')}${upright}`;
  return [...columns.flatMap((row) => [frame(row), digits(row)]), frame(size)].join('\n');
}

describe('a jigsaw drawn with its borders', () => {
  const JIGSAW = { size: 9, givens: GIVENS, regions: REGIONS };
  const STYLES = [
    FORUM,
    { ...FORUM, blank: ' ' },
    { ...FORUM, blank: '0', corner: '.' },
    { ...FORUM, corner: "'", blank: '_' },
    { ...FORUM, open: ':.' },
    { upright: '│', level: '─', corner: '┼', open: '  ', blank: '·' },
    { upright: '┃', level: '━', corner: '╋', open: '│─', blank: ' ' },
    { upright: '║', level: '═', corner: '╬', open: '│─', blank: '.' },
  ];

  it.each(STYLES)('keeps its regions in the style %j, and boxes stay boxes', (style) => {
    expect(objectOf(draw(GIVENS, REGIONS, style))).toEqual(JIGSAW);
    if (style.open !== ':.' && style.corner !== '.')
      expect(objectOf(draw(A, BOXES, style))).toEqual({ size: 9, givens: A });
  });

  it('keeps them in a post, beside its line, twice over and at another size', () => {
    const text = draw(GIVENS, REGIONS);
    expect(objectOf(`Today's jigsaw\n[code]${text}[/code]\nSE 7.2`)).toEqual(JIGSAW);
    expect(objectOf(text.replace(/^/gm, '>    '))).toEqual(JIGSAW);
    expect(objectOf(text.replaceAll('\n', '\n\n'))).toEqual(JIGSAW);
    expect(objectOf(`${GIVENS}\n${text}`)).toEqual(JIGSAW);
    expect(objectOf(`Rules: jigsaw\n${text}\n${GIVENS}`)).toEqual(JIGSAW);
    expect(outline(`${text}\n${text}`)).toEqual([GIVENS, GIVENS]);
    expect(objectOf(draw('1...2.....4..3..', 'AAABCABBCCDBCDDD')).regions).toBe('AAABCABBCCDBCDDD');
  });

  it('is refused, and not read as a classic grid, if its borders are damaged', () => {
    expect(faultOf(draw(GIVENS, REGIONS.replace('AB', 'BB')))).toMatch(/^region-size: .*r1c1 has 8 cells/);
    const text = draw(GIVENS, REGIONS);
    for (const damaged of [text.replace(/ +/g, ' '), text.replace(/^\+.*\n?/gm, '')]) {
      expect(faultOf(damaged)).toMatch(/^region-size: .*do not line up/);
    }
    expect(faultOf(draw(GIVENS, REGIONS, STYLES[3]).replaceAll('\n', ' '))).toMatch(/^region-size/);
  });
});
