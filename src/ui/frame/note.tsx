import truncate from 'cli-truncate';
import { Box, Text } from 'ink';
import { type ReactNode, useState } from 'react';
import { leadOf } from '../../step/explanation.ts';
import { Hint } from './inline.tsx';
import { bind, useKeys } from './keys.ts';
import { Clickable } from './mouse.tsx';
import { insideOf, Panel } from './panel.tsx';
import { type Paragraph, proseLines } from './prose.tsx';
import { useShell } from './shell.ts';
import { clamp, pack, type Size, widthOf, wrap } from './text.ts';

/** The text beside a board. */
export interface Note {
  readonly title: string;
  /** A word for the corner of the panel, such as a level. */
  readonly corner?: string;
  readonly paragraphs: readonly Paragraph[];
  /** A step's notation. It follows the words, and gives way to them where room is short. */
  readonly formula?: string;
  /** Starts scrolled to the end, where the newest paragraph is. */
  readonly showsEnd?: boolean;
}

/** A note as wrapped lines. */
interface NoteLayout {
  /** The rows that it takes. */
  readonly rows: number;
  readonly hasBorder: boolean;
  /** The lines that scroll, and how many of them are in view. */
  readonly lines: readonly string[];
  readonly page: number;
  /** The lines under those, which do not scroll. */
  readonly pinned: readonly string[];
  /** A legend short enough for the border. */
  readonly foot?: string;
}

/** With fewer rows than this, a border would cost more than it gives. */
const BORDERED_FROM = 5;
/** With more than this, a note may grow for the sake of blank lines. */
const ROOMY_FROM = 14;
/** From this many rows inside the border, one can be spared between the words that scroll and those that stay. */
const GAP_FROM = 10;
/** The columns that "J more" needs in the border, or beside the last line where there is none. */
const CUE_WIDTH = 8;

/** A formula in at most so many lines. It loses its middle first, as its two ends say what it does. */
function shortened(formula: string, width: number, most: number): string[] {
  for (let length = width * most; ; length -= 4) {
    const lines = wrap(truncate(formula, length, { position: 'middle' }), width);
    if (lines.length <= most) return lines;
  }
}

/** With so few rows the title runs into the words, which come before the formula and the legend. */
function bareLayout(
  { title, paragraphs, formula }: Note,
  legend: readonly string[],
  { columns, rows }: Size,
): NoteLayout {
  const [first = '', ...rest] = paragraphs;
  const line = typeof first === 'string' ? { text: first } : first;
  const opening = leadOf(line) ? [`${title}:`, line] : [`${title}: ${line.text}`];
  const words = proseLines([...opening, ...rest], columns, 0);
  const notation = formula ? wrap(formula, columns) : [];
  const key = pack(legend, columns);
  const all = [...words, ...notation, ...key];
  // Before any words go out of view the formula follows them on their line, and the legend is left to the full page.
  const runOn = [...words.slice(0, -1), ...wrap([words.at(-1), formula].filter(Boolean).join('  '), columns)];
  const whole = [all, [...runOn, ...key], [...words, ...notation], runOn, words].find(({ length }) => length <= rows);
  if (whole) return { rows, hasBorder: false, lines: whole, page: rows, pinned: [] };
  // The cue to scroll has a margin of its own.
  const width = columns - CUE_WIDTH;
  const lines = [...proseLines([...opening, ...rest, ...(formula ? [formula] : [])], width, 0), ...pack(legend, width)];
  return { rows, hasBorder: false, lines, page: rows, pinned: [] };
}

