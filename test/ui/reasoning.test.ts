import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { candidate } from '../../src/grid/candidate.ts';
import { digitSet } from '../../src/grid/digits.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { CLASSIC } from '../../src/grid/rules.ts';
import { isNet, markingOf } from '../../src/step/marking.ts';
import { drawBoard } from '../../src/ui/board/draw.ts';
import { walkView } from '../../src/ui/stepper/walk.tsx';
import { inAscii } from '../../src/ui/terminal/frame-stream.ts';
import { createTheme } from '../../src/ui/theme.ts';
import { lossesOnScreen } from '../support/board-text.ts';
import { example } from './examples.ts';

const DARK = createTheme({ scheme: 'dark' });
const PLAIN = createTheme({ scheme: 'plain' });
const FIXED = { cellWidth: 7, cellHeight: 3, ruled: true, numberLine: false };
const ONE_LINE = { cellWidth: 7, cellHeight: 1, ruled: false, numberLine: false };

const drawn = (view, form, theme = DARK) => drawBoard(view, form, theme).map(stripVTControlCharacters);
const corner = (lines, columns, rows) => lines.slice(1, rows + 1).map((line) => line.slice(3, 3 + columns));
const gridOf = (givens, marks = {}) => ({
  ...createGrid({ rules: CLASSIC, givens: Array.from({ length: 81 }, (_, cell) => givens[cell] ?? 0) }),
  candidates: Array.from({ length: 81 }, (_, cell) => digitSet(marks[cell] ?? [])),
});

test('a hidden single has a line from each blocking digit through the cells that it rules out', () => {
  const grid = gridOf({ 4: 5, 27: 5 });
  const hatching = [
    { from: 4, cells: [1, 2] },
    { from: 27, cells: [9, 18] },
  ];
  expect(corner(drawn({ grid, picture: { parts: [], hatching } }, ONE_LINE), 38, 5)).toEqual([
    '   ·       ×───────×────────────── 5  ',
    '   ×       ·       ·   ┃   ·       ·  ',
    '   ×       ·       ·   ┃   ·       ·  ',
    '━━━│━━━━━━━━━━━━━━━━━━━╋━━━━━━━━━━━━━━',
    '   5       ·       ·   ┃   ·       ·  ',
  ]);
});

test('among pencil marks, a cross stands apart from the digits or in its own place, with its line through it', () => {
  const grid = gridOf({ 18: 4 }, { 0: [1, 5], 9: [3, 5, 6] });
  const view = { grid, picture: { parts: [], hatching: [{ from: 18, cells: [0, 9] }] } };
  expect(corner(drawn(view, ONE_LINE), 7, 3)).toEqual(['× 15   ', '× 356  ', '╰─ 4   ']);
  expect(
    corner(drawn(view, FIXED), 7, 10)
      .map((line) => line[1])
      .join(''),
  ).toBe('1×│││×│││╰');
});

describe('a chain', () => {
  const grid = gridOf({}, { 0: [4, 6], 1: [4, 5, 6], 2: [4, 6, 9] });
  const nodes = [candidate(0, 4), candidate(0, 6), candidate(2, 6), candidate(2, 9)];
  const links = nodes.slice(1).map((to, at) => ({ from: [nodes[at]], to: [to], strong: at !== 1 }));
  const view = { grid, picture: { parts: [], links } };

  test('has its links drawn round the candidates, strong ones double', () => {
    expect(corner(drawn(view, FIXED), 23, 3)).toMatchInlineSnapshot(`
      [
        "     ╭╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌▼ ",
        "a4══►6 │ 4 5 6 │ 4 ╔═6b",
        "       │       │   ╚►9 ",
      ]
    `);
  });

  test('has its order in letters where there is no room for lines', () => {
    expect(corner(drawn(view, ONE_LINE), 23, 1)).toEqual([' a:46     456    b:469 ']);
  });

  test('is drawn in ASCII alone on request', () => {
    const lines = drawn({ ...view, cursor: 40 }, FIXED, createTheme({ scheme: 'plain' })).map(inAscii);
    expect(lines.join('')).toMatch(/^[ -~]+$/);
    expect(lines[2]).toContain('4**>6');
  });
});

const nets = example('Forcing Net');

test('a net has lines only for the link being walked', () => {
  const index = nets.steps.findIndex(({ picture }) => isNet(picture));
  const [grid, step] = [nets.grids[index], nets.steps[index]];
  const at = step.picture.walk.findIndex(({ links }) => links.length > 2);
  expect(drawn({ grid, picture: step.picture }, FIXED).join('')).not.toMatch(/[═║╌╎]/);
  expect(walkView(grid, step, at).picture.links).toEqual(step.picture.walk[at].links);
  expect(drawn(walkView(grid, step, at), FIXED).join('')).toMatch(/[═║]/);
});

test('a set inside a later one still shows, and a cell in both has both letters', () => {
  const grid = gridOf({}, { 0: [1, 2], 1: [1, 2, 3] });
  const parts = [
    { role: 'set-a', label: 'set A', letter: 'A', cells: [0], candidates: [0, 1] },
    { role: 'set-b', label: 'set B', letter: 'B', cells: [0, 1], candidates: [0, 1, 9, 10, 11] },
  ];
  expect([...markingOf(layoutOf(CLASSIC), { parts }).cells.values()]).toEqual(['set-a', 'set-b']);
  expect(drawn({ grid, picture: { parts } }, ONE_LINE, PLAIN)[1]).toMatch(/AB:\(12\) +B:<123>/);
});

const expectWhole = (grid, step) => expect(lossesOnScreen(grid, step), step.title).toEqual([]);

describe('every candidate is on screen, at every size, with colour and without', () => {
  test.each(['Forcing Net', 'Killer', 'Jigsaw', 'Diagonal', 'Latin square 7x7', 'Jigsaw killer 6x6', 'Mini 4x4'])(
    'in %s',
    (name) => {
      const { grids, steps } = name === 'Forcing Net' ? nets : example(name);
      // The first use of a technique has the most candidates round it.
      for (const [index, step] of steps.entries()) {
        if (steps.findIndex(({ technique }) => technique === step.technique) === index) expectWhole(grids[index], step);
      }
    },
  );

  test('where every cell is full, and its digits play different roles', () => {
    const grid = createGrid({ rules: CLASSIC, givens: new Array(81).fill(0) });
    const all = (...digits) => grid.givens.flatMap((_, cell) => digits.map((digit) => candidate(cell, digit)));
    const parts = [
      { role: 'pattern', label: 'even', candidates: all(2, 4) },
      { role: 'set-a', label: 'late', candidates: all(7, 9) },
    ];
    expectWhole(grid, { title: 'Full', picture: { parts }, placements: [], eliminations: all(5) });
  });
});

test("a killer's columns stay where they are", () => {
  const { grids, steps } = example('Killer');
  const form = { ...ONE_LINE, ruled: true };
  const tops = steps
    .slice(0, 30)
    .map((step, at) => drawn({ grid: grids[at], picture: step.picture, effects: step }, form)[0]);
  expect(new Set(tops).size).toBe(1);
});
