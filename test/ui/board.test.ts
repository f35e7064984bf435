import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../src/formats/puzzle-object.ts';
import { candidate, digitOf } from '../../src/grid/candidate.ts';
import { digitSet } from '../../src/grid/digits.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { CLASSIC } from '../../src/grid/rules.ts';
import { arrange, fitted } from '../../src/ui/board/arrangement.ts';
import { contentOf } from '../../src/ui/board/content.ts';
import { drawBoard, targetAt } from '../../src/ui/board/draw.ts';
import { legendOf } from '../../src/ui/board/legend.ts';
import { afterClick, movedCursor, selectedCells, selectionActions, selectionAt } from '../../src/ui/board/selection.ts';
import { createTheme } from '../../src/ui/theme.ts';
import { example } from './examples.ts';

const DARK = createTheme({ scheme: 'dark' });
const PLAIN = createTheme({ scheme: 'plain' });
const FIXED = { cellWidth: 7, cellHeight: 3, ruled: true, numberLine: false };
const ONE_LINE = { cellWidth: 7, cellHeight: 1, ruled: false, numberLine: false };
const RULED = { ...ONE_LINE, cellWidth: 3, ruled: true, numberLine: true };

const empty = (rules) => createGrid({ rules, givens: new Array(rules.size ** 2).fill(0) });
const drawn = (view, form, theme = PLAIN) => drawBoard(view, form, theme).map(stripVTControlCharacters);
const inFirstCell = (...digits) => digits.map((digit) => candidate(0, digit));
const firstCell = (view, theme = PLAIN) =>
  drawn(view, FIXED, theme)
    .slice(1, 4)
    .map((line) => line.slice(3, 10));

describe('a cell', () => {
  const grid = empty(CLASSIC);
  const picture = {
    parts: [
      { role: 'pattern', label: 'pair', candidates: inFirstCell(1, 2) },
      { role: 'fin', label: 'fin', candidates: inFirstCell(9) },
    ],
  };
  const effects = { placements: [], eliminations: inFirstCell(5) };

  test('keeps each candidate in its place, with a sign for its role', () => {
    expect(firstCell({ grid, picture, effects })).toEqual(['[1 2]3 ', ' 4-5 6 ', ' 7 8^9 ']);
  });

  test('on one line puts the marked candidates after the rest, and widens its column', () => {
    expect(drawn({ grid, picture, effects }, ONE_LINE)[1]).toMatch(/^1 ┃34678\[12\]\^9-5 +1…9 +1…9 *┃/);
  });

  test('with colour has no signs, keeps its digits in order, and strikes a removal through', () => {
    const view = {
      grid: { ...grid, candidates: grid.candidates.with(0, digitSet([1, 2, 5, 7, 9])) },
      picture,
      effects,
    };
    expect(firstCell(view, DARK)).toEqual([' 1 2   ', '   5   ', ' 7   9 ']);
    expect(drawn(view, ONE_LINE, DARK)[1]).toMatch(/^1 ┃ 12579 /);
    expect(drawBoard(view, ONE_LINE, DARK)[1]).toContain('\x1b[9m5');
  });

  test('is found under the mouse, with its candidate', () => {
    const view = { grid: { ...grid, candidates: grid.candidates.with(10, digitSet([2, 9])) } };
    const at = (form, x, y) => targetAt(view, form, DARK, { x, y });
    expect(at(FIXED, 16, 7)).toEqual({ cell: 10, digit: 9, place: 9 });
    expect(at(FIXED, 14, 6)).toEqual({ cell: 10, place: 5 });
    expect(at(ONE_LINE, 13, 2)).toEqual({ cell: 10, digit: 2 });
    expect(at(ONE_LINE, 11, 2)).toEqual({ cell: 10 });
    expect([at(FIXED, 0, 2), at(FIXED, 5, 0)]).toEqual([undefined, undefined]);
  });

  test('with marks hidden still shows the step and the highlighted digit', () => {
    expect(firstCell({ grid, effects, hideMarks: true, digit: 3 })).toEqual(['     3 ', '  -5   ', '       ']);
  });

  test("shows the player's own marks and colours", () => {
    const pencilMarks = grid.candidates.map(() => digitSet([4, 7]));
    const tags = new Map([[candidate(0, 7), 'set-b']]);
    expect(firstCell({ grid, pencilMarks, drawings: { candidates: tags } })).toEqual(['       ', ' 4     ', '<7>    ']);
  });

  test('tells a last candidate, a digit and a clash apart without colour', () => {
    const filled = { ...grid, givens: grid.givens.with(0, 5) };
    expect(firstCell({ grid: { ...grid, candidates: grid.candidates.with(0, digitSet([5])) } })[1]).toBe('  ·5·  ');
    expect(firstCell({ grid: filled })[1]).toBe('   5   ');
    expect(firstCell({ grid: filled, clashes: [0] })[1]).toBe('░ !5! ░');
  });

  test('tells a highlighted digit from a highlighted candidate in the same place', () => {
    const lit = (view) => drawBoard({ ...view, digit: 5, hideMarks: true }, FIXED, PLAIN)[2];
    expect(lit({ grid: { ...grid, givens: grid.givens.with(0, 5) } })).toContain('\x1b[7m 5 \x1b[27m');
    expect(lit({ grid })).not.toContain('\x1b[7m 5');
  });

  test('sets Snyder marks apart with colour too, and never as a last candidate', () => {
    const view = { grid, pencilMarks: grid.givens, drawings: { snyder: grid.givens.with(0, digitSet([5])) } };
    expect([firstCell(view, DARK)[1], drawn(view, ONE_LINE, DARK)[1].slice(3, 10)]).toEqual(["  '5   ", "  '5   "]);
  });

  test('shows its colour, a filter and a doubt without colour', () => {
    const pair = { ...grid, candidates: grid.candidates.with(0, digitSet([4, 6])) };
    expect(firstCell({ grid: pair, drawings: { cells: new Map([[0, 'set-b']]) } })[1]).toBe('B4   6B');
    expect(['pairs', 4, 5].map((filter) => firstCell({ grid: pair, filter })[1])).toEqual([
      '░4   6░',
      '░4   6░',
      ' 4   6 ',
    ]);
    expect(firstCell({ grid: { ...grid, givens: grid.givens.with(0, 5) }, doubtful: [0] })[1]).toBe('░ ?5? ░');
  });

  test('with the cursor on its digit shows the houses and the fellows of that digit', () => {
    const view = { grid: createGrid({ ...grid, givens: grid.givens.with(0, 5).with(40, 5) }), showsFellows: true };
    const { cells } = contentOf({ ...view, cursor: 0 }, DARK);
    expect(cells.filter(({ ground }) => ground === 'house')).toHaveLength(21);
    expect(cells[40].value[1].style).toMatchObject(DARK.styles.fellow);
    expect(contentOf({ ...view, cursor: 1 }, DARK).cells.some(({ ground }) => ground)).toBe(false);
  });

  test('has the cursor pointing at it', () => {
    expect(drawn({ grid, cursor: 0 }, FIXED)[2]).toContain('▸ 4 5 6 ◂');
    expect(['left', 'j', 'up', 'l'].map((key) => movedCursor(0, key, 9))).toEqual([8, 9, 72, 1]);
  });
});

