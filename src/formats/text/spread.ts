// A whole puzzle on one line, with separators between its cells, its boxes or its rows.
import { MAX_SIZE } from '../../grid/digits.ts';
import type { PuzzleError } from '../../grid/puzzle-error.ts';
import { BLANKS, cellCountFault, isBlank } from '../cells.ts';
import { unreadBorders } from './borders.ts';
import { areCells, isSukakuCell, marksIn, plainField } from './fields.ts';
import { type Header, type Said, saidUnder } from './header.ts';
import { LONG_RUN, labelOf } from './runs.ts';

export interface Spread {
  /** A character a cell, or a field a cell. */
  readonly cells: string | readonly string[];
  readonly label?: string;
  /** The text in front of the cells. */
  readonly intro?: string;
  readonly fault?: PuzzleError;
  readonly warning?: string;
}

interface Word {
  readonly text: string;
  readonly start: number;
}

const CELLS = MAX_SIZE ** 2;
const BAND = CELLS / 3;
const WORDS = /#|[^\s,;|/"'()[\]{}#\u2500-\u257f]+/g;
/** In pencil marks, brackets and `#` belong to a cell. */
const FLAGGED_WORDS = /[^\s|\u2500-\u257f]+/g;
const ALL_CELLS = new RegExp(`^[1-9${BLANKS}]+$`);
const ALL_SPREAD = new RegExp(`^[\\s,;|/"'()[\\]{}1-9${BLANKS}]+$`);
/** The frame of a grid that has lost its line breaks: none, one whose corners may be dots, and one without corners. */
const FRAMES = [/(?!)/g, /[.:*+]?[-=]{3,}(?:[.:'*+|][-=]{3,})*[.:*+]?/g, /\+?[-=]{3,}\+?/g];
/** How many figures of a label may stand next to the cells, as in "Puzzle 4". */
const LABEL_WORDS = [0, 1, 2];

/** `hasRun`: some word of the line is long enough to be a small puzzle. */
export function spreadOut(text: string, hasRun: boolean): Spread | undefined {
  if (text.length < CELLS - 1) return smallOrDamaged(text, hasRun);
  if (/^(?=.* {3})[1-9 ]{81}$/.test(text) && !isRowOfMarks(text.match(WORDS) ?? []))
    return { cells: text.replaceAll(' ', '.') };
  const fields = inFields(text);
  return (fields?.fault ? undefined : fields) ?? inWords(text) ?? fields ?? smallOrDamaged(text, hasRun);
}

/** A record of a table that has a column for each cell. */
export function spreadUnder(header: Header, text: string): (Spread & Said) | undefined {
  const { delimiter, puzzle, width } = header;
  const fields = text.split(delimiter).map(plainField);
  if (!fields.some(Boolean)) return undefined;
  const found = fields.slice(width).some(Boolean)
    ? CELLS + fields.length - width
    : Math.min(CELLS, fields.length - puzzle);
  const fault = found === CELLS ? undefined : cellCountFault(found, CELLS);
  return { cells: fields.slice(puzzle, puzzle + CELLS), ...saidUnder(header, fields), fault };
}

/** The longest stretch of items that pass a test, as its start and end. */
function longestStretch<T>(items: readonly T[], passes: (item: T) => boolean): [number, number] {
  let [best, start]: [[number, number], number] = [[0, 0], 0];
  for (const [at, item] of items.entries()) {
    if (!passes(item)) start = at + 1;
    else if (at + 1 - start > best[1] - best[0]) best = [start, at + 1];
  }
  return best;
}

/** A field a cell, perhaps with other columns on either side, and the solution after them. */
function inFields(text: string): Spread | undefined {
  const [body, comment] = text.split(/(?<=.)#(.*)/s);
  const fields = body.split(/[,;\t]/).map((field) => plainField(field.replace(/[[\]{}()]/g, '')));
  if (fields.length < CELLS) return undefined;
  if (fields.length === CELLS && areCells(fields) && fields.slice(1).some((field) => field.length > 1)) {
    return { cells: fields, label: comment };
  }
  const [start, end] = longestStretch(fields, (field) => isBlank(field) || /^\d$/.test(field));
  const stretch = fields.slice(start, end);
  if (stretch.indexOf('') === stretch.length - 1 && stretch.length % CELLS !== 0) stretch.pop();
  if (/^[1-9]{81}$/.test(stretch.slice(CELLS).slice(-CELLS).join(''))) stretch.length -= CELLS;
  const id = stretch.length === CELLS + 1 && start === 0 && /\d/.test(stretch[0]) ? stretch.shift() : undefined;
  const label =
    comment ??
    labelOf([id ?? '', ...fields.slice(0, start), ...fields.slice(end)].filter((field) => !field.includes('=')));
  if (!stretch.some(Boolean)) return undefined;
  if (stretch.length === CELLS) {
    const warning = id && 'The line has a field too many, so its first was taken for an id. A header would settle it.';
    return { cells: stretch, label, warning };
  }
  const isNear = Math.abs(stretch.length - CELLS) < MAX_SIZE;
  return isNear && fields.length - stretch.length < MAX_SIZE / 3
    ? { cells: '', fault: cellCountFault(stretch.length, CELLS) }
    : undefined;
}

/** Cells in words of any regular pattern, with a label on either side. */
function inWords(source: string): Spread | undefined {
  for (const frame of FRAMES) {
    const text = source.replace(frame, (line) => ' '.repeat(line.length));
    const wordsBy = (pattern: RegExp): Word[] =>
      [...text.matchAll(pattern)].map(({ 0: word, index }) => ({ text: word, start: index }));
    const words = wordsBy(WORDS);
    const found = inPattern(words) ?? inMarks(words) ?? inMarks(wordsBy(FLAGGED_WORDS));
    if (!found) continue;
    const [first, last] = [found.words[0], found.words[found.words.length - 1]];
    const [intro, rest] = [text.slice(0, first.start), text.slice(last.start + last.text.length)];
    const label = labelOf([intro, rest].filter((piece) => /[\p{L}\d]/u.test(piece) && !/=[\s[({]*$/.test(piece)));
    const body = text.slice(intro.length, text.length - rest.length);
    return { cells: found.cells, label, intro, fault: barsFault(body, typeof found.cells === 'string') };
  }
  return undefined;
}

/** Boxes have their bars in the same columns of every row. A jigsaw that has lost its line breaks does not. */
function barsFault(body: string, isByCharacter: boolean): PuzzleError | undefined {
  const counts = Array<number>(MAX_SIZE).fill(0);
  let cell = 0;
  for (const box of body.split(/[|│┃║]+/)) {
    const words: string[] = box.match(isByCharacter ? WORDS : FLAGGED_WORDS) ?? [];
    cell += isByCharacter ? words.join('').length : words.length;
    if (words.length > 0) counts[cell % MAX_SIZE]++;
  }
  return counts.slice(1).some((count) => count > 0 && count < MAX_SIZE) ? unreadBorders() : undefined;
}

/** The words that hold 81 cells, if there is just one way to choose them. */
function inPattern(words: readonly Word[]): { words: Word[]; cells: string } | undefined {
  const [start, end] = longestStretch(words, ({ text }) => ALL_CELLS.test(text));
  const choices = LABEL_WORDS.flatMap((before) => LABEL_WORDS.map((after) => words.slice(start + before, end - after)));
  const fitting = choices.filter((choice) => isRegular(choice.map(({ text }) => text)));
  return fitting.length === 1 ? { words: fitting[0], cells: fitting[0].map(({ text }) => text).join('') } : undefined;
}

/** Whether each band is cut in the same places. Uneven pieces that add up are a short puzzle and its label. */
function isRegular(pieces: readonly string[]): boolean {
  if (pieces.length < 3 || pieces.join('').length !== CELLS || isRowOfMarks(pieces)) return false;
  // The dash after a label is no cell of a puzzle that has another mark for its blanks.
  if (pieces[0] === '-' && /[.0]/.test(pieces.join(''))) return false;
  const cuts = pieces.map((piece) => '.'.repeat(piece.length - 1)).join('|');
  const bands = [0, 1, 2].map((band) => cuts.slice(band * BAND, (band + 1) * BAND - 1));
  return bands.every((band) => band === bands[0]) && /[\d.]/.test(pieces.join(''));
}

function inMarks(words: readonly Word[]): { words: Word[]; cells: string | string[] } | undefined {
  const kept = words.slice(...longestStretch(words, ({ text }) => isBlank(text) || marksIn(text) !== undefined));
  const cells = kept.map(({ text }) => text);
  const areMarks = cells.length === CELLS && areCells(cells) && cells.some((cell) => cell.length > 1);
  return areMarks ? { words: kept, cells } : undefined;
}

function isRowOfMarks(fields: readonly string[]): boolean {
  const isInOrder = (field: string): boolean => {
    const marks = marksIn(field);
    if (marks === undefined) return field === '.';
    return isSukakuCell(field) || (field.length <= marks.length + 2 && /^1?2?3?4?5?6?7?8?9?$/.test(marks));
  };
  return fields.length <= MAX_SIZE + 1 && fields.every(isInOrder);
}

/** A small puzzle in rows, or too many cells to be anything but a 9x9 that has gained or lost some. */
function smallOrDamaged(text: string, hasRun: boolean): Spread | undefined {
  const [body, label] = text.split(/#(.*)/s);
  const words: string[] = body.match(WORDS) ?? [];
  const isBare = ALL_SPREAD.test(body);
  const fields = isBare ? words : words.slice(...longestStretch(words, (word) => ALL_CELLS.test(word)));
  const cells = fields.join('');
  if (isRowOfMarks(fields) || !/[\d.]/.test(cells)) return undefined;
  const hasBlanks = /[.0_]/.test(cells);
  if (hasBlanks && fields.length > 3 && fields.every(({ length }) => length === fields.length)) {
    return { cells, label: isBare ? label : labelOf(text.split(/\s+/).filter((word) => !fields.includes(word))) };
  }
  const isLong =
    (isBare && fields.length > 2 * MAX_SIZE + 2) || (cells.length >= LONG_RUN && hasBlanks && /[1-9]/.test(cells));
  // A count that happens to be square must not make a puzzle of it.
  return isLong && !hasRun && !Number.isInteger(Math.sqrt(cells.length)) ? { cells, label } : undefined;
}
