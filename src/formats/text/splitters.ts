import { MAX_SIZE } from '../../grid/digits.ts';
import { commonest } from '../cells.ts';
import { plainField } from './fields.ts';
import type { Row } from './rows.ts';

/** One way to cut every row into cells. Gives nothing for rows that are not laid out that way. */
type Splitter = (rows: readonly Row[]) => string[][] | undefined;

export interface SplitRow extends Row {
  readonly fields: readonly string[];
}

const SEPARATORS = /[\s|,;]+/g;

/** Spreadsheets, and tables that have a bar after every cell. An empty field is a blank. */
function byDelimiter(rows: readonly Row[]): string[][] | undefined {
  const solid = rows.filter(({ isDoubtful }) => !isDoubtful);
  const divides = (mark: string): boolean =>
    2 * solid.filter(({ text }) => text.split(mark).length > 3).length > solid.length;
  const delimiter = ['\t', ';', ',', '|'].find(divides);
  if (!delimiter) return undefined;
  const isFramed = delimiter === '|' && solid.every(({ text }) => /^\s*\|/.test(text) && /\|\s*$/.test(text));
  return rows.map(({ text }) => {
    const fields = text.split(delimiter).map(plainField);
    return isFramed ? fields.slice(1, -1) : fields;
  });
}

/** Boxes with spaces for blanks: a digit's distance from the bar on its left says which column it is in. */
function byPosition(rows: readonly Row[]): string[][] | undefined {
  if (!rows.every(({ text }) => /^[ |1-9]*$/.test(text) && text.includes('|'))) return undefined;
  const boxes = rows.map(({ text }) => text.split('|'));
  const [opens, closes] = [0, -1].map((end) => boxes.every((row) => row.at(end)?.trim() === ''));
  const isFramed = opens && closes;
  const inner = boxes.map((row) => (isFramed ? row.slice(1, -1) : row));
  if (inner.every((row) => row.join('').length === MAX_SIZE) && rows.length % MAX_SIZE === 0)
    return inner.map((row) => [...row.join('')].map((cell) => cell.trim()));
  // With no bar on its left, the first box is measured from the bar on its right.
  const width = inner[0].length > 2 ? inner[0][1].length : inner[0][0]?.length + 1;
  const aligned = inner.map((row) =>
    row.map((box, at) => (at > 0 || isFramed ? box : box.padStart(width).slice(-width))),
  );
  const offsets = [...new Set(aligned.flat().flatMap((box) => [...box.matchAll(/\d/g)].map(({ index }) => index)))];
  offsets.sort((first, second) => first - second);
  return aligned.map((row) => row.flatMap((box) => offsets.map((offset) => box[offset]?.trim() ?? '')));
}

function byCharacter(rows: readonly Row[]): string[][] {
  return rows.map(({ text }) => [...text.replace(SEPARATORS, '')]);
}

function byWord(rows: readonly Row[]): string[][] {
  return rows.map(({ text }) => text.split(SEPARATORS).filter(Boolean));
}

/** In the order in which they are tried. */
const SPLITTERS: readonly Splitter[] = [byDelimiter, byPosition, byCharacter, byWord];

/** Each way to split the rows, without the empty rows that are drawn unlike the grid's blanks, and so are rules. */
export function* splittings(rows: readonly Row[]): Generator<SplitRow[]> {
  if (rows.every(({ isDoubtful }) => isDoubtful)) return;
  for (const splitter of SPLITTERS) {
    const split = splitter(rows)?.map((fields, index) => ({ ...rows[index], fields }));
    if (!split) continue;
    const solid = split.filter(({ isDoubtful }) => !isDoubtful);
    const used = new Set(solid.flatMap(({ fields }) => fields));
    const width = commonest(solid.map(({ fields }) => fields.length));
    yield split.filter(({ isDoubtful, fields }) => !isDoubtful || (fields.length === width && used.has(fields[0])));
  }
}

/** How many boxes the bars divide a row into. */
export function boxesAcross(rows: readonly Row[]): number | undefined {
  return commonest(
    rows.map(
      ({ text }) =>
        text
          .trim()
          .replace(/^\||\|$/g, '')
          .split('|').length,
    ),
  );
}