describe('the lines', () => {
  test('outline cages and set in their sums, with box borders dashed inside a cage', () => {
    const cages = [
      { sum: 3, cells: [0, 4] },
      { sum: 9, cells: [1, 2, 3] },
    ];
    expect(drawn({ grid: empty({ size: 4, boxes: true, cages }), hideMarks: true }, RULED).slice(1, 6)).toEqual([
      '  ┏3━━┯9━━━━━━━━━━┓',
      '1 ┃   │   ┇       ┃',
      '  ┃   ├───┰───────┨',
      '2 ┃   │   ┃   ┊   ┃',
      '  ┣━━━┷━━━╋━━━━━━━┫',
    ]);
  });

  test('leave the empty cells of a cage to be counted by their dots in play', () => {
    const grid = empty({ size: 4, boxes: true, cages: [{ sum: 9, cells: [1, 2, 3] }] });
    expect(drawn({ grid, hideMarks: true, cursor: 15 }, RULED)[2]).toBe('1 ┃ · │ · ┇ ·   · ┃');
  });

  test('follow the regions of a jigsaw', () => {
    const regions = [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
    expect(drawn({ grid: empty({ size: 4, boxes: true, regions }), hideMarks: true }, RULED).slice(1, 5)).toEqual([
      '  ┏━━━━━━━━━━━┳━━━┓',
      '1 ┃   ┊   ┊   ┃   ┃',
      '  ┃┈┈┈┏━━━┳━━━┛┈┈┈┃',
      '2 ┃   ┃   ┃   ┊   ┃',
    ]);
  });

  test("carry the numbers of a jigsaw's regions", () => {
    const regions = [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
    const lines = drawn({ grid: empty({ size: 4, boxes: true, regions }) }, { ...RULED, cellWidth: 7 });
    expect([1, 3, 5].map((y) => [...lines[y].matchAll(/#(\d)/g)].map((match) => [match[1], match.index >> 3]))).toEqual(
      [
        [
          ['1', 0],
          ['2', 3],
        ],
        [['3', 1]],
        [['4', 2]],
      ],
    );
  });

  test('run through the cells of a diagonal', () => {
    const lines = drawn({ grid: empty({ size: 4, boxes: true, diagonals: 'both' }), hideMarks: true }, RULED);
    expect(lines[2]).toBe('1 ┃╲  │   ┃   │  ╱┃');
  });
});

test('without colour, a step is drawn in signs and shades, and the legend names its houses', () => {
  const { grids, steps, indexOf } = example('X-Wing');
  const step = steps[indexOf('x-wing')];
  const view = { grid: grids[indexOf('x-wing')], picture: step.picture, effects: step };
  const text = drawBoard(view, FIXED, PLAIN).join('\n');
  expect(text).not.toMatch(/\[[34]8;/);
  expect(stripVTControlCharacters(text).match(/\[\d\]/g)).toHaveLength(4);
  expect(text).toContain('░');
  expect(legendOf(view, PLAIN).map(stripVTControlCharacters).join('  ')).toMatch(
    /^░ cover [rc]\d,[rc]\d {2}\[\d\] base [rc]\d,[rc]\d {2}-\d removed$/,
  );
});

test("a highlighted digit stands back beside a step's pattern, and is in the legend", () => {
  const { grids, steps, indexOf } = example('X-Wing');
  const step = steps[indexOf('x-wing')];
  const view = { grid: grids[indexOf('x-wing')], digit: digitOf(step.eliminations[0]) };
  const isYellow = (view) => drawBoard(view, ONE_LINE, DARK).join().includes('48;5;227');
  expect([view, { ...view, picture: step.picture }].map(isYellow)).toEqual([true, false]);
  expect(legendOf({ ...view, picture: step.picture }, DARK).join()).toContain(`other ${view.digit}s`);
});

test('a selection grows by keys and by the mouse, and a plain move drops it', () => {
  const after = (...inputs) =>
    inputs.reduce((selection, input) => {
      if (typeof input !== 'string') return afterClick(selection, input);
      let next = selection;
      const action = input === 'v' ? 'select' : input.startsWith('shift') ? 'extend' : 'move';
      selectionActions(selection, 9, (changed) => {
        next = changed;
      })[action](input);
      return next;
    }, selectionAt(0));
  const [drag, add] = ['drag', 'key'].map((adds) => (cell) => ({ cell, adds }));
  expect(
    [
      after('shift-right', 'shift-left', 'shift-down'),
      after('v', 'l', 'j'),
      after('shift-right', 'l'),
      after({ cell: 4 }, drag(4), drag(5), add(40), add(4)),
    ].map(selectedCells),
  ).toEqual([[0, 1, 9], [0, 1, 10], [2], [5, 40]]);
});

describe('the arrangement', () => {
  const inTerminal = (rules, columns, rows) => arrange(layoutOf(rules), { columns: columns - 2, rows: rows - 2 });

  test.each([
    [80, 24, 1, 'below'],
    [120, 24, 1, 'beside'],
    [120, 30, 1, 'beside'],
    [80, 40, 3, 'below'],
    [120, 35, 3, 'beside'],
    [160, 50, 3, 'beside'],
  ])('at %ix%i has cells %i high, with the text %s', (columns, rows, cellHeight, place) => {
    expect(inTerminal(CLASSIC, columns, rows)).toMatchObject({ form: { cellHeight }, place });
  });

  test.each(examples)('fits $name into 80x24', ({ puzzle }) => {
    expect(inTerminal(fromPuzzleObject(puzzle).rules, 80, 24).text.rows).toBeGreaterThanOrEqual(3);
  });

  describe('of cells that are too full for one line', () => {
    const candidates = new Array(81).fill(digitSet([1, 2, 3, 5, 6, 7, 9]));
    const view = { grid: { ...empty(CLASSIC), candidates }, drawings: { snyder: new Array(81).fill(digitSet([9])) } };
    const topRow = (theme) => {
      const { view: shown, arrangement } = fitted(view, { columns: 78, rows: 22 }, theme);
      return drawn(shown, arrangement.form, theme)
        .slice(1, 3)
        .map((line) => line.slice(3, 10).replace(/[^\d']/g, ''));
    };

    test.each([DARK, PLAIN])('goes on under the cell at 80x24, with every candidate', (theme) => {
      expect(topRow(theme)).toEqual(['123567', "'9"]);
    });

    test('gives up in a lower window, and hides none', () => {
      expect(fitted(view, { columns: 78, rows: 18 }, DARK).arrangement).toBeUndefined();
    });
  });

  test('gives up where no board fits', () => {
    expect(inTerminal(CLASSIC, 60, 20)).toBeUndefined();
  });
});
