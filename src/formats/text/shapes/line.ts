// The shapes of a whole puzzle on one line.
import { dsvFormat } from 'd3-dsv';
import { orFault, PuzzleError } from '../../../grid/puzzle-error.ts';
import { BLANKS, CELLS, cellCountFault, firstOf, isBlank } from '../../cells.ts';
import { isRegionMap, mentionsIn, unheadedMap } from '../../doubts.ts';
import { type Draft, draftOf } from '../draft.ts';
import { areCells, marksIn, PLACES, plainField, ROUNDED, squareOfFields, squareOfRun } from '../square.ts';
import { hasWanderingBars, unreadBorders } from './borders.ts';

const LONG_WORDS = /[^\s,;|#:"'“”‘’=/&()[\]{}]{16,}/g;
/** Longer than any number or name that is likely to stand beside a puzzle. */
const LONG_RUN = 50;
const WORDS = /#|[^\s,;|/"'()[\]{}#\u2500-\u257f]+/g;
/** In pencil marks, brackets and `#` belong to a cell. */
const FLAGGED_WORDS = /[^\s|\u2500-\u257f]+/g;
const NOT_CELLS = new RegExp(`[^1-9\ufffd${BLANKS}]`, 'g');
/** The frame of a grid that has lost its line breaks: none, one whose corners may be dots, and one without corners. */
const FRAMES = [/(?!)/g, /[.:*+]?[-=]{3,}(?:[.:'*+|][-=]{3,})*[.:*+]?/g, /\+?[-=]{3,}\+?/g];

/** In the order in which they are tried. */
const SHAPES: readonly ((text: string) => Draft | undefined)[] = [
  commented,
  (text) => amongWords(text, CELLS),
  spacesForBlanks,
  fieldACell,
  ...FRAMES.map((frame) => (text: string) => spreadOut(text.replace(frame, ' '))),
  (text) => inRows(text) ?? amongWords(text, 0),
  // With no form, the fault goes to the puzzle that the map stands by.
  (text) => (text.match(LONG_WORDS)?.some(isRegionMap) ? { fault: unheadedMap() } : undefined),
];

/** The puzzle that a line holds, or was meant to. */
export function readLine(text: string): Draft | undefined {
  return firstOf(SHAPES, text);
}

/** `cells` has a character a cell, or a field a cell. */
export function lineDraft(cells: string | readonly string[], label?: string): Draft {
  const square = orFault(() => (typeof cells === 'string' ? squareOfRun(cells) : squareOfFields(cells)));
  return draftOf('line', square, label);
}

/** As we write it: whatever follows the mark is the label. */
function commented(text: string): Draft | undefined {
  const [, cells, label] = /^([\d.]{16,}) +#(.*)$/s.exec(text) ?? [];
  return cells ? lineDraft(cells, label) : undefined;
}

/** The words that are mostly cells. A short one counts only where no long one is, and if it cannot be a mere number. */
export function cellRuns(text: string): string[] {
  const strays = (word: string): number => word.match(NOT_CELLS)?.length ?? 0;
  const words = (text.match(LONG_WORDS) ?? []).filter((word) => /\d|^\.+$|^[_*x]{81}$/i.test(word));
  const long = words.filter((word) => word.length >= LONG_RUN && strays(word) <= word.length / 4);
  const isWhole = (word: string): boolean => text.trimStart().startsWith(word) || Math.sqrt(word.length) % 1 === 0;
  const runs = long.length > 0 ? long : words.filter((word) => strays(word) <= 1 && isWhole(word));
  return [...runs, ...(ROUNDED.exec(text)?.slice(0, 1) ?? [])];
}

/** Of runs side by side: the puzzle, the same with more digits, and any other puzzle. A solution is none of these. */
export function sorted(runs: readonly string[], named?: string): { puzzle?: string; later?: string; other?: string } {
  const isFull = (run: string): boolean => /^[1-9]+$/.test(run);
  const keeps = (later: string, earlier: string): boolean =>
    later.length === earlier.length && [...earlier].every((cell, at) => !isFull(cell) || cell === later[at]);
  // Ten 1s are no puzzle, but a mask that shows which cells are given.
  const open = runs.filter((run) => !isFull(run) && !isRegionMap(run) && !/^([0.]*1){10,}[0.]*$/.test(run));
  const begun = open.filter((run) => /[1-9]/.test(run));
  const earliest = begun.find((run) => run !== begun[0] && keeps(begun[0], run)) ?? begun[0] ?? open[0];
  const puzzle = named && open.includes(named) ? named : (earliest ?? named ?? runs[0]);
  const rest = begun.filter((run) => run !== puzzle && !keeps(puzzle, run));
  const later = rest.find((run) => keeps(run, puzzle));
  return { puzzle, later, other: rest.find((run) => run !== later && run.length >= LONG_RUN) };
}

/** The puzzle among some runs. Another beside it would be lost, unless a header has `named` the one to read. */
export function runsDraft(runs: readonly string[], label?: string, named?: string): Draft {
  const { puzzle = '', later, other } = sorted(runs, named);
  const draft = lineDraft(puzzle, label);
  if (later) draft.values = lineDraft(later).cells;
  const message = 'The line holds more than one puzzle. Give each a line of its own.';
  if (other && named) draft.warning = 'Another of its columns holds a grid too, which was not read.';
  else if (other) draft.fault = new PuzzleError('several-puzzles', message);
  return draft;
}

/** A run of at least this many cells, with whatever stands beside it as its label. */
function amongWords(text: string, least: number): Draft | undefined {
  const runs = new Set(cellRuns(text));
  if (![...runs].some(({ length }) => length >= least)) return undefined;
  const rest = text.replace(LONG_WORDS, (word) => (runs.has(word) ? '\n' : word));
  if (runs.size > 0 && text.match(LONG_WORDS)?.slice(1).some(isRegionMap))
    return { form: 'line', fault: unheadedMap() };
  const delimiter = /\n"? ?([,;])|([,;])"?\n/.exec(rest)?.slice(1).join('');
  if (!delimiter) return runsDraft([...runs], labelOf(rest.split('\n')));
  // Of the fields of a record, the first with a word is the label.
  const fields = splitFields(rest.replaceAll('\n', ''), delimiter);
  const label = fields.find((field) => /^\s*\p{L}/u.test(field)) ?? labelOf(fields);
  return Object.assign(runsDraft([...runs], label), { mentions: mentionsIn(fields.join('\n'), 'a field') });
}

function spacesForBlanks(text: string): Draft | undefined {
  const fits = /^(?=.* {3})[1-9 ]{81}$/.test(text) && !isRowOfMarks(text.match(WORDS) ?? []);
  return fits ? lineDraft(text.replaceAll(' ', '.')) : undefined;
}

/** A field a cell, perhaps with other columns on either side, and the solution after them. */
function fieldACell(text: string): Draft | undefined {
  const [body, comment] = text.replace(/[[\]{}()]/g, '').split(/(?<=.)#(.*)/s);
  const fields = body.split(/[,;\t]|(?<=[^\s,;]) +(?=["']?[\d.]["']?[,;])/).map(plainField);
  if (areMarks(fields)) return lineDraft(fields, comment);
  const [start, end] = longestStretch(fields, (field) => isBlank(field) || /^\d$/.test(field));
  const cells = fields.slice(start, end);
  if (cells.indexOf('') === cells.length - 1 && cells.length % CELLS !== 0) cells.pop();
  if (/^[1-9]{81}$/.test(cells.slice(CELLS).slice(-CELLS).join(''))) cells.length -= CELLS;
  const id = cells.length === CELLS + 1 && start === 0 && /\d/.test(cells[0]) ? cells.splice(0, 1) : [];
  if (Math.abs(cells.length - CELLS) > 8 || !cells.some(Boolean)) return undefined;
  if (cells.length !== CELLS) return { form: 'line', fault: cellCountFault(cells.length, CELLS) };
  const beside = [...id, ...fields.slice(0, start), ...fields.slice(end)].map((field) => field.replace(/ ?=$/, ''));
  const doubt = id[0] && 'the line has a field too many, so its first was taken for an id; a header would settle it';
  return { ...lineDraft(cells, comment ?? labelOf(beside)), doubt };
}

/** Cells in words of any regular pattern, or pencil marks, with a label on either side. */
function spreadOut(text: string): Draft | undefined {
  if (text.length < CELLS || !/\d/.test(text)) return undefined;
  const [words, flagged] = [WORDS, FLAGGED_WORDS].map((pattern) => [...text.matchAll(pattern)]);
  // Up to two figures of a label may stand next to the cells, as in "Puzzle 4". There must be just one way to choose.
  const [start, end] = longestStretch(words, ([word]) => word.search(NOT_CELLS) < 0);
  const choices = [0, 1, 2].flatMap((before) => [0, 1, 2].map((after) => words.slice(start + before, end - after)));
  const regular = choices.filter((choice) => isRegular(choice.map(String)));
  const isMark = ([word]: RegExpExecArray): boolean => isBlank(word) || !!marksIn(word);
  const marks = [words, flagged].map((all) => all.slice(...longestStretch(all, isMark)));
  const found = regular.length === 1 ? regular[0] : marks.find((some) => areMarks(some.map(String)));
  if (!found) return undefined;
  const sides = [text.slice(0, found[0].index), text.slice(found[found.length - 1].index).replace(/^[^\s,;|/"']+/, '')];
  const label = labelOf(sides.filter((side) => /[\p{L}\d]/u.test(side) && !/=[\s[({]*$/.test(side)));
  const cells = found === regular[0] ? found.join('') : found.map(String);
  // A jigsaw that has lost its line breaks has its bars in other columns in each row.
  const isBarred = (at: number): boolean => /[|│┃║]/.test(text.slice(found[at].index, found[at + 1]?.index));
  const rows = found.map(([word], at) => word + (isBarred(at) ? '|' : '')).join('');
  const isDrawn = found === regular[0] && hasWanderingBars(rows.match(/([^|]\|?){9}/g) ?? [], []);
  return isDrawn ? draftOf('line', unreadBorders()) : lineDraft(cells, label);
}

/** Whether each band is cut in the same places. Uneven pieces that add up are a short puzzle and its label. */
function isRegular(pieces: readonly string[]): boolean {
  const cells = pieces.join('');
  // The dash after a label is no cell of a puzzle that has another mark for its blanks.
  if (cells.length !== CELLS || isRowOfMarks(pieces) || (pieces[0] === '-' && /[.0]/.test(cells))) return false;
  const cuts = pieces.map((piece) => `${'.'.repeat(piece.length - 1)}|`).join('');
  return pieces.length > 2 && /^(.{26}).\1.\1.$/.test(cuts) && /[\d.]/.test(cells);
}

/** A small puzzle with a word a row, or too many cells to be anything but a 9x9 that has gained or lost some. */
function inRows(text: string): Draft | undefined {
  const [body, comment] = text.split(/#(.*)/s);
  const all: string[] = body.match(WORDS) ?? [];
  const words = all.slice(...longestStretch(all, (word) => word.search(NOT_CELLS) < 0));
  const cells = words.join('');
  const isSmall = words.length > 3 && words.every(({ length }) => length === words.length);
  const isLong = cells.length >= LONG_RUN || (words.length > 20 && words.length === all.length);
  const isDamaged = isLong && Math.sqrt(cells.length) % 1 !== 0 && cellRuns(text).length === 0;
  if (!(isSmall || isDamaged) || !/[.0_]/.test(cells) || !/[\d.]/.test(cells) || isRowOfMarks(words)) return undefined;
  return lineDraft(cells, comment ?? labelOf(all.filter((word) => !words.includes(word))));
}

function areMarks(fields: readonly string[]): boolean {
  return fields.length === CELLS && areCells(fields) && fields.slice(1).some(({ length }) => length > 1);
}

/** Nine words of nine are the rows of a puzzle, unless each has its digits in their own places. */
function isRowOfMarks(words: readonly string[]): boolean {
  if (words.length > 10 || !words.every((word) => word === '.' || marksIn(word))) return false;
  return words.every((word) => PLACES.test(word)) || words.some(({ length }) => length !== words[0].length);
}

/** The longest stretch of items that pass a test, as its start and end. */
function longestStretch<T>(items: readonly T[], passes: (item: T) => boolean): [number, number] {
  const flags = items.map((item) => (passes(item) ? 'x' : ' ')).join('');
  const longest = flags.split(' ').reduce((best, next) => (next.length > best.length ? next : best));
  return [flags.indexOf(longest), flags.indexOf(longest) + longest.length];
}

/** The label that the pieces of text beside a puzzle make, without the marks that join them to it. */
function labelOf(pieces: readonly string[]): string {
  // A spreadsheet keeps leading zeros in ="00…", and source code opens a string or an array.
  const bare = pieces.map((piece) => piece.replace(/^\s*([-–—]\s|="$)|\s[-–—]\s?$| ?[=:] ?[[({"']{1,4}$/g, ''));
  return bare.flatMap((piece) => /["'“‘[]?[^\s#:|,;"'“”‘’/[\]](.*[^\s#:|,;])?/s.exec(piece)?.[0] ?? []).join(' ');
}

/** A quotation mark that is never closed is only a character of its field. */
export function splitFields(text: string, delimiter: string): string[] {
  const quotes = text.split('"').length - 1;
  return quotes > 0 && quotes % 2 === 0 ? dsvFormat(delimiter).parseRows(text).flat() : text.split(delimiter);
}
