import { MAX_SIZE } from '../../grid/digits.ts';
import { commonest } from '../cells.ts';
import { hasCellRun } from './runs.ts';

/** The first line of a table that has a puzzle a record. A column that it lacks is -1. */
export interface Header {
  readonly delimiter: string;
  /** The puzzle's column, or the first of its 81. */
  readonly puzzle: number;
  readonly hasColumnACell: boolean;
  readonly label: number;
  readonly rules: number;
  /** The columns whose words may name a rule. */
  readonly remarks: readonly number[];
  readonly width: number;
}

const CELLS = MAX_SIZE ** 2;
const PUZZLE_COLUMNS = [
  /^(puzzles?|quiz(zes)?)([ _]?(string|text|line|grid))?$/,
  /^(sudoku|grid|board|question|problem|givens)s?$/,
];
const LABEL_COLUMNS = [/^label$/, /^(name|title)$/, /^(puzzle[ _]?)?id$/];
const RULES_COLUMNS = [/^(rules?|rule_?set|variants?|constraints?)$/];
const REMARK_COLUMN = /(^|[ _])(type|kind|category|description|instructions|comments?|notes?)$/;

/** The delimiter that a record uses most, outside its quoted fields. */
export function delimiterOf(line: string): string | undefined {
  const bare = line.replace(/"[^"]*"/g, '');
  return bare.includes('\t') ? '\t' : commonest(bare.match(/[,;]/g) ?? bare.match(/\|/g) ?? []);
}

/** A header that names the puzzle's column. A title in the corner of a sheet is none. */
export function headerOf(line: string): Header | undefined {
  const header = headerBy(line, false, (names) => {
    const named = names.filter(Boolean).length;
    return named > 1 && 2 * named >= names.length ? columnOf(names, PUZZLE_COLUMNS) : -1;
  });
  return header && !hasCellRun(line) ? header : undefined;
}

/** A header that gives each cell a column: 81 names in a row, all different and each with a number. */
export function numberedHeader(line: string): Header | undefined {
  if (line.length < 2 * CELLS + CELLS / 2 || line.split(/[,;\t]/, CELLS).length < CELLS) return undefined;
  return headerBy(line, true, (names) => {
    const first = names.findIndex((name) => /^(?!unnamed).*\d/.test(name));
    return new Set(names.slice(first, first + CELLS).filter((name) => /\d/.test(name))).size === CELLS ? first : -1;
  });
}

function headerBy(line: string, hasColumnACell: boolean, find: (names: string[]) => number): Header | undefined {
  const delimiter = delimiterOf(line);
  if (!delimiter) return undefined;
  const names = line.split(delimiter).map((name) => name.replace(/["#]/g, '').trim().toLowerCase());
  const puzzle = find(names);
  if (puzzle < 0) return undefined;
  const [label, rules] = [columnOf(names, LABEL_COLUMNS), columnOf(names, RULES_COLUMNS)];
  const remarks = names.flatMap((name, column) => (REMARK_COLUMN.test(name) ? column : []));
  return { delimiter, puzzle, hasColumnACell, label, rules, remarks, width: names.length };
}

/** What a record says beside its cells. */
export interface Said {
  readonly label?: string;
  /** As a `Rules:` line would name them. */
  readonly rules?: string;
  /** Other words, which are kept only to see whether they name a rule. */
  readonly remarks?: string;
}

export function saidUnder({ label, rules, remarks }: Header, fields: readonly string[]): Said {
  return {
    label: fields[label],
    rules: fields[rules]?.trim() || undefined,
    remarks: remarks.map((column) => fields[column]).join('\n'),
  };
}

function columnOf(names: readonly string[], patterns: readonly RegExp[]): number {
  return patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((index) => index >= 0) ?? -1;
}

/** Whether a line that starts as a comment does is a record, such as one named `#1`. A remark spaces its commas. */
export function isRowUnder(header: Header | undefined, line: string): boolean {
  if (!header || !line.includes(header.delimiter)) return header !== undefined && /^"[^"]*$/.test(line);
  return hasCellRun(line) || (!line.includes(`${header.delimiter} `) && !headerOf(line));
}
