import { insideOf, panelLines } from '../frame/panel.ts';
import { clamp, type Size } from '../frame/size.ts';
import { fit, pack, spread, widthOf, wrap } from '../frame/text.ts';
import type { Theme } from '../theme.ts';

/** The text beside a board. */
export interface Note {
  readonly title: string;
  /** A word for the corner of the panel, such as a level. */
  readonly corner?: string;
  /** Styled, and not yet wrapped. */
  readonly paragraphs: readonly string[];
  /** Starts scrolled to the end, where the newest paragraph is. */
  readonly showsEnd?: boolean;
}

export interface NoteLayout {
  /** The rows that it takes. */
  readonly rows: number;
  /** The rows of text in view, and how far they can scroll. */
  readonly page: number;
  readonly maxScroll: number;
  draw(scroll: number): string[];
}

/** With fewer rows than this, a border would cost more than it gives. */
const BORDERED_FROM = 5;
const SCROLL_KEY = 'J';

/** Fits a note and its legend into at most `room`, and at least `leastRows` of it. */
export function layOutNote(
  theme: Theme,
  note: Note,
  legend: readonly string[],
  room: Size,
  leastRows: number,
): NoteLayout {
  if (room.rows < BORDERED_FROM) return bareNote(theme, note, legend, room);
  const { columns } = insideOf(room);
  const text = note.paragraphs.flatMap((paragraph) => wrap(paragraph, columns));
  const key = pack(legend, columns);
  const foot = key.length === 1 && widthOf(key[0]) + 10 <= columns ? key[0] : '';
  const below = foot || key.length === 0 ? [] : ['', ...key];
  const rows = clamp(text.length + below.length + 2, Math.min(leastRows, room.rows), room.rows);
  // A tall panel keeps its legend in view; a short one needs every line for the text.
  const pinned = rows - 2 >= 3 * below.length ? below : [];
  const lines = pinned === below ? text : [...text, ...key];
  const page = rows - 2 - pinned.length;
  return {
    rows,
    page,
    maxScroll: Math.max(0, lines.length - page),
    draw: (scroll) =>
      panelLines(theme, { ...note, foot, lines, pinned, scroll, scrollKey: SCROLL_KEY }, { ...room, rows }),
  };
}

function bareNote(theme: Theme, note: Note, legend: readonly string[], { columns, rows }: Size): NoteLayout {
  const [first = '', ...rest] = note.paragraphs.filter(Boolean);
  const paragraphs = [`${theme.strong(`${note.title}:`)} ${first}`, ...rest];
  const more = theme.accent(`${SCROLL_KEY}↓`);
  const width = columns - widthOf(more) - 2;
  const lines = [...paragraphs.flatMap((paragraph) => wrap(paragraph, width)), ...pack(legend, width)];
  const maxScroll = Math.max(0, lines.length - rows);
  const draw = (scroll: number): string[] =>
    Array.from({ length: rows }, (_, y) => {
      const line = lines[scroll + y] ?? '';
      return y === rows - 1 && scroll < maxScroll ? spread(line, more, columns) : fit(line, columns);
    });
  return { rows, page: rows, maxScroll, draw };
}
