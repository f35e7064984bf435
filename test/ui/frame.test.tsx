import { stripVTControlCharacters } from 'node:util';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { Box, render, Text } from 'ink';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pagerKeys } from '../../src/ui/board/pager.tsx';
import { List } from '../../src/ui/frame/list.tsx';
import { Clickable, ClickableText, hitAt } from '../../src/ui/frame/mouse.tsx';
import { layOutNote, NotePanel } from '../../src/ui/frame/note.tsx';
import { Panel } from '../../src/ui/frame/panel.tsx';
import { proseLines } from '../../src/ui/frame/prose.tsx';
import { COMMON_KEYS, Footer } from '../../src/ui/frame/screen.tsx';
import { ShellContext } from '../../src/ui/frame/shell.ts';
import { fit, widthOf } from '../../src/ui/frame/text.ts';
import { FrameStream } from '../../src/ui/terminal/frame-stream.ts';
import { createTheme } from '../../src/ui/theme.ts';

const theme = createTheme({ scheme: 'dark' });

/** Draws through Ink and the frame stream into an emulator. */
function draw(node, columns = 40, rows = 12) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const written = [];
  const write = (text) => written.push(text) && emulator.write(text);
  const stdout = new FrameStream({ columns, rows, write });
  const shell = { theme, mouseTargets: new Map() };
  const inShell = (child) => <ShellContext value={shell}>{child}</ShellContext>;
  const app = render(inShell(node), { stdout, debug: true });
  onTestFinished(() => app.unmount());
  const lines = () =>
    Array.from({ length: rows }, (_, y) => emulator.buffer.active.getLine(y).translateToString(true).trimEnd());
  return {
    written,
    redraw: (next) => app.rerender(inShell(next)),
    shows: (expected) => vi.waitFor(() => expect(lines().join('\n').trimEnd()).toBe(expected.join('\n')), 10_000),
    mouse: (x, y) => hitAt(shell.mouseTargets, stdout.frame, { x, y }),
  };
}

describe("Ink's frame", () => {
  const boxed = (word) => (
    <Box borderStyle="single" width={9}>
      <Text>{word}</Text>
    </Box>
  );

  test('reaches the terminal, and then only its changed rows do', async () => {
    const { shows, redraw, written } = draw(boxed('one'));
    await shows(['┌───────┐', '│one    │', '└───────┘']);
    redraw(boxed('two'));
    await shows(['┌───────┐', '│two    │', '└───────┘']);
    expect(stripVTControlCharacters(written.at(-1))).toBe('│two    │');
  });

  test('tells which box lies under the pointer', async () => {
    const onClick = () => undefined;
    const { shows, mouse } = draw(
      <Box marginTop={1}>
        <Text>数 </Text>
        <Clickable flexDirection="column" onClick={onClick}>
          <Text>abc</Text>
          <Text>def</Text>
        </Clickable>
      </Box>,
    );
    await shows(['', '数 abc', '   def']);
    expect(mouse(5, 2)).toMatchObject({ at: { x: 2, y: 1 }, onClick });
    expect(mouse(3, 1).at).toEqual({ x: 0, y: 0 });
    expect([mouse(2, 1), mouse(6, 1), mouse(3, 0)]).toEqual([undefined, undefined, undefined]);
  });

  test('gives no click to a part that is scrolled out of view', async () => {
    const { shows, mouse } = draw(
      <Box marginTop={1} height={1} overflowY="hidden" flexDirection="column">
        <Clickable marginTop={-1}>
          <Text>{'abc\ndef'}</Text>
        </Clickable>
      </Box>,
    );
    await shows(['', 'def']);
    expect([mouse(0, 0), mouse(0, 1).at]).toEqual([undefined, { x: 0, y: 1 }]);
  });

  test('tells which words lie under the pointer, and the terminal sees no link', async () => {
    const onClick = () => undefined;
    const { shows, mouse, written } = draw(
      <Text>
        数 <ClickableText onClick={onClick}>abc</ClickableText> d
      </Text>,
    );
    await shows(['数 abc d']);
    expect([mouse(2, 0), mouse(5, 0), mouse(6, 0)]).toEqual([undefined, { at: { x: 2, y: 0 }, onClick }, undefined]);
    expect(written.join()).not.toContain('zone:');
  });
});

