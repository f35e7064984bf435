import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readText } from '../../src/formats/read.ts';
import { digitSet } from '../../src/grid/digits.ts';
import { digitLine } from '../../src/grid/grid.ts';
import { layoutOf } from '../../src/grid/layout.ts';
import { CLASSIC, NO_REGION } from '../../src/grid/rules.ts';
import { sheetIn, startDraft } from '../../src/ui/editor/draft.ts';
import { draftActions, EDITOR_KEYS, ended } from '../../src/ui/editor/keys.ts';
import { copyOf, emptySheet, fileOf, gridOf, sheetOf, sheetOfReading } from '../../src/ui/editor/sheet.ts';
import { scratchFolder } from '../support/command.ts';
import { KEYS, TestTerminal } from '../support/terminal.ts';
import { example } from './examples.ts';

const NAMES = { ' ': 'space', '\t': 'tab', '\r': 'enter', '<': 'backspace', '>': 'shift-right' };
const KILLER = emptySheet({ ...CLASSIC, cages: [] });
const JIGSAW = emptySheet({ ...CLASSIC, regions: new Array(81).fill(NO_REGION) });

/** The copy after these keys, and the last refusal. */
function typed(keys: string, sheet = emptySheet(CLASSIC), symmetry?) {
  let [draft, refusal] = [startDraft(sheet, symmetry), ''];
  const apply = (outcome) => {
    if (typeof outcome === 'string') refusal = outcome;
    else draft = outcome;
  };
  for (const key of [...keys].map((key) => NAMES[key] ?? key)) {
    if (key === 'enter') apply(ended(draft) ?? draft);
    else draftActions(draft, apply)[EDITOR_KEYS.find(({ keys }) => keys.includes(key)).action](key);
  }
  return { ...copyOf(sheetIn(draft)), refusal };
}

/** The keys that walk over a shape from its first cell, going back where it branches. */
function walk(cells: readonly number[], size = 9): string {
  const seen = new Set([cells[0]]);
  const from = (cell: number): string =>
    [
      [1, 'l', 'h'],
      [-1, 'h', 'l'],
      [size, 'j', 'k'],
      [-size, 'k', 'j'],
    ]
      .map(([step, there, back]: [number, string, string]) => {
        const next = cell + step;
        const wraps = Math.abs((next % size) - (cell % size)) > 1;
        if (wraps || !cells.includes(next) || seen.has(next)) return '';
        seen.add(next);
        return there + from(next) + (seen.size < cells.length ? back : '');
      })
      .join('');
  return from(cells[0]);
}

const inOrder = (groups) => groups.toSorted((a, b) => a.cells[0] - b.cells[0]);
const cageKeys = (cages, size?) =>
  inOrder(cages)
    .map(({ sum, cells }) => `${sum}${walk(cells, size)}\r`)
    .join('');

