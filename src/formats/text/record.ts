import { MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { cellCountFault } from '../cells.ts';
import { quoted } from '../printable.ts';
import { ROUNDED } from './cell-line.ts';
import { type Header, type Said, saidUnder } from './header.ts';
import { tellsOfProgress } from './progress.ts';
import { cellRuns, LONG_RUN, LONG_WORDS, labelOf, longWords } from './runs.ts';
import { type Spread, spreadOut, spreadUnder } from './spread.ts';

/** A line that holds a whole puzzle, or was meant to. */
export interface PuzzleRecord extends Spread, Said {
  /** A later state on the same line, after words such as "so far". */
  readonly next?: PuzzleRecord;
}

const CELLS = MAX_SIZE ** 2;
const PLAIN_LINE = /^[\d.]{81}$/;
const COMMENTED_LINE = /^([\d.]{16,}) +#(.*)$/s;

export function isPlainLine(line: string): boolean {
  return PLAIN_LINE.test(line);
}

function isComplete(run: string): boolean {
  return /^[1-9]+$/.test(run);
}

/** The first run that has blanks: a solution may stand on either side of its puzzle. */
function puzzleRun(text: string, runs: readonly string[]): string | undefined {
  const open = runs.find((run) => !isComplete(run));
  return open ?? ROUNDED.exec(text)?.[0] ?? runs[0];
}

/** A solution or a later state may stand beside a puzzle, but another puzzle would be lost. */
function crowdingFault(run: string, runs: readonly string[], text: string): PuzzleError | undefined {
  if (longWords(text).some((word) => word !== run && word.length === run.length && isRegionMap(word))) {
    const message = 'A map of regions stands beside the puzzle. Put it on the next line, after "Regions:".';
    return new PuzzleError('invalid-rules', message);
  }
  const holds = (later: string, earlier: string): boolean =>
    [...earlier].every((cell, at) => !isComplete(cell) || cell === later[at]);
  const isAnother = (other: string): boolean =>
    other.length === run.length && !isComplete(other) && !holds(other, run) && !holds(run, other);
  if (run.length < LONG_RUN || !runs.some((other) => other !== run && isAnother(other))) return undefined;
  return new PuzzleError('several-puzzles', 'The line holds more than one puzzle. Give each a line of its own.');
}

/** As many labels as rows, each as often. Unlike a solution, it repeats one in its first row. */
function isRegionMap(word: string): boolean {
  const size = Math.sqrt(word.length);
  if (!/(.).*\1/.test(word.slice(0, Math.min(size, MAX_SIZE))) || new Set(word).size !== size) return false;
  return [...new Set(word)].every((label) => word.split(label).length === size + 1);
}

/** Finds the puzzle in a line, with whatever stands beside it as its label. */
export function findRecord(text: string, header: Header | undefined): PuzzleRecord | undefined {
  // As we write it: whatever follows the mark is the label.
  const [, cells, comment] = (!header && COMMENTED_LINE.exec(text)) || [];
  if (cells) return { cells, label: comment };
  if (header?.hasColumnACell && text.split(header.delimiter, CELLS).length > 2 * MAX_SIZE)
    return spreadUnder(header, text);
  const runs = cellRuns(text);
  const run = puzzleRun(text, runs);
  const spread = run && run.length >= CELLS ? undefined : spreadOut(text, run !== undefined);
  if (spread || run === undefined) return spread;
  if (header && text.includes(header.delimiter) && !run.includes(header.delimiter)) {
    return recordOfFields(text.split(header.delimiter), header);
  }
  const start = text.indexOf(run);
  const delimiter = /^ ?([,;])/.exec(text.slice(start + run.length))?.[1] ?? /[,;]$/.exec(text.slice(0, start))?.[0];
  if (delimiter && !run.includes(delimiter)) return recordOfFields(text.split(delimiter), undefined);
  const pieces = withoutRuns(text, [run, ...runs]);
  if (runs.length === 2 && !isComplete(runs[1]) && runs[0] === run && tellsOfProgress(pieces[1])) {
    return { cells: run, next: { cells: runs[1], intro: pieces[1] } };
  }
  const label = labelOf(pieces);
  return { cells: run, label, intro: text.slice(0, start), fault: crowdingFault(run, runs, text) };
}

/** The pieces of text between the runs, in one pass however many there are. */
function withoutRuns(text: string, runs: readonly string[]): string[] {
  const known = new Set(runs);
  return text
    .replace(runs[0], '\n')
    .replace(LONG_WORDS, (word) => (known.has(word) ? '\n' : word))
    .split('\n');
}

/** A row of a table that has no puzzle must not pass for a title, or for a row of a grid if it has the table's width. */
export function missingRecord(text: string, header: Header, mayBeGridRow: boolean): PuzzleRecord | undefined {
  const fields = text.split(header.delimiter).map((field) => field.replaceAll('"', '').trim());
  const fits = mayBeGridRow ? fields.length === header.width : fields.length >= header.width;
  if (!fits || !fields.some((field) => /[^-:]/.test(field))) return undefined;
  const fault = new PuzzleError('no-puzzle', `The row ${quoted(text.trim())} holds no puzzle.`);
  return { cells: '', label: fields[header.label], fault };
}

export function noPuzzle(text: string): PuzzleError {
  const cells = text.replace(/[\s|,;]/g, '');
  if (/^[\d._]+$/.test(cells) && cells.length !== CELLS) return cellCountFault(cells.length, CELLS);
  const advice = /https?:/i.test(text)
    ? 'Links are decoded, never fetched.'
    : `A puzzle is ${CELLS} cells, in a line or a grid.`;
  return new PuzzleError('no-puzzle', `No puzzle was found in ${quoted(text.trim())}. ${advice}`);
}

export function recordOfFields(
  fields: readonly string[],
  header: Header | undefined,
): PuzzleRecord & { cells: string } {
  const text = fields.join(' ; ');
  const runs = fields.map((field) => puzzleRun(field, cellRuns(field)));
  const found = puzzleRun(text, cellRuns(text)) ?? runs.find(Boolean) ?? '';
  if (header) {
    // A record whose puzzle is gone, or has slipped into another column, must not be read as its solution.
    const named = runs[header.puzzle];
    const other = isComplete(found) ? (named ?? fields[header.puzzle]?.trim() ?? found) : found;
    return { cells: named && !isComplete(named) ? named : other, ...saidUnder(header, fields) };
  }
  const others = fields.filter((field, index) => !runs[index] && field.trim() !== '');
  const label = others.find((field) => /^\s*\p{L}/u.test(field)) ?? others.join(' ');
  return {
    cells: found,
    label,
    remarks: others.join('\n'),
    fault: crowdingFault(
      found,
      runs.filter((run) => run !== undefined),
      text,
    ),
  };
}
