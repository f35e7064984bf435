import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { readText } from '../../src/formats/read.ts';
import { cellsByLabel, rulesOf } from '../../src/formats/rule-parts.ts';
import { type TextFormat, writeLabelled, writePuzzle } from '../../src/formats/write.ts';
import { digitBit, isSingle } from '../../src/grid/digits.ts';
import { createGrid, type Grid, restarted, valuesOf } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { orFault } from '../../src/grid/puzzle-error.ts';
import { A, B, changed, objectOf, outline, plain, SOLVED_A, sheet } from './samples.ts';

const FORMATS: TextFormat[] = ['line', 'grid', 'pencilmarks', 'library', 'json'];
const settings = (numRuns: number) => ({ seed: 5, numRuns, endOnFailure: true });
const perCell = (size: number, max: number) =>
  fc.array(fc.noBias(fc.nat(max)), { minLength: size * size, maxLength: size * size });

/** Positions of every kind that repeat no digit. They need not have a solution. */
const positions = fc.constantFrom(9, 9, 9, 4, 5, 6, 7, 8).chain((size) =>
  fc
    .record({
      kinds: fc.subarray(['latin', 'jigsaw', 'killer', 'main', 'both', 'sukaku'], { maxLength: 3 }),
      order: fc.shuffledSubarray([...Array(size * size).keys()], { minLength: size * size }),
      cageOf: perCell(size, 99),
      digits: perCell(size, size - 1),
      roles: perCell(size, 9),
      marks: perCell(size, 2 ** size - 1),
    })
    .map(({ kinds, order, cageOf, digits, roles, marks }) => {
      const cages = [...cellsByLabel(cageOf).values()].filter(({ length }) => length <= size);
      const rules = rulesOf({
        size,
        boxes: !kinds.includes('latin'),
        regions: kinds.includes('jigsaw') ? order.map((place) => place % size) : undefined,
        diagonals: (['main', 'both'] as const).find((kind) => kinds.includes(kind)),
        cages: kinds.includes('killer')
          ? cages.map((cells, at) => (at % 5 ? { sum: (cells.length * (cells.length + 1)) / 2, cells } : { cells }))
          : undefined,
      });
      const values = digits.map(() => 0);
      for (const cell of order) {
        const isFree = layoutOf(rules).peersOf[cell].every((peer) => values[peer] !== digits[cell] + 1);
        if (roles[cell] < 6 && isFree) values[cell] = digits[cell] + 1;
      }
      const givens = values.map((value, cell) => (roles[cell] < 5 ? value : 0));
      const clues = kinds.includes('sukaku')
        ? marks.map((mask, cell) => mask | (cell % 16) | digitBit(digits[cell] + 1))
        : undefined;
      return createGrid({
        rules,
        givens,
        entries: values,
        clues,
        candidates: marks.map((mask, cell) => (roles[cell] === 9 ? mask : 511)),
      });
    }),
);

const written = (grid: Grid) =>
  FORMATS.map((format) => orFault(() => writePuzzle(grid, format))).filter((text) => typeof text === 'string');

describe('what is written reads back the same', () => {
  it('as JSON, with a Sukaku keeping its clues', () => {
    const holds = (grid: Grid) => {
      const [{ grid: read }] = readText(writePuzzle(grid, 'json'));
      expect(toPuzzleObject(read)).toEqual(toPuzzleObject(grid));
      expect(restarted(read).candidates).toEqual(restarted(grid).candidates);
    };
    fc.assert(fc.property(positions, holds), settings(60));
  });

  it('as a library line, a line or a grid, or is refused', () => {
    const holds = (grid: Grid) => {
      const puzzle = toPuzzleObject(restarted(grid));
      const isPlain = Object.keys(puzzle).length === 2;
      expect(objectOf(writePuzzle(grid, 'grid'))).toEqual(puzzle);
      if (isPlain && puzzle.size === 9) {
        expect(objectOf(writePuzzle(grid, 'library'))).toEqual(toPuzzleObject(grid));
        expect(objectOf(writePuzzle(grid, 'line'))).toEqual(puzzle);
      } else expect(() => writePuzzle(grid, 'library')).toThrow(/cannot hold/);
      if (puzzle.cages || puzzle.regions || puzzle.diagonals)
        expect(() => writePuzzle(grid, 'line')).toThrow(/cannot hold/);
    };
    fc.assert(
      fc.property(
        positions.filter(({ clues }) => !clues),
        holds,
      ),
      settings(60),
    );
  });

  it('as pencil marks, where every single digit counts as given', () => {
    const widened = (grid: Grid) =>
      createGrid({
        ...grid,
        candidates: undefined,
        givens: valuesOf(grid).map((value, cell) => (cell % 2 ? value : 0)),
        entries: undefined,
      });
    const isClear = ({ candidates, givens }: Grid) =>
      candidates.every((digits, cell) => givens[cell] || (digits && !isSingle(digits)));
    const holds = (grid: Grid) => {
      expect(objectOf(writePuzzle(grid, 'pencilmarks'))).toEqual(toPuzzleObject(grid));
    };
    fc.assert(fc.property(positions.map(widened).filter(isClear), holds), settings(40));
  });

  it('as a run of grids', () => {
    const holds = (grids: Grid[], gap: string) => {
      const read = readText(grids.map((grid) => writePuzzle(grid, 'grid')).join(gap));
      expect(read.map(({ grid }) => grid && toPuzzleObject(grid))).toEqual(
        grids.map((grid) => toPuzzleObject(restarted(grid))),
      );
    };
    const runs = fc.array(
      positions.filter(({ clues }) => !clues),
      { minLength: 2, maxLength: 3 },
    );
    fc.assert(fc.property(runs, fc.constantFrom('\n', '\n\n'), holds), settings(25));
  });
});