describe('digits', () => {
  test.each([
    ['5.3', '5.3.', '....'],
    ['5.3<<7', '57..', '....'],
    ['53h]', '5.3.', '....'],
    ['5..3hhh[', '5.3.', '....'],
    ['5.3hhh[u', '5.3.', '....'],
    ['5.3uur', '5...', '....'],
    ['5\r3', '5........3', '....'],
    ['5.3h;', '5...', '..3.'],
    // A row as it looks on paper, or with the printed digits passed over.
    ['5.3\t5132', '5.3.', '.1.2'],
    ['5.3\t 1 2', '5.3.', '.1.2'],
    ['5.3\t513<<', '5.3.', '....'],
    ['5.3\t51\r7', '5.3.', '.1.......7'],
    [`${'5.3'.padEnd(81, '.')}9\t51`, '5.3.', '.1..'],
  ])('after %j start %s, with entries %s', (keys, givens, entries) => {
    const copy = typed(keys);
    expect([copy.givens, copy.entries].map(digitLine)).toEqual([givens, entries].map((line) => line.padEnd(81, '.')));
  });

  test("of one's own do not write over a printed one", () => {
    expect(typed('5\t1')).toMatchObject({ refusal: expect.stringMatching(/^r1c1 has a printed 5/) });
  });

  test('may be pencil marks, and an unmarked cell may then hold anything', () => {
    const { candidates } = gridOf(typed('5\t\t 1232 >47'));
    const open = [digitSet([1, 3]), digitSet([4, 7]), digitSet([4, 7]), digitSet([1, 2, 3, 4, 6, 7, 8, 9])];
    expect(candidates.slice(1, 5)).toEqual(open);
  });

  test('that were misread are visited in turn, and keep their kind', () => {
    const digits = (line: string) => [...line.padEnd(81, '0')].map(Number);
    const sheet = sheetOf({ rules: CLASSIC, givens: digits('1200056'), entries: digits('0003') }, [1, 3, 5, 6]);
    expect(typed('74\r ', sheet)).toMatchObject({ givens: digits('170005'), entries: digits('0004') });
  });

  test('are set and rubbed out in pairs under a symmetry', () => {
    expect(digitLine(typed('12', undefined, 'rotational').givens)).toMatch(/^1\.{79}2$/);
    expect(typed('12x', undefined, 'rotational').givens.some(Boolean)).toBe(false);
  });
});

describe('cages', () => {
  test('of a whole killer take under 200 keys', () => {
    const { cages } = layoutOf(example('Killer').grid.rules);
    const keys = cageKeys(cages);
    expect(keys.length).toBeLessThan(200);
    expect(typed(keys, KILLER).rules.cages).toEqual(inOrder(cages).map(({ sum, cells }) => ({ sum, cells })));
  });

  test.each([
    [
      '>12>7',
      [
        [12, 0, 1],
        [7, 2, 3],
      ],
    ],
    [
      '12l7l\r',
      [
        [12, 0, 1],
        [7, 2, 3],
      ],
    ],
    ['>12h9', [[9, 0, 1]]],
    ['>12hx', []],
    ['>\r', [[undefined, 0, 1]]],
    [
      '>>12hvl8',
      [
        [12, 0, 1],
        [8, 2, 3],
      ],
    ],
    ['21l\r<<12\r', [[12, 0, 1]]],
  ])('after %j are %j', (keys, cages) => {
    expect(typed(keys, KILLER).rules.cages.map(({ sum, cells }) => [sum, ...cells])).toEqual(cages);
  });

  test('that were misread take their sum at once', () => {
    const cages = [{ sum: 3, cells: [0, 1] }];
    const sheet = sheetOf({ rules: { ...CLASSIC, cages }, givens: new Array(81).fill(0) }, [0]);
    expect(typed('8', sheet).rules.cages).toEqual([{ sum: 8, cells: [0, 1] }]);
  });

  test('refuse a sum that their cells cannot have', () => {
    expect(typed('21l\r', KILLER)).toMatchObject({
      rules: { cages: [] },
      refusal: expect.stringMatching(/3 to 17, not 21/),
    });
  });
});

test('regions are drawn, but for the last, or typed as a map', () => {
  const { rules } = example('Jigsaw').grid;
  const drawn = layoutOf(rules)
    .boxes.slice(0, -1)
    .map(({ cells }) => `v${walk(cells)}\r`);
  const map = rules.regions.map((region) => 9 - region);
  for (const keys of [drawn, map]) expect(gridOf(typed(keys.join(''), JIGSAW)).rules).toEqual(rules);
  expect(() => gridOf(typed(drawn[0], JIGSAW))).toThrow(/is in no region/);
});

test('a draft that makes no puzzle yet is saved, and read again as it was', () => {
  const [first] = layoutOf(example('Jigsaw').grid.rules).boxes;
  for (const { refusal, ...draft } of [typed('55\t  3\t   12'), typed(`v${walk(first.cells)}\r\t7`, JIGSAW)]) {
    const [{ error }] = readText(fileOf(draft, 'draft.json'));
    expect(copyOf(sheetOfReading(error.copy))).toEqual(draft);
  }
});

