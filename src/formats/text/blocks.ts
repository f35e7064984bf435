// Cuts lines into blocks by structure alone. Every function here goes by the lines that it is given, and nothing else.
import { MAX_SIZE } from '../../grid/digits.ts';
import { firstOf, noPuzzle } from '../cells.ts';
import { unheadedMap } from '../doubts.ts';
import { type Draft, draftOf } from './draft.ts';
import { garbledIn, isColumnNumbers, isRow, isSolid, type Line } from './line.ts';
import { gridFault, readGrids, type Span } from './shapes/grid.ts';
import { isLoose } from './shapes/loose.ts';
import { continues, labelsOf, sectionAt } from './shapes/sections.ts';

/** A part of a puzzle, under its lead: the lines since the block before. */
export interface Block extends Draft {
  line: number;
  lead: readonly Line[];
}

/** Frames, padding and remarks included. */
export const MOST_LINES_OF_A_GRID = 60;
/** Grids with no break between them are read this many rows at a time. A multiple of every size. */
const MOST_ROWS = 2520;

/** Each gives the blocks that start at a line, or nothing if the lines there have another shape. */
const SHAPES: readonly ((lines: readonly Line[], start: number) => Span[] | undefined)[] = [section, letterMap, grids];

/** The blocks among some lines, each with the index of the line after it. */
export function blocksIn(lines: readonly Line[]): { block: Block; end: number }[] {
  const blocks: { block: Block; end: number }[] = [];
  for (let at = 0, taken = 0; at < lines.length; at = Math.max(at + 1, taken)) {
    for (const { first, last, draft } of firstOf(SHAPES, lines, at) ?? []) {
      const [start, end] = [lines.indexOf(first, at), lines.indexOf(last, at) + 1];
      const [lead, garbled] = [lines.slice(taken, start), garbledIn(lines.slice(start, end))];
      blocks.push({ block: { ...draft, line: first.number, lead, garbled }, end });
      taken = end;
    }
  }
  return blocks;
}

/** A heading of ours and the lines under it. Empty lines and frames do not end it. */
function section(lines: readonly Line[], start: number): Span[] | undefined {
  const [name, first] = sectionAt(lines[start].text.trim()) ?? [];
  if (!name) return undefined;
  const texts = first ? [first] : [];
  let last = lines[start];
  for (const line of lines.slice(start + 1)) {
    if (line.form === 'gap' || line.form === 'frame') continue;
    if (line.form === 'rules' || !continues(name, texts, line.text.trim(), line.number > last.number + 1)) break;
    texts.push(line.text.trim());
    last = line;
  }
  return [{ first: lines[start], last, draft: { [name]: texts } }];
}

/** A map of letters with no heading would pass for words, and its puzzle for a classic one. */
function letterMap(lines: readonly Line[], start: number): Span[] | undefined {
  const widthOf = ({ text }: Line): number => (/^(?=.*\w)[\s|,.a-z]{4,40}$/i.test(text) ? labelsOf(text).length : 0);
  const width = /words|aside/.test(lines[start].form) ? widthOf(lines[start]) : 0;
  if (width < 4 || width > MAX_SIZE) return undefined;
  const rows = lines.slice(start, start + 2 * width).filter(({ form }) => form !== 'gap' && form !== 'frame');
  const isSquare = rows.slice(0, width).filter((row) => widthOf(row) === width).length === width;
  return isSquare ? [{ first: rows[0], last: rows[width - 1], draft: { fault: unheadedMap() } }] : undefined;
}

/** Rows and frames. Empty lines and words end a grid that is whole, and are passed over inside one that is not. */
function grids(lines: readonly Line[], start: number): Span[] | undefined {
  const read = (from: number, to: number): Span[] | undefined => readGrids(lines.slice(from, to));
  const solidTo = (to: number): Line[] => lines.slice(start, to).filter(isSolid);
  // Nothing starts in the midst of lines that show no cell.
  const isAmid = [-1, 1].every((step) => lines[start + step]?.form === lines[start].form);
  let end = isAmid && /frame|faint|gap/.test(lines[start].form) ? start : runEnd(lines, start);
  if (end === start) return undefined;
  let found = read(start, end);
  for (let next = nextRun(lines, end); !found && next; next = nextRun(lines, end)) {
    const further = runEnd(lines, next);
    const mayGoOn = solidTo(end).length > 0 || lines.slice(end, next).every(({ form }) => form === 'gap');
    if (!mayGoOn || further - start > MOST_LINES_OF_A_GRID) break;
    found = read(start, further);
    if (!found && (solidTo(further).length > MAX_SIZE || read(next, further))) break;
    end = further;
  }
  const solid = solidTo(end);
  if (found || solid.length < 3) return found ?? loneRow(lines[start]);
  const draft = draftOf('grid', gridFault(lines.slice(start, end).filter(isRow)));
  return [{ first: solid[0], last: solid[solid.length - 1], draft }];
}

/** A row outside any grid is what is left of a puzzle, unless it is short enough to be a title. */
function loneRow(line: Line): Span[] | undefined {
  const isCells = /^\s*([\d._][\s|,;]*){8,}$/.test(line.body) && !(isColumnNumbers(line) && /\d\W/.test(line.text));
  return isCells ? [{ first: line, last: line, draft: draftOf('line', noPuzzle(line.body)) }] : undefined;
}

/** Where the rows and frames that start here end. A row with no mark for its blanks may look like words, or like nothing. */
function runEnd(lines: readonly Line[], start: number): number {
  let [end, rows, areLoose] = [start, 0, true];
  for (; end < lines.length; end++) {
    const line = lines[end];
    areLoose &&= isLoose(line) && end - start < MOST_LINES_OF_A_GRID;
    const isFrame = line.form === 'frame' && (end === start || lines[end - 1].form !== 'frame');
    if (isRow(line) ? rows++ === MOST_ROWS : !isFrame && !areLoose) break;
  }
  return end;
}

/** Where the next rows or frames start, unless a heading comes first. */
function nextRun(lines: readonly Line[], from: number): number | undefined {
  for (let at = from; at < Math.min(lines.length, from + MOST_LINES_OF_A_GRID); at++) {
    if (/rules|state/.test(lines[at].form) || sectionAt(lines[at].text.trim())) break;
    if (isRow(lines[at]) || lines[at].form === 'frame' || isLoose(lines[at])) return at;
  }
  return undefined;
}
