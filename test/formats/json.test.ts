import { readFileSync } from 'node:fs';
import lzString from 'lz-string';
import { describe, expect, it } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { A, B, faultOf, objectOf, outline, rowsOf, SOLVED_A } from './samples.ts';

const fixture = (name: string) => readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url), 'utf8');
const JIGSAW = fixture('jigsaw.txt');
const REGIONS = 'AAABCABBCCDBCDDD';
const digits = [...A].map((cell) => Number(cell) || 0);

describe('our JSON object', () => {
  const json = (fields: object) => JSON.stringify({ size: 9, givens: A, ...fields });

  it('reads alone, a line each, in a list or spread over lines, and keeps its label', () => {
    const extra = json({ solution: '1', source: 'a knight', grade: 'easy', label: 'Mine', thermometer: [] });
    const pretty = JSON.stringify(JSON.parse(extra), null, 2);
    for (const text of [
      `${extra}\n${extra}`,
      `[${extra},\n${extra}]`,
      `${pretty}\n${pretty}`,
      `{"puzzles":[\n${extra},\n${extra}\n]}`,
    ]) {
      expect(outline(text)).toEqual([A, A]);
      expect(readText(text)[1].label).toBe('Mine');
    }
    expect(outline(JSON.stringify({ puzzle: A, solutions: 1 }))).toEqual([A]);
  });

  it.each([
    [{ size: 16 }, /^unsupported-size/],
    [{ givens: undefined }, /"givens" is missing/],
    [{ givens: A.slice(1) }, /^too-few-cells: 80 .*"givens"/],
    [{ placed: B }, /"placed" differs from the given at r1c4/],
    [{ candidates: ['12'] }, /list of 81 strings/],
    [{ diagonals: 'up' }, /"diagonals" must be/],
    [{ diagonal: true }, /'diagonal' is unknown: use "diagonals"/],
    [{ cages: [{ sum: 3, cells: ['r1c1', 'r0c1'] }] }, /^unknown-cell: .*'r0c1'/],
    [{ cages: [{ total: 3, cells: ['r1c1'] }] }, /has 'total'/],
    [{ thermometers: [['r1c1', 'r1c2']] }, /^unsupported-rule: .*'thermometers'/],
    [{ zipper: [['r1c1', 'r1c2']] }, /^unsupported-rule: .*'zipper'/],
    [{ antiknight: true }, /^unsupported-rule/],
    [{ variant: 'windoku' }, /^unsupported-rule: .*'windoku'/],
  ])('refuses %j', (fields, fault) => expect(faultOf(json(fields))).toMatch(fault));

  it('refuses a string past the limit', () =>
    expect(faultOf(json({ label: 'a'.repeat(1_000_001) }))).toMatch(/^too-large/));

  it('refuses nesting past the limit', () => expect(faultOf('['.repeat(100_000))).toMatch(/^too-deep/));
});

describe("other programs' JSON", () => {
  const rows = (cells: string) => rowsOf(cells).map((row) => [...row].map((cell) => Number(cell) || 0));

  it.each([
    [{ answer: SOLVED_A, mission: digits.join(''), winRate: 48.5 }, [A]],
    [{ question: 'Can you solve this?', input: rowsOf(A) }, [A]],
    [{ newboard: { grids: [{ value: rows(A), solution: rows(SOLVED_A) }], results: 1 } }, [A]],
    [{ easy: { data: { cells: digits } }, hard: { data: { cells: rows(B).flat() } }, date: 'May' }, [A, B]],
    [{ monday: A, tuesday: B }, [A, B]],
    [{ now: `9${A.slice(1)}`, base: A, mask: digits.map((digit) => Math.sign(digit)) }, [A]],
    [{ board: `9${A.slice(1)}`, initial_board: A }, [A]],
    [
      [{ q: A }, { note: 1 }, { q: B }],
      [A, '1 invalid-field', B],
    ],
  ])('is known by its shape in case %#', (value, puzzles) => expect(outline(JSON.stringify(value))).toEqual(puzzles));

  it('may be typed loosely, and a slip in it is placed', () => {
    expect(outline(`{puzzle: '${A}', // mine\n}`)).toEqual([A]);
    expect(faultOf(`{"puzzle": "${A}",\n "level" 3}`)).toMatch(/^invalid-json: .*character 10 of its line 2/);
  });

  it('has its rules read where they are plain names', () => {
    expect(objectOf(JSON.stringify({ puzzle: A, variant: 'Latin' })).boxes).toBe(false);
    expect(objectOf(JSON.stringify({ task: '1...2.....4..3..', regions: rows('1112312233423444') }))).toEqual(
      objectOf(JIGSAW),
    );
  });
});

describe('f-puzzles', () => {
  const data = (fields: object, cell = (_: number) => ({})) => ({
    size: 4,
    grid: [0, 4, 8, 12].map((start) => [0, 1, 2, 3].map((column) => cell(start + column))),
    ...fields,
  });
  const json = (fields: object, cell?: (index: number) => object) => JSON.stringify(data(fields, cell));
  const link = (text: string) => `https://www.f-puzzles.com/?load=${lzString.compressToBase64(text)}`;

  it('reads givens, entries, regions, one diagonal and cages', () => {
    const cell = (at: number) => ({
      region: 'ABCD'.indexOf(REGIONS[at]),
      ...[{ value: 1, given: true }, { value: 2 }][at],
    });
    const text = json(
      { title: 'Tiny', 'diagonal+': true, killercage: [{ cells: ['R4C1', 'R4C2'], value: '7' }, { cells: ['R3C1'] }] },
      cell,
    );
    expect(objectOf(text)).toEqual({
      size: 4,
      givens: '1'.padEnd(16, '.'),
      placed: '.2'.padEnd(16, '.'),
      diagonals: 'anti',
      regions: REGIONS,
      cages: [{ sum: 7, cells: ['r4c1', 'r4c2'] }, { cells: ['r3c1'] }],
    });
    const packed = lzString.compressToBase64(text);
    const links = [
      link(text),
      link(text).replaceAll('+', ' '),
      `https://sudokupad.app/fpuz${encodeURIComponent(packed)}?setting=1`,
    ];
    for (const address of links) expect(readText(address)).toEqual(readText(text));
    expect(objectOf(json({}, () => ({ region: null }))).boxes).toBe(false);
  });

  it.each([
    [json({ arrow: [{}], antiking: true, odd: [] }), /^unsupported-rule: The rules 'arrow', 'antiking' are/],
    [json({ ruleset: "Cells a knight's move apart differ." }), /'knight'/],
    [json({ killercage: [{ cells: 3 }] }), /killercage.0.cells should be/],
    [link(json({})).slice(0, -20), /^damaged-input|^invalid-json/],
    [link(json({ title: 'a'.repeat(1_100_000) })), /^too-large/],
    ['https://sudokupad.app/abc123', /^unreadable-link: .*never fetched/],
    ['https://sudokupad.app/sclN4SwJgXA', /^unreadable-link: .*'scl'/],
  ])('refuses bad data %#', (text, fault) => expect(faultOf(text)).toMatch(fault));
});
