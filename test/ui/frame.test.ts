import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { NOTE_KEYS } from '../../src/ui/board/board-screen.tsx';
import { layOutNote } from '../../src/ui/board/note.ts';
import { footerLine, keysShown } from '../../src/ui/frame/bindings.ts';
import { COMMON_KEYS } from '../../src/ui/frame/screen.tsx';
import { fit, widthOf, wrap } from '../../src/ui/frame/text.ts';
import { COLLECTION_KEYS } from '../../src/ui/home/collection.tsx';
import { EDITOR_KEYS } from '../../src/ui/home/editor.tsx';
import { ALTERNATIVE_KEYS } from '../../src/ui/stepper/alternatives.tsx';
import { STEPPER_KEYS } from '../../src/ui/stepper/keys.ts';
import { WALK_KEYS } from '../../src/ui/stepper/walk.tsx';
import { WHY_KEYS } from '../../src/ui/stepper/why-question.tsx';
import { appearanceOf } from '../../src/ui/terminal/appearance.ts';
import { listenToKeys } from '../../src/ui/terminal/keyboard.ts';
import { createTheme } from '../../src/ui/theme.ts';

const theme = createTheme({ scheme: 'dark' });

describe('the keyboard', () => {
  const line = '4......1..36..8......17.4.9';

  test.each([
    [['jjG'], ['j', 'j', 'G']],
    [
      ['\x1b[C\x1bOA\x1b[6~ \r\x7f\x1b[3~\x03'],
      ['right', 'up', 'pagedown', 'space', 'enter', 'backspace', 'delete', 'ctrl-c'],
    ],
    [['\x1b'], ['escape']],
    [['\x1b\x1b'], ['escape', 'escape']],
    [['\x1bq'], ['escape', 'q']],
    [['j'.repeat(20)], new Array(20).fill('j')],
    [
      ['\x1b[200~q1\r', '2\x1b[201~j'],
      ['paste q1\n2', 'j'],
    ],
    [[line, `${line}\r`], [`paste ${line}${line}\n`]],
    [['\x1b]11;rgb:ff/ff/ff\x1b\\n'], ['report 11;rgb:ff/ff/ff', 'n']],
  ])('reads %j as %j', async (chunks, expected) => {
    const input = new PassThrough();
    const heard = [];
    listenToKeys(input, {
      onKey: ({ name, pasted }) => heard.push(pasted ? `${name} ${pasted}` : name),
      onReport: (report) => heard.push(`report ${report}`),
    });
    for (const chunk of chunks) input.write(chunk);
    await vi.waitFor(() => expect(heard).toEqual(expected), { timeout: 10_000, interval: 10 });
  });
});

test.each([
  [{}, '', 'dark'],
  [{}, '11;rgb:fdfd/f6f6/e3e3', 'light'],
  [{ COLORFGBG: '0;15' }, '', 'light'],
  [{ COLORFGBG: '0;15' }, '11;rgb:00/2b/36', 'dark'],
  [{ NO_COLOR: '1' }, '11;rgb:ff/ff/ff', 'plain'],
  [{ NO_COLOR: '' }, '', 'dark'],
  [{ STEPDOKU_THEME: 'light' }, '11;rgb:00/00/00', 'light'],
])('with %j and the report %j the scheme is %s', (env, report, scheme) => {
  expect(appearanceOf(env, report).scheme).toBe(scheme);
});

describe('text', () => {
  test('is fitted to its width whatever it holds', () => {
    const text = fc.string({ unit: fc.constantFrom('a', ' ', '数', 'é', '─', theme.accent('r1c2')), maxLength: 30 });
    const fits = (value, width) => widthOf(fit(value, width)) === width;
    fc.assert(fc.property(text, fc.nat(40), fits), { seed: 1 });
  });

  test('hangs from its number, and keeps its colour on every line', () => {
    const lines = wrap(`12. ${theme.muted('one two three')}`, 12);
    expect(lines.map(stripVTControlCharacters)).toEqual(['12. one two', '    three']);
    expect(lines[1]).toContain('38;5;246');
  });

  test.each([3, 9, 30])('a long note in %i rows scrolls to its last line', (rows) => {
    const paragraphs = Array.from({ length: 40 }, (_, index) => `${index + 1}. Link number ${index + 1}.`);
    const note = layOutNote(theme, { title: 'Net', paragraphs }, [], { columns: 40, rows }, 6);
    expect(note.draw(0).map(widthOf)).toEqual(new Array(rows).fill(40));
    expect(note.draw(0).join()).not.toContain('number 40');
    expect(note.draw(note.maxScroll).join()).toContain('number 40');
  });

  test('three rows offer more only while words are hidden, and scrolling loses none', () => {
    const pages = (words) => {
      const note = { title: 'Sum', paragraphs: [words], formula: 'r1c1=1' };
      const { draw } = layOutNote(theme, note, ['=1 placed'], { columns: 20, rows: 3 }, 3);
      return [0, 2].map((scroll) => draw(scroll).map((line) => stripVTControlCharacters(line).trimEnd()));
    };
    const full = 'fifteen letters and then a whole line';
    expect(pages(`${full} more`)[0]).toEqual(['Sum: fifteen letters', 'and then a whole', 'line more   J legend']);
    const [first, second] = pages(`${full} that runs over the end`);
    expect([first[2], ...second]).toEqual(['line that r…  J more', 'line that runs over', 'the end', '=1 placed']);
  });

  test('is cut with its colours closed', () => {
    expect(fit(`a${theme.accent('bcdef')}`, 4)).toBe('a\x1b[38;5;75mbc\x1b[0m…');
  });

  test('a footer drops hints before it drops the way out', () => {
    const footer = stripVTControlCharacters(footerLine(theme, STEPPER_KEYS, COMMON_KEYS.slice(1), 30));
    expect(footer).toBe('←→ step  ? help  q quit');
  });
});

describe.each(Object.entries({ STEPPER_KEYS, WALK_KEYS, ALTERNATIVE_KEYS, WHY_KEYS, EDITOR_KEYS, COLLECTION_KEYS }))(
  '%s',
  (_, table) => {
    test('gives no key two meanings', () => {
      const keys = [...table, ...NOTE_KEYS].flatMap(({ keys }) => keys);
      expect(keys).toEqual([...new Set(keys)]);
    });

    test('is in the manual', () => {
      const manual = readFileSync(new URL('../../docs/keys.md', import.meta.url), 'utf8').replaceAll('`', '');
      for (const binding of table) expect(manual).toContain(`| ${keysShown(binding)} |`);
    });
  },
);