/** Fits a note and its legend into at most `room`, and at least `leastRows` of it. */
export function layOutNote(note: Note, legend: readonly string[], room: Size, leastRows: number): NoteLayout {
  if (room.rows < BORDERED_FROM) return bareLayout(note, legend, room);
  const { columns, rows: most } = insideOf(room);
  const least = Math.min(leastRows - 2, most);
  const packed = pack(legend, columns);
  const foot = packed.length === 1 && widthOf(packed[0]) + CUE_WIDTH + 2 <= columns ? packed[0] : undefined;
  const key = foot ? [] : packed;
  const notation = note.formula ? wrap(note.formula, columns) : [];
  const layout = (lines: readonly string[], pinned: readonly string[]): NoteLayout => {
    const inside = clamp(lines.length + pinned.length, least, most);
    return { rows: inside + 2, hasBorder: true, lines, page: inside - pinned.length, pinned, foot };
  };
  const apart = (lines: readonly string[]): string[] => (lines.length > 0 ? ['', ...lines] : []);

  const spare = (room.rows > ROOMY_FROM ? most : least) - apart(notation).length - apart(key).length;
  const words = proseLines(note.paragraphs, columns, spare);
  if (words.length <= spare) return layout([...words, ...apart(notation)], apart(key));
  if (words.length + notation.length + key.length <= most) return layout([...words, ...notation], key);
  if (words.length <= most) return layout([...words, ...notation, ...key], []);
  // The words scroll. A third of the rows go to the formula, and to the legend if that still fits in them.
  const third = Math.max(1, Math.floor(most / 3));
  const isWhole = notation.length <= third;
  const formula = isWhole ? notation : shortened(note.formula ?? '', columns, third);
  const keepsKey = formula.length + key.length <= third;
  const lines = [...words, ...(isWhole ? [] : apart(notation)), ...(keepsKey ? [] : key)];
  const pinned = [...formula, ...(keepsKey ? key : [])];
  // Without a gap, a sentence that the page cuts off would seem to run on into the formula.
  return layout(lines, most >= GAP_FROM ? apart(pinned) : pinned);
}

interface NotePanelProps {
  readonly note: Note;
  readonly legend?: readonly string[];
  /** It takes all of this width, and as many of the rows as it needs. */
  readonly room: Size;
  readonly leastRows?: number;
  /** What to draw in the rows that it leaves. */
  readonly below?: (room: Size) => ReactNode;
}

export const NOTE_KEYS = [
  bind('scrollDown', 'Scroll the text down'),
  bind('scrollUp', 'Scroll the text up'),
  bind('expand', 'Read it on a full page'),
];

/** The text beside a board: words that scroll, a step's notation and a legend. */
export function NotePanel({ note, legend = [], room, leastRows = room.rows, below }: NotePanelProps): ReactNode {
  const { open } = useShell();
  const { rows, hasBorder, lines, page, pinned, foot } = layOutNote(note, legend, room, leastRows);
  const hidden = Math.max(0, lines.length - page);
  // A new note starts afresh.
  const text = JSON.stringify(note.paragraphs);
  const [scrolled, setScrolled] = useState<{ text: string; top?: number }>({ text });
  if (scrolled.text !== text) setScrolled({ text });
  const top = Math.min(scrolled.top ?? (note.showsEnd ? hidden : 0), hidden);
  const scrollBy = (step: number): void => setScrolled({ text, top: clamp(top + step, 0, hidden) });
  const content = [...note.paragraphs, note.formula ?? '', legend.join('  ')].filter(Boolean);
  useKeys(NOTE_KEYS, {
    scrollDown: () => scrollBy(Math.max(2, page - 1)),
    scrollUp: () => scrollBy(-Math.max(2, page - 1)),
    expand: () => open({ screen: 'reader', title: note.title, content, closeKey: 'e' }),
  });

  const words = (
    <Clickable height={page} onWheel={hidden > 0 ? scrollBy : undefined}>
      <Text>{lines.slice(top, top + page).join('\n')}</Text>
    </Clickable>
  );
  const cue = top < hidden && <Hint keys="J" label="more" press="J" />;
  return (
    <Box flexDirection="column" flexShrink={0} width={room.columns}>
      {hasBorder ? (
        <Panel
          title={note.title}
          corner={note.corner}
          foot={foot}
          footCorner={cue}
          scroll={{ top, page, total: lines.length }}
          height={rows}
        >
          {words}
          <Text>{pinned.join('\n')}</Text>
        </Panel>
      ) : (
        <Box justifyContent="space-between" alignItems="flex-end">
          {words}
          {cue}
        </Box>
      )}
      {below?.({ ...room, rows: room.rows - rows })}
    </Box>
  );
}