describe('a label', () => {
  const LABELS = [
    B,
    SOLVED_A,
    '3x3::k:1:2',
    'https://sudokupad.app/abc',
    'SumoCueV1=0',
    'Rules: latin',
    'puzzle,name',
    'a,"b',
    'so far',
    'a:b:c:d:e:f:g',
    '1,2,3,4,5,6,7,8,9',
    '{"size":4}',
    'Cages:',
  ];

  it.each(FORMATS)('does not change what a puzzle written as %s is taken for', (format) => {
    const puzzles = [A, changed(A, 0, '9'), B];
    const write = (label?: string) =>
      puzzles.map((cells) => writeLabelled(readText(cells)[0].grid, format, label)).join('\n');
    for (const label of LABELS) expect(outline(write(label)), label).toEqual(outline(write()));
  });

  it('gives no line the six colons or commas by which HoDoKu knows other formats', () => {
    const [{ grid }] = readText(A);
    expect(writeLabelled(grid, 'line', 'a:b:c:d:e:f:g, 1,2,3,4,5,6')).not.toMatch(/[:,]/);
    expect(writeLabelled(grid, 'library', 'at 10:30').match(/:/g)).toHaveLength(6);
  });
});

describe('mangled input', () => {
  const samples = [
    ...fc.sample(positions, settings(8)).flatMap(written),
    sheet(A, ','),
    `id,puzzle\n"a\nb","${A}"\n2,${B}`,
    `<opensudoku><game data="${A}"/></opensudoku>`,
    `3x3::k:${'11520:'.repeat(9)}${'0:'.repeat(72)}`,
    `SumoCueV1${'=0J1'.repeat(81)}`,
    '2x2k:p,a_aa_____a_aa_a_,3a9a9_5c4_7c3a',
    `https://www.sudokuwiki.org/sudoku.htm?bd=S9B${'ep'.repeat(81)}`,
    'https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9kAXUgQwAcLKQBdItA',
  ];
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.string({ maxLength: 4 }),
    fc.constantFrom('\n', '\n\n', '\x1b[', '\t', '"', '|', '0', '\nCages:\n', '\n[State]\n'),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.constantFrom(0, 1, 2, 9, 40, 999), piece), {
    minLength: 1,
    maxLength: 4,
  });

  it('gives puzzles or clear errors, and nothing that a terminal would obey', () => {
    const holds = (sample: string, changes: [number, number, string][]) => {
      const text = changes.reduce((old, [place, length, insert]) => {
        const at = place % (old.length + 1);
        return old.slice(0, at) + insert + old.slice(at + length);
      }, sample);
      const readings = readText(text);
      expect(readings.length).toBeGreaterThan(0);
      for (const { grid, error, label = '' } of readings) {
        if (grid) expect(valuesOf(grid).every((digit) => digit >= 0 && digit <= grid.rules.size)).toBe(true);
        else expect(error.message).toMatch(/^(?!.*(undefined|NaN))\S.{5,400}\.$/);
        expect(label + (error?.message ?? '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      }
    };
    fc.assert(fc.property(fc.constantFrom(...samples), edits, holds), settings(500));
  });
});

it('reads a long text as it reads its parts, wherever the lines fall', () => {
  const grids = fc.sample(positions, settings(8)).filter(({ clues }) => !clues);
  const parts = [...grids.map((grid) => `Rules: classic\n${writePuzzle(grid, 'grid')}`), sheet(B, ','), plain(A)];
  const titled = parts.map((part, at) => `${'Some words.\n'.repeat(at === 3 ? 600 : at)}\nNo. ${at}\n${part}\n\n`);
  const alone = titled.flatMap((part) => outline(part));
  expect(alone.join()).not.toMatch(/[a-z]/);
  expect(outline(titled.join('').repeat(4))).toEqual(Array(4).fill(alone).flat());
  expect(outline(`${plain(A)}\n${plain(B)}\n`.repeat(150))).toEqual(Array(150).fill([A, B]).flat());
});
