import { NUMBERED } from '../../step/telling.ts';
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
  /** A step's notation: above the paragraphs where there is room for both, and otherwise after them. */
  readonly formula?: string;
  /** Starts scrolled to the end, where the newest paragraph is. */
  readonly showsEnd?: boolean;
}

interface NoteLayout {
  /** The rows that it takes. */
  readonly rows: number;
  /** The rows of text in view, and how far they can scroll. */
  readonly page: number;
  readonly maxScroll: number;
  draw(scroll: number): string[];
}

/** With fewer rows than this, a border would cost more than it gives. */
const BORDERED_FROM = 5;
/** With more than this, a note may grow for the sake of blank lines. */
const ROOMY_FROM = 14;
const SCROLL_KEY = 'J';

/** A note's lines. They are set apart, with the formula first, as far as `rows` allows. */
export function noteLines({ paragraphs, formula }: Note, columns: number, rows: number): string[] {
  const wrapped = paragraphs.map((paragraph) => wrap(paragraph, columns));
  const isListed = (at: number): boolean => NUMBERED.test(paragraphs[at]) && NUMBERED.test(paragraphs[at - 1]);
  const close = wrapped.flat();
  const airy = wrapped.flatMap((lines, at) => (at === 0 || isListed(at) ? lines : ['', ...lines]));
  const notation = formula ? wrap(formula, columns) : [];
  const choices = [formula ? [...notation, '', ...airy] : airy, [...notation, ...close]];
  return choices.find((lines) => lines.length <= rows) ?? [...close, ...notation];
}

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
  const key = pack(legend, columns);
  const foot = key.length === 1 && widthOf(key[0]) + 10 <= columns ? key[0] : '';
  const below = foot || key.length === 0 ? [] : ['', ...key];
  const least = Math.min(leastRows, room.rows);
  const text = noteLines(note, columns, (room.rows > ROOMY_FROM ? room.rows : least) - below.length - 2);
  const rows = clamp(text.length + below.length + 2, least, room.rows);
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

/** With so few rows the words come first and take the whole width. The legend and the formula follow. */
function bareNote(theme: Theme, note: Note, legend: readonly string[], { columns, rows }: Size): NoteLayout {
  const [first = '', ...rest] = note.paragraphs.filter(Boolean);
  const words = [`${theme.strong(`${note.title}:`)} ${first}`, ...rest].flatMap((text) => wrap(text, columns));
  const key = pack(legend, columns);
  const lines = [...words, ...key, ...(note.formula ? wrap(note.formula, columns) : [])];
  const maxScroll = Math.max(0, lines.length - rows);
  const cue = (label: string): string => `${theme.accent(SCROLL_KEY)} ${theme.muted(label)}`;
  // A line that gives way to the cue is the first of the next page, so none of it is lost.
  const lastLine = (at: number): string => {
    const line = lines[at] ?? '';
    if (at + 1 < words.length) return spread(line, cue('more'), columns);
    const offersLegend = at + 1 < words.length + key.length && widthOf(`${line}  ${cue('legend')}`) <= columns;
    return spread(line, offersLegend ? cue('legend') : '', columns);
  };
  const draw = (scroll: number): string[] =>
    Array.from({ length: rows }, (_, y) =>
      y < rows - 1 ? fit(lines[scroll + y] ?? '', columns) : lastLine(scroll + y),
    );
  return { rows, page: rows, maxScroll, draw };
}