test('a file whose cage is too large for its sum opens in the editor', async () => {
  const terminal = new TestTerminal([JSON.stringify({ size: 4, cages: [{ sum: 2, cells: ['r1c1', 'r1c2'] }] })]);
  onTestFinished(() => terminal.kill());
  await terminal.waitFor('The cages');
  terminal.type('q');
  expect(await terminal.exited).toBe(1);
});

async function start(options = {}) {
  const terminal = new TestTerminal([], options);
  onTestFinished(() => terminal.kill());
  await terminal.waitFor('Examples');
  return terminal;
}

test('a puzzle copied from paper has its slips found, leads to a hint, and is not lost unasked', async () => {
  const { grid, grids } = example('XY-Chain');
  const line = digitLine(grid.givens);
  const terminal = await start();
  await terminal.press('55', /!5!.*!5!.*appears twice|appears twice[\s\S]*!5!.*!5!/);
  await terminal.press(KEYS.backspace.repeat(2), '0 printed');
  const rows = line.match(/.{9}/g).map((row) => row.replace(/\.+$/, '') || '.');
  terminal.type(rows.slice(0, 8).join('\r'));
  await terminal.press(`\r${line.slice(72)}`, 'That was the last cell');

  const first = grid.givens.indexOf(0);
  const truth = grids.at(-1).entries[first];
  const wrong = [1, 2, 3, 4, 5, 6, 7, 8, 9].find(
    (digit) => grid.candidates[first] & digitSet([digit]) && digit !== truth,
  );
  await terminal.press(`\t${line.slice(0, first)}${wrong}t`, /▸!\d!/);
  await terminal.press('\ry', '0 yours');
  await terminal.press(`${truth}`, '1 yours');
  expect(await terminal.press('t', 'Hint 1 of')).not.toMatch(/\d{3}/);
  await terminal.press(KEYS.escape, (text) => !text.includes('Hint'));
  await terminal.press(KEYS.escape, '1 yours');

  await terminal.press('?q', 'Throw away');
  await terminal.press('n?', '1 yours');
  await terminal.press(KEYS.escape, 'Throw away');
  await terminal.press('y', 'Examples');
});

test('a killer with a miscopied sum is put right, and saved', async () => {
  const { rules } = example('Killer 6x6').grid;
  const cages = inOrder(layoutOf(rules).cages);
  const cwd = scratchFolder();
  const terminal = await start({ cwd });
  const miscopied = cages.with(0, { ...cages[0], sum: cages[0].sum - 1 });
  await terminal.press('tzs6zk', 'Total 0 of 126');
  terminal.type('\x1b[<0;7;5M\x1b[<32;11;5M\x1b[<32;11;7M\x1b[<0;11;7m');
  await terminal.waitFor('Sum ?, 3 cells');
  await terminal.press('15', 'Total 15 of 126');
  await terminal.press(`u${cageKeys(miscopied, 6)}`, /125, [\s\S]*r1c1/);
  await terminal.press('\r', 'Make that change?');
  await terminal.press('nn', 'cages');
  await terminal.press(`${cages[0].sum}`, 'Total 126 of 126');
  await terminal.press('S\r', 'Saved to puzzle.json');
  const [{ grid }] = readText(readFileSync(join(cwd, 'puzzle.json'), 'utf8'));
  expect(grid.rules.cages).toEqual(cages.map(({ sum, cells }) => ({ sum, cells })));
  await terminal.press(KEYS.escape, 'Examples');
});

test('a setter is told how the puzzle stands, and can have it finished', async () => {
  const terminal = await start();
  expect(await terminal.press('szs6Zyr12', /Many solutions\. 34\s/)).not.toContain('amiss');
  await terminal.press('Za', /One solution\.[\s\S]*Hardest/);
});
