// Our own object, f-puzzles' object, and the JSON of data sets and sites, whose puzzles are known by their shape.
import { digitLine, type Grid } from '../../grid/grid.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { cellCountFault, inGroups, isPlainLine } from '../cells.ts';
import type { Passage, Read } from '../detect.ts';
import { isRegionMap, LABEL_NAMES, type Mention, mentionsIn, PUZZLE_NAMES, ruleNames, ruleText } from '../doubts.ts';
import { quoted } from '../printable.ts';
import { FIELDS, type Fields, fromPuzzleObject, isObject, isStated, refuseOtherRules } from '../puzzle-object.ts';
import { type Place, type ReadOptions, readingOf } from '../reading.ts';
import { checkSize } from '../rule-parts.ts';
import { cleaned } from '../text/clean.ts';
import { type Draft, puzzleOf } from '../text/draft.ts';
import { readLine, sorted } from '../text/shapes/line.ts';
import { type Square, squareOfFields, squareOfRun } from '../text/square.ts';
import { fromFPuzzles, isFPuzzles } from './fpuzzles.ts';
import { parseJson } from './json-text.ts';

/** A puzzle, and what the objects around it say beside their puzzles. */
interface Item {
  readonly value: unknown;
  readonly around: Fields;
  readonly key?: string;
}

type Found = { grid: Grid; mentions: Mention[]; warning?: string };

