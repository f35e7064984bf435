// A table with a puzzle a row. Each column is read, or is looked through for what may be a rule.
import { PuzzleError } from '../../../grid/puzzle-error.ts';
import { CELLS, cellCountFault, commonest } from '../../cells.ts';
import { isRegionMap, LABEL_NAMES, mentionsIn, PUZZLE_NAMES } from '../../doubts.ts';
import { quoted } from '../../printable.ts';
import type { Draft } from '../draft.ts';
import { isComment } from '../line.ts';
import { plainField } from '../square.ts';
import { cellRuns, lineDraft, readLine, runsDraft, splitFields } from './line.ts';

/** The puzzle takes `width` columns, 1 or 81. A column that the table lacks is -1. */
export type Header = Readonly<{ delimiter: string; names: string[]; puzzle: number; width: number; label: number }>;

const REGIONS = /region|jigsaw|shape|layout|^(box|block|group|area|map)/;
const CAGES = /^(killer[ _]?)?cages?([ _]?map)?$/;
const UNSET = /^(0|false|no|none|null|nan?|n\/a|-|\[\])?$/i;

/** A line of names: one of them the puzzle's, or 81 that are numbered, or words with no space after their delimiter. */
export function headerOf(text: string): Header | undefined {
  if (/[\d.]{16}/.test(text)) return undefined;
  const bare = text.replace(/"[^"]*"/g, '');
  const delimiter = bare.includes('\t') ? '\t' : commonest(bare.match(/[,;]/g) ?? bare.match(/\|/g) ?? []);
  if (!delimiter) return undefined;
  const names = text.split(delimiter).map((name) => name.replace(/["#]/g, '').trim().toLowerCase());
  const columnOf = (patterns: readonly RegExp[]): number =>
    patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((column) => column >= 0) ?? -1;
  const first = names.findIndex((name) => /^(?!unnamed).*\d/.test(name));
  const isNumbered = new Set(names.slice(first, first + CELLS).filter((name) => /\d/.test(name))).size === CELLS;
  const puzzle = isNumbered ? first : columnOf(PUZZLE_NAMES);
  const areWords = /^[,;\t]?("?\p{L}{2}[\p{L}\d_ ]*"?([,;\t]|$)){2,}$/u.test(text);
  // A title in the corner of a sheet is no header.
  if (names.filter(Boolean).length < Math.max(2, names.length / 2) || (puzzle < 0 && !areWords)) return undefined;
  return { delimiter, names, puzzle, width: isNumbered ? CELLS : 1, label: columnOf(LABEL_NAMES) };
}

/** Under a header, a line that starts as a comment does may be a row, such as one named `#1`. A remark spaces its commas. */
export function isRemark(text: string, header: Header | undefined): boolean {
  if (!header || !isComment(text)) return isComment(text);
  const { delimiter } = header;
  return text.includes(delimiter) ? text.includes(`${delimiter} `) && !cellRuns(text)[0] : !/^"[^"]*$/.test(text);
}

/** Nothing for a line that is no row of this table. */
export function readRow(text: string, header: Header): Draft | undefined {
  const { delimiter, names, puzzle, width } = header;
  const fields = splitFields(text, delimiter).map((field) => field.trim());
  if (fields.length < Math.max(2, width / 4) || !fields.some((field) => /[^-:]/.test(field))) return undefined;
  const said = saidIn(fields, header);
  if (width === CELLS) {
    const found = Math.min(CELLS, fields.length - puzzle) + fields.slice(names.length).filter(Boolean).length;
    if (found !== CELLS) return { ...said, fault: cellCountFault(found, CELLS) };
    return { ...lineDraft(fields.slice(puzzle, puzzle + CELLS).map(plainField)), ...said };
  }
  const named = puzzle < 0 ? undefined : (fields[puzzle] ?? '');
  const own = named && cellRuns(named)[0];
  const spread = named && !own && readLine(named);
  const runs = cellRuns(fields.filter((field) => !isRegionMap(field)).join(' '));
  if (spread || (said.cages && !own && named !== undefined)) return { ...spread, ...said };
  // A row whose puzzle is gone must not be read as its solution.
  if (own || runs.length > 0) return Object.assign(runsDraft(runs, '', own ?? named), said);
  const isRow = puzzle >= 0 && fields.length === names.length;
  const fault = new PuzzleError('no-puzzle', `The row ${quoted(text.trim())} holds no puzzle.`);
  return said.cages ? said : (readLine(text) ?? (isRow ? { ...said, fault } : undefined));
}

/** What a row says beside its cells. A column that is named for a rule switches it on. */
function saidIn(fields: readonly string[], { names, label, puzzle, width }: Header): Draft {
  const said: Draft = { form: 'row', label: fields[label]?.replace(/^[\d.]{81}$/, '') };
  for (const [at, field] of fields.entries()) {
    const name = names[at] ?? '';
    const isSwitch = /^(diagonals?|latin|sukaku)$/.test(name) && /^(1|true|yes|both|main|anti)$/i.test(field);
    const rule = name === 'boxes' && /^(false|no)$/i.test(field) ? 'latin' : isSwitch && `${field} ${name}`;
    if (rule) said.rules = `${said.rules ?? ''}, ${rule.replace(/^1/, '')}`;
    else if (at === label || (at >= puzzle && at < puzzle + width) || UNSET.test(field)) continue;
    else if (/^(rules?|rule_?set|variants?|constraints?)$/.test(name)) said.rules = `${said.rules ?? ''}, ${field}`;
    else if (CAGES.test(name) || /^\d+ *: *r\dc\d/i.test(field)) said.cages = cageLines(field);
    else if (/^(cage[ _]?)?(sums|totals)$/.test(name) && /[=:]/.test(field)) said.sums = [field];
    else if (name === 'regions' || (REGIONS.test(name) && isRegionMap(field)))
      said.regions = [field.replace(/\W/g, '')];
    else said.mentions = [...(said.mentions ?? []), ...mentionsIn(`${name}: ${field}`, `the column ${quoted(name)}`)];
  }
  return said;
}

/** The rows of a map, or a cage a line, which may be written as in our JSON. */
function cageLines(field: string): string[] {
  const typed = (cage: string): string => `${/sum\W+(\d+)/.exec(cage)?.[1] ?? '?'}: ${cage.match(/r\d+c\d+/gi)}`;
  const lines = field.match(/\{[^{}]*\}/g)?.map(typed) ?? field.split(/[;|/\n]|,? (?=\d+ ?: ?r)/i);
  return lines.map((line) => line.trim()).filter(Boolean);
}