test('a panel has its labels in its border, and a scroll bar', async () => {
  await draw(
    <Panel title="A long title" corner="c" foot="f" width={16} height={4} scroll={{ top: 2, page: 2, total: 4 }}>
      <Text>words</Text>
    </Panel>,
  ).shows(['╭─ A long … c ─╮', '│ words        │', '│              ┃', '╰─ f ──────────╯']);
});

test('a list keeps its selected row in view, and a second click chooses it', async () => {
  const [onSelect, onChoose] = [vi.fn(), vi.fn()];
  const list = { count: 50, selected: 49, row: (index) => `row ${index} of fifty`, onSelect, onChoose };
  const { shows, mouse } = draw(<List {...list} size={{ columns: 12, rows: 2 }} />);
  await shows(['  row 48 of…', '▸ row 49 of…']);
  mouse(0, 0).onClick(mouse(0, 0).at);
  mouse(11, 1).onClick(mouse(11, 1).at);
  mouse(0, 0).onWheel(-3);
  expect([onSelect.mock.calls, onChoose.mock.calls]).toEqual([[[48], [46]], [[49]]]);
});

test('a footer drops hints before it drops the way out', async () => {
  await draw(<Footer hinted={pagerKeys('step')} always={COMMON_KEYS.slice(1)} width={30} />).shows([
    '←→ step  ? help  q quit',
  ]);
});

describe('text', () => {
  test('is fitted to its width whatever it holds', () => {
    const text = fc.string({ unit: fc.constantFrom('a', ' ', '数', 'é', '─', theme.accent('r1c2')), maxLength: 30 });
    const fits = (value, width) => widthOf(fit(value, width)) === width;
    fc.assert(fc.property(text, fc.nat(40), fits), { seed: 1 });
  });

  test('hangs from its number, is set in by its depth, and keeps its colour on every line', () => {
    const lines = proseLines([{ number: 12, depth: 1, text: theme.muted('one two three') }], 14);
    expect(lines.map(stripVTControlCharacters)).toEqual(['│ 12. one two', '│     three']);
    expect(lines[1]).toContain('38;5;246');
  });
});

test('in three rows, the formula follows the words on their line before any of them goes out of view', () => {
  const note = { title: 'Cage', paragraphs: ['The cage needs 16, so 7 and 9. Go on.'], formula: '16(2)' };
  const { lines, page } = layOutNote(note, ['a legend'], { columns: 20, rows: 3 }, 3);
  expect([lines, page]).toEqual([['Cage: The cage needs', '16, so 7 and 9. Go', 'on.  16(2)'], 3]);
});

test.each([3, 5])('in %i rows, words that fit are shown whole, whatever becomes of the notation', (rows) => {
  const note = {
    title: 'Cage',
    paragraphs: ['The cage needs 16, so it holds a 7 and a 9. Remove the others.'],
    formula: '16(2)r1c12 => r1c12<>1234568',
  };
  const { lines, page } = layOutNote(note, ['a legend'], { columns: 28, rows }, rows);
  expect(lines.slice(0, page).join(' ')).toContain(note.paragraphs[0]);
});

describe('a long note', () => {
  const paragraphs = Array.from({ length: 40 }, (_, index) => ({ number: index + 1, text: 'A link.' }));
  const formula = `(1)r1c1${' = (2)r2c2 - (3)r3c3'.repeat(9)} => r9c9<>1`;

  test.each([5, 9, 30])('keeps both ends of its notation in view in %i rows, and loses none of it', (rows) => {
    const layout = layOutNote({ title: 'Net', paragraphs, formula }, [], { columns: 44, rows }, 6);
    expect(layout.rows).toBe(rows);
    expect(layout.pinned.join(' ').trim()).toMatch(/^\(1\)r1c1.*r9c9<>1$/);
    expect([...layout.lines, ...layout.pinned].join(' ')).toContain(formula);
    expect(layout.lines).toContain('40. A link.');
  });

  test('scrolls under the wheel', async () => {
    const note = { title: 'Net', paragraphs, formula: 'r1c1=1' };
    const { shows, mouse } = draw(<NotePanel note={note} room={{ columns: 20, rows: 3 }} />);
    await shows(['Net:', '1. A link.', '2. A link.    J more']);
    mouse(0, 0).onWheel(100);
    await shows(['39. A link.', '40. A link.', 'r1c1=1']);
  });
});
