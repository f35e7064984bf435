// Grids with nothing to show their blanks, so that only its place says which cell a digit is in.
import { MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { MIN_SIZE } from '../../grid/rules.ts';
import type { Line } from './line.ts';

/** Digits with spaces or delimiters, or else a row's width of spaces. */
const LOOSE = /^(?=.*\S| {9})[1-9 \t,;]{1,60}$|^\t+$/;
const BAND_GAPS = [3, 7];
const PITCHES = [1, 2, 3, 4];
/** From one cell to the next, and the further step from one box to the next. */
const BOX_STEPS = [
  [1, 1],
  [2, 1],
  [2, 2],
];

export function isLoose({ text }: Line): boolean {
  return LOOSE.test(text);
}

/**
 * The fields of such a grid, if these lines are just one. An empty line may be an empty row. Throws a PuzzleError if
 * their rows may have been trimmed at both ends.
 */
export function looseFields(lines: readonly Line[]): string[] | undefined {
  if (!lines.every((line) => isLoose(line) || line.kind === 'gap')) return undefined;
  const isBanded = lines.length === MAX_SIZE + 2 && BAND_GAPS.every((at) => lines[at].text.trim() === '');
  const texts = lines.map(({ text }) => text).filter((_, at) => !isBanded || !BAND_GAPS.includes(at));
  const size = texts.length;
  if (size < MIN_SIZE || size > MAX_SIZE) return undefined;
  const delimiter = /[\t,;]/.exec(texts.join(''))?.[0];
  const fields = (delimiter ? padded(texts, delimiter) : placed(texts))?.flat();
  const fits = fields?.every((field) => field.length <= 1 && Number(field) <= size);
  // A solution that has lost a digit or two is no puzzle.
  if (!fields || !fits || fields.filter((field) => field === '').length < size) return undefined;
  if (texts.every((text) => /^\d/.test(text)) && texts.some(({ length }) => length !== texts[0].length)) {
    const message = 'Every row starts with a digit, so its leading blanks may be lost. Write each blank as a dot.';
    throw new PuzzleError('row-length', message);
  }
  return fields;
}

/** A sheet whose rows stop at their last digit. */
function padded(texts: readonly string[], delimiter: string): string[][] | undefined {
  const rows = texts.map((text) => text.split(delimiter).map((field) => field.trim()));
  const stopsAtDigit = (row: string[]): boolean =>
    row.length <= texts.length && (row.length === 1 || row.at(-1) !== '');
  // Trimming the whole text takes the tabs off its last row only.
  const isWhole = (row: string[], at: number): boolean =>
    row.length === texts.length || (at === texts.length - 1 && stopsAtDigit(row));
  const isTrimmed = rows.every(stopsAtDigit) || (delimiter === '\t' && rows.every(isWhole));
  if (!isTrimmed || !rows.some((row) => row.length > 1 && row.includes(''))) return undefined;
  return rows.map((row) => texts.map((_, column) => row[column] ?? ''));
}

/** Spaces for blanks. The columns are where digits stand or, if one is empty, at even steps from the margin. */
function placed(texts: readonly string[]): string[][] | undefined {
  if (!texts.some((text) => /^ | {2}\d/.test(text))) return undefined;
  const used = [...new Set(texts.flatMap((text) => [...text.matchAll(/\d/g)].map(({ index }) => index)))];
  used.sort((first, second) => first - second);
  const stepsFrom = (start: number): number[][] =>
    PITCHES.map((pitch) => texts.map((_, column) => start + column * pitch));
  const spanning = stepsFrom(used[0]).filter((columns) => columns.at(-1) === used.at(-1));
  const inBoxes = BOX_STEPS.map(([pitch, gap]) =>
    texts.map((_, column) => column * pitch + Math.floor(column / 3) * gap),
  );
  const columns = [used, ...spanning, ...stepsFrom(0), ...inBoxes].find(
    (columns) => columns.length === texts.length && used.every((offset) => columns.includes(offset)),
  );
  return columns && texts.map((text) => columns.map((offset) => text[offset]?.trim() ?? ''));
}