/** Those of a 25x25, which is refused for its size. */
const MOST_CELLS = 625;
const RULE_TEXT = /^(variants?|rules?|rule_?set)$/i;
/** An array as Python, NumPy or MATLAB prints it, which is no JSON. */
const PRINTED_ARRAY = /^[\s[\],;\d.'"-]*$/;
const COMMENT = /(#|\/\/|--\s|%\s).*|\/\*.{0,200}?\*\//g;

export function* readJson({ text, line, label }: Passage, options: ReadOptions): Generator<Read> {
  const parsed = orFault(() => parseJson(text));
  const value = parsed instanceof PuzzleError ? printedArray(text, parsed) : parsed;
  const isList = Array.isArray(value) ? isPuzzleList(value) : isObject(value) && !isPuzzle(value);
  let count = 0;
  for (const item of itemsIn(value, {})) {
    const reading = readItem(item, { line, label: isList ? undefined : label }, options);
    const { error } = reading;
    count++;
    if (!error || !isList) yield reading;
    else
      yield readingOf(
        reading,
        new PuzzleError(error.code, `Puzzle ${count} of the list: ${error.message}`, { ...error.details, item: count }),
      );
  }
  if (count > 0) return;
  if (isObject(value) && !Array.isArray(value.puzzles)) fromPuzzleObject(value);
  throw new PuzzleError('empty-input', 'The list is empty: it holds no puzzle.');
}

/** Its innermost brackets are its rows, or its puzzles. */
function printedArray(text: string, fault: PuzzleError): unknown {
  const bare = text.replace(COMMENT, '').replace(/\b(none|nan|null)\b/gi, '0');
  if (fault.code !== 'invalid-json' || !PRINTED_ARRAY.test(bare) || !/\][\s,;]*$/.test(bare)) throw fault;
  const lists = (bare.match(/\[[^[\]]*\]/g) ?? []).map(
    (list) => list.replace(/(?<=\d)\.0*/g, '').match(/[\d.-]+/g) ?? [],
  );
  const size = lists[0]?.length;
  if (lists.length === 1) return lists[0];
  return lists.length > size && lists.length % size === 0 ? inGroups(lists, size) : lists;
}

/** The puzzles in a value, however deep they lie. */
function* itemsIn(value: unknown, around: Fields, key?: string): Generator<Item> {
  if (Array.isArray(value) && isPuzzleList(value)) {
    for (const item of value)
      yield* isObject(item) && !holdsPuzzle(item) ? [{ value: item, around }] : itemsIn(item, around);
  } else if (!isObject(value) || isPuzzle(value)) yield { value, around, key };
  else {
    const entries = Object.entries(value);
    const inner = new Set(entries.flatMap(([name, item]) => (name === 'puzzles' || holdsPuzzle(item) ? [name] : [])));
    const label = labelIn(value);
    const rest = entries.filter(([name]) => !inner.has(name) && name !== 'size');
    // The list's title must not be hidden by those of its puzzles.
    const said = Object.fromEntries(rest.map(([name, item]) => [item === label ? `${name} of the list` : name, item]));
    for (const name of inner) {
      const title = inner.size > 1 ? name : Array.isArray(value[name]) ? key : (label ?? key);
      yield* itemsIn(value[name], { ...around, ...said }, title);
    }
  }
}

function holdsPuzzle(value: unknown): boolean {
  if (isObject(value)) return isPuzzle(value) || Object.values(value).some(holdsPuzzle);
  return /[.0_]/.test(runOf(value) ?? '') || (Array.isArray(value) && value.some(holdsPuzzle));
}

/** Whether an object is one puzzle. One that holds several, none of them named as the puzzle, is a list. */
function isPuzzle(fields: Fields): boolean {
  if (fields.cages || fields.sukaku || isObject(fields.start) || isFPuzzles(fields) || namedIn(fields)) return true;
  const { puzzle, other } = sorted(Object.values(fields).flatMap((value) => runOf(value) ?? []));
  return puzzle !== undefined && !other && /[.0_]/.test(puzzle);
}

/** Whether the items are puzzles, rather than the rows or cells of one. */
function isPuzzleList(items: readonly unknown[]): boolean {
  const isWhole = (item: unknown): boolean => {
    if (typeof item === 'string') return item.replace(/\s/g, '').length >= 16;
    return Array.isArray(item) ? item.length > 25 || item.some(Array.isArray) : isObject(item);
  };
  return items.length === 0 || items.some(isWhole);
}

function nameIn(fields: Fields, patterns: readonly RegExp[], fits: (value: unknown) => boolean): string | undefined {
  for (const pattern of patterns) for (const name in fields) if (pattern.test(name) && fits(fields[name])) return name;
  return undefined;
}

function labelIn(fields: Fields): string | undefined {
  const name = nameIn(fields, LABEL_NAMES, (text) => typeof text === 'number' || (typeof text === 'string' && !!text));
  return name && String(fields[name]);
}

/** The field that is named as the puzzle, even if what it holds is damaged. */
function namedIn(fields: Fields): string | undefined {
  const isCells = (value: unknown): boolean =>
    Array.isArray(value) ? !isPuzzleList(value) : /[\d.]{9}|^[\d. ]*$/.test(typeof value === 'string' ? value : '?');
  return typeof fields.givens === 'string' ? 'givens' : nameIn(fields, PUZZLE_NAMES, isCells);
}

/** The cells of a value that has the shape of a grid, a character each. */
function runOf(value: unknown): string | undefined {
  if (typeof value === 'string' && /^[\d.]{50,729}$/.test(value)) return value.replaceAll('0', '.');
  const mayFit =
    typeof value === 'string'
      ? value.length >= 16 && value.length < 999 && !/\p{L}{2}/u.test(value)
      : Array.isArray(value) && !isPuzzleList(value);
  const square = mayFit && orFault(() => squareOf(value));
  return square && !(square instanceof PuzzleError) ? digitLine(square.digits) : undefined;
}

function readItem({ value, around, key }: Item, { line, label }: Place, options: ReadOptions): Read {
  const own = isObject(value) ? value : { puzzle: value };
  const place = { line, label: labelIn(own) ?? key ?? label };
  const read = orFault(() => (isFPuzzles(own) ? fromFPuzzles(own) : fromFields({ ...around, ...own }, own, options)));
  return read instanceof PuzzleError ? readingOf(place, read) : Object.assign(readingOf(place, read.grid), read);
}

/** Every field is read, or is looked through for what may be a rule. */
function fromFields(fields: Fields, own: Fields, options: ReadOptions): Found {
  if (isObject(own.start)) return { grid: fromPuzzleObject(own.start), mentions: [] };
  const names = Object.keys(fields).filter((name) => !FIELDS.includes(name) && isStated(fields[name]));
  const runs = names.map((name) => runOf(fields[name]) ?? '');
  const named = namedIn(own);
  const { puzzle, later, other } = sorted(runs.filter(Boolean), named && runs[names.indexOf(named)]);
  const source = named ?? names[runs.indexOf(puzzle ?? '?')];
  const text = ruleTextOf(fields);
  const rules = text !== '' && ruleNames(text).unknown.length === 0 ? text : undefined;
  // A number other than 1 switches nothing on.
  const unread = names.flatMap((name, at) =>
    name === source || (typeof fields[name] === 'number' && fields[name] !== 1)
      ? []
      : mentionsOf(name, fields[name], runs[at]),
  );
  const mentions = text === '' || rules ? unread : [...ruleText(text), ...unread];
  const read = (draft: Draft): Found => {
    const warning = other && `The field ${quoted(names[runs.indexOf(other)])} holds a grid too, which was not read.`;
    const { grid } = puzzleOf(Object.assign(draft, { rules }), options);
    return warning ? { grid, mentions, warning } : { grid, mentions };
  };
  if (typeof own.givens === 'string' || !source) return read({ grid: fromPuzzleObject(fields) });
  const cells = squareOf(fields[source]);
  if (FIELDS.every((name) => fields[name] == null || name === source || fields[name] === cells.size)) {
    refuseOtherRules(fields);
    return read({ cells, values: later ? squareOfRun(later) : undefined });
  }
  const map = Array.isArray(fields.regions) ? fields.regions.flat().join('') : '';
  const ours = { givens: digitLine(cells.digits), regions: isRegionMap(map) ? map : fields.regions };
  return read({ grid: fromPuzzleObject({ size: cells.size, placed: later, ...fields, ...ours }) });
}

function mentionsOf(name: string, value: unknown, run: string): Mention[] {
  const place = `the field ${quoted(name)}`;
  if (run || RULE_TEXT.test(name)) return isRegionMap(run) ? [{ what: `the map in ${place}` }] : [];
  const json = typeof value === 'string' ? value : JSON.stringify(value);
  // A list of lists or objects may be lines, cages or shapes.
  const mayBeDrawn = /^\[\s*[[{]/.test(json) && !/step|move|histor|solution|technique/i.test(name);
  return [...mentionsIn(`${name}: ${json}`, place), ...(mayBeDrawn ? [{ what: place }] : [])];
}

/** What an object says of its rules in words, at its top or in a field such as `metadata`. */
function ruleTextOf(fields: Fields): string {
  const wordsOf = (value: unknown): string[] => {
    if (Array.isArray(value)) return value.flatMap(wordsOf);
    if (!isObject(value)) return typeof value === 'string' ? [value] : [];
    return Object.entries(value).flatMap(([key, inner]) => (isStated(inner) ? [key, ...wordsOf(inner)] : []));
  };
  const texts: unknown[] = [];
  for (const object of [fields, ...Object.values(fields).filter(isObject)]) {
    for (const key in object) if (RULE_TEXT.test(key)) texts.push(object[key]);
  }
  return wordsOf(texts).join('\n');
}

function squareOf(value: unknown): Square {
  if (typeof value === 'string') {
    if (isPlainLine(value)) return squareOfRun(value);
    const { cells, fault } = readLine(cleaned(value).replace(/\r?\n/g, ' ')) ?? {};
    return cells && !fault ? cells : squareOfRun(cleaned(value).replace(/\s/g, ''));
  }
  if (!Array.isArray(value))
    throw new PuzzleError('invalid-field', 'A puzzle in JSON is an object, a string or an array.');
  if (value.length > MOST_CELLS) throw cellCountFault(value.length, 81);
  const isFlat = value.length > 12 && !value.some(Array.isArray);
  const fields = (isFlat ? value : cellsOfRows(value)).map((cell) => {
    if (cell === null || cell === 0 || cell === -1) return '';
    return typeof cell === 'string' ? cleaned(cell).trim() : JSON.stringify(cell);
  });
  if (Math.sqrt(fields.length) % 1 !== 0) throw cellCountFault(fields.length, 81);
  checkSize(Math.sqrt(fields.length));
  return isFlat && fields.every(({ length }) => length <= 1)
    ? squareOfRun(fields.map((field) => field || '.').join(''))
    : squareOfFields(fields);
}

function cellsOfRows(items: readonly unknown[]): unknown[] {
  // Spaces are blanks where that gives the count of cells, and otherwise only set cells apart.
  const cellsIn = (row: string): string => row.replace(/\s/g, row.length === items.length ? '.' : '');
  const rows = items.map((row): unknown[] => (typeof row === 'string' ? [...cellsIn(row)] : [row].flat()));
  const ragged = rows.findIndex((row) => row.length !== rows.length);
  if (ragged < 0) return rows.flat();
  if (rows.every((row) => row.length === rows[0].length)) {
    const message = `The array has ${rows.length} rows of ${rows[0].length} cells, but a grid is square.`;
    throw new PuzzleError('row-count', message, { found: rows.length });
  }
  const message = `Row ${ragged + 1} has ${rows[ragged].length} cells where ${rows.length} are needed.`;
  throw new PuzzleError('row-length', message, { rows: [ragged + 1] });
}
