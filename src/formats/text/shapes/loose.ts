// Grids with nothing to show their blanks, so that only its place says which cell a digit is in.
import { MAX_SIZE } from '../../../grid/digits.ts';
import { PuzzleError } from '../../../grid/puzzle-error.ts';
import { MIN_SIZE } from '../../../grid/rules.ts';
import { isColumnNumbers, type Line } from '../line.ts';
import { type Square, squareOfFields } from '../square.ts';

/** Digits with spaces or delimiters, or else a row's width of spaces. */
const LOOSE = /^(?=.*\S| {9})[1-9 \t,;]{1,60}$|^\t+$/;
const BAND_GAPS = [3, 7];
const PITCHES = [1, 2, 3, 4];

export function isLoose({ text }: Line): boolean {
  return LOOSE.test(text);
}

/** An empty line may be an empty row. Throws a PuzzleError if the rows may have been trimmed at both ends. */
export function looseGrid(lines: readonly Line[]): Square | undefined {
  if (lines.length < MIN_SIZE || !lines.every((line) => isLoose(line) || line.form === 'gap')) return undefined;
  const numbered = isColumnNumbers(lines[0], lines.length - 1) && looseGrid(lines.slice(1));
  if (numbered) return numbered;
  const isBanded = lines.length === MAX_SIZE + 2 && BAND_GAPS.every((at) => lines[at].text.trim() === '');
  const texts = lines.map(({ text }) => text).filter((_, at) => !isBanded || !BAND_GAPS.includes(at));
  const size = texts.length;
  const delimiter = /[\t,;]/.exec(texts.join(''))?.[0];
  const fields = (delimiter ? padded(texts, delimiter) : placed(texts))?.flat();
  const fits = size <= MAX_SIZE && fields?.every((field) => field.length <= 1 && Number(field) <= size);
  // A solution that has lost a digit or two is no puzzle.
  if (!fields || !fits || fields.filter((field) => field === '').length < size) return undefined;
  if (texts.every((text) => /^\d/.test(text)) && texts.some(({ length }) => length !== texts[0].length)) {
    const message = 'Every row starts with a digit, so its leading blanks may be lost. Write each blank as a dot.';
    throw new PuzzleError('row-length', message);
  }
  return squareOfFields(fields);
}

/** A sheet whose rows stop at their last digit. */
function padded(texts: readonly string[], delimiter: string): string[][] | undefined {
  const rows = texts.map((text) => text.split(delimiter).map((field) => field.trim()));
  const isCut = (row: string[]): boolean => row.length <= rows.length && (row.length === 1 || row.at(-1) !== '');
  // Trimming the whole text takes the tabs off its last row only.
  const isWhole = (row: string[]): boolean => row.length === rows.length || (row === rows.at(-1) && isCut(row));
  const isTrimmed = rows.every(isCut) || (delimiter === '\t' && rows.every(isWhole));
  if (!isTrimmed || !rows.some((row) => row.length > 1 && row.includes(''))) return undefined;
  return rows.map((row) => texts.map((_, column) => row[column] ?? ''));
}

/** Spaces for blanks. The columns are where digits stand or, if one is empty, at even steps from the margin. */
function placed(texts: readonly string[]): string[][] | undefined {
  if (!texts.some((text) => /^ | {2}\d/.test(text))) return undefined;
  const used = digitColumns(texts);
  /** `gap` is the further step from one box to the next. */
  const steps = (start: number, pitch: number, gap = 0): number[] =>
    texts.map((_, column) => start + column * pitch + Math.floor(column / 3) * gap);
  const spanning = PITCHES.map((pitch) => steps(used[0], pitch)).filter((columns) => columns.at(-1) === used.at(-1));
  const fromMargin = [...PITCHES.map((pitch) => steps(0, pitch)), steps(0, 1, 1), steps(0, 2, 1), steps(0, 2, 2)];
  const fits = (columns: number[]): boolean =>
    columns.length === texts.length && used.every((at) => columns.includes(at));
  const columns = [used, ...spanning, ...fromMargin].find(fits);
  return columns && texts.map((text) => columns.map((offset) => text[offset]?.trim() ?? ''));
}

export function digitColumns(texts: readonly string[]): number[] {
  const columns = texts.flatMap((text) => [...text.matchAll(/\d/g)].map(({ index }) => index));
  return [...new Set(columns)].sort((first, second) => first - second);
}
