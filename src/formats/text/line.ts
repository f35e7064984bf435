import { MIN_SIZE } from '../../grid/rules.ts';
import { BLANKS } from '../cells.ts';

/**
 * What a line that holds no whole puzzle looks like, going by that line alone. A `faint` row shows no digit or dot, so
 * it may as well be part of a frame. An `aside` is neither part of a puzzle nor its title.
 */
type Form = 'gap' | 'frame' | 'row' | 'faint' | 'aside' | 'comment' | 'words' | 'rules' | 'state' | 'header';

export interface Line {
  readonly number: number;
  readonly text: string;
  readonly form: Form;
  /** A row's cells alone, with every kind of bar as `|`; or the names in a `Rules:` line. */
  readonly body: string;
}

const LONGEST_ROW = 400;
const COMMENT = /^\s*"?(#(?!(N\/A|NAME\?|(DIV\/0|NULL|NUM|REF|VALUE)!)"?([,;\t]|$))|%|\/\/)/;
const BARS = /[│┃║┆┇┊┋╎╏¦‖]|(?<!#[A-Z/0]{3,5})!|(?<!\d):|:(?!\d)/g;
const STROKES = /^[\s|+=~#*.,:;'`´\\/_\-–—−·\u2500-\u257f]+$/;
const FAINT_ROW = /^[\s|,;]*$|^[\s|,;]*([-–—−_*])(?:[\s|,;]*\1){0,8}[\s|,;]*$/;
const ROW_LABEL = /^\s*(?:[a-jA-J]|[rR]\d|[rR]ow ?\d)(?:[,;\t]|:|(?= *\|)| +(?=\S))/;
const LIST_ROW = /^\s*(?:[\w.]+\s*=\s*)?(?:[\w.]*array(?=\()|new \w+\[\]\s*)?[[{(]+([^[\]{}()]*)(?:[\]})]+[,;]?|;)\s*$/;
/** What closes an array after its last row: NumPy's type, or a bracket that the row did not open. */
const LIST_END = /, ?dtype=[\w.]+\)\s*$|(?<=^[^[(]*\d)[\])];?\s*$/;
/** A byte that was not Unicode may have been a blank. */
const CELL_MARKS = new RegExp(`[1-9\ufffd${BLANKS}]`, 'g');
const PROSE = /[a-wyz]{3}|[^\P{L}a-z]{2}|r\d+c\d|=|^\s*(\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3\d{4})[\s,;]*$/iu;
/** What people write beside a grid: after a frame, after a row's last bar or bracket, by an arrow, or well apart. */
const AFTER_FRAME = /^(\s*[+.:'*|]-{5}[-+.:'*|]{10,})\s[^|+]*$/;
const BESIDE_ROW = [
  /^(\s*(?:\|[^|]{5,}){3}\|)[^|]+$/,
  /(\|) *[A-J]\s*$/,
  /([\]})][,;]?|, )\s*(?:#(?![1-9]{2})|%|--\s|\/[*/]).*/,
  /(\s)(?:#(?!-?[1-9]+(?!\d))|% |\/\/|<[-=<]*(?=\s|$)|←).*|^\s*(?:[-=]+>|→)/,
  /^(.{8,}? ) +(?:[A-Za-z][a-z]{2}|[A-Z]{2}[= ]|\d\d?\.\d\/)[^|]*$/,
];
/** Text in one cell of a spreadsheet's row is a fault of that cell, and does not make the row a title. */
const SHEET_ROW = /^(?=([^,;\t]*[,;\t]){8})(?=(.*[,;\t])? ?[1-9]([,;\t]|$))( ?[\d.]?[,;\t])*[^,;\t]+([,;\t] ?[\d.]?)*$/;
/** Bold or italic in a cell of a Markdown table. */
const EMPHASIS = /(?<=^|\|)\s*([*_]{1,3})(\w{1,9}?)\1\s*(?=\||$)/g;
const ASIDES: readonly RegExp[] = [
  // Ratings, and marks that point at a column.
  /^[[(]?(?:[a-z]{2,6}(?: rating)?\s*[=:]?\s*)?\d\d?\.\d([/ ]\d\d?\.\d){1,2}[\])]?$/i,
  /^[[(]?(?:(?:se|er|ed|rating|rated|score)(?: rating)?\s*[=:]?\s*[\d.]{1,5}|\d\d?\.\d)[\])]?$/i,
  /^[|\s-]*[\^↑↓▲▼]|^[v\s]+$/,
  // Column names.
  /^[^a-z]{0,20}a\W+b\W+c\W+d(\W+[e-j])*\W*$|^(row|id)?[^a-z]{0,20}(c(ol(umn)?)?[ _]?\d\W*){4,9}$/i,
  // What solvers, qqwing above all, print around a puzzle.
  /^(\d+\. )?round: \d+ - |^\d+ puzzles? (generated|solved)|^(number of [\w /]+|difficulty|time|size):/i,
  /^(the solution to |there (are|is) \w+ solutions?|puzzle (has no|is not)|no solve instr|history was not)/i,
  // What forums, spreadsheets and source code put around it.
  /^(code:?( select all)?|select all|copy( code)?|hidden text:? show|spoiler:?|sep=.|\[puzzle\])$/i,
  /[=(\]]\s*[[{(]$|^[\]})]+[,;]?$/,
];

export function lineOf(text: string, number: number): Line {
  const line = (form: Form, body = ''): Line => ({ number, text, form, body });
  const words = text.trim();
  // A row of empty cells has its tabs.
  if (words === '' && text.split('\t', 4).length < 4) return line('gap');
  if (isComment(text)) return line('comment');
  if (text.length > LONGEST_ROW) return line('words');
  if (isFrame(text)) return line('frame');
  if (/^\[state\]$/i.test(words)) return line('state');
  if (ASIDES.some((pattern) => pattern.test(words))) return line('aside');
  const body = bare(text);
  if (FAINT_ROW.test(body)) return line('faint', body);
  return isRowOfCells(body) || SHEET_ROW.test(body) ? line('row', body) : line('words');
}

/** In a row of pencil marks, `#579` is a marked cell; in a spreadsheet, `#N/A` is a cell whose formula failed. */
export function isComment(text: string): boolean {
  return COMMENT.test(text) && !/^\s*#[1-9-]+(\s+\|?\s*\S{0,2}[1-9]\S*){8}/.test(text);
}

/** Only strokes, or long strokes with any one character for each corner. */
export function isFrame(text: string): boolean {
  const line = text.length > LONGEST_ROW ? '' : text.replace(BARS, '|').replace(AFTER_FRAME, '$1');
  const corners = line.split(/[-=–─═]{5,}/);
  const isDrawn = STROKES.test(line) || (corners.length > 1 && corners.every((corner) => /^\s*\D? *$/.test(corner)));
  return isDrawn && !FAINT_ROW.test(line) && /[^\s|.,;·]/.test(line);
}

export function isRow({ form }: Line): boolean {
  return form === 'row' || form === 'faint';
}

function isRowOfCells(text: string): boolean {
  const cells = text.match(CELL_MARKS)?.length ?? 0;
  const letters = text.match(/(?![xX])\p{L}(?![1-9])/gu)?.length ?? 0;
  const isWide = cells >= 4 || /([|,;\t][^|,;\t]*){3}|\|.*\|/.test(text);
  return isWide && cells > letters && !PROSE.test(text);
}

/** Without a name in front, a comment behind, or the brackets and quotes of a programming language. */
function bare(text: string): string {
  const plain = text.split('|').length > 5 ? text.replace(EMPHASIS, ' $2 ') : text;
  return BESIDE_ROW.reduce((rest, remark) => rest.replace(remark, '$1'), plain)
    .replace(LIST_END, '')
    .replace(LIST_ROW, '$1')
    .replace(/^\s*\[?(["'])([^"']{4,})\1\]?,?\s*$/, '$2')
    .replace(/"|'(?=\S')|(?<='\S)'/g, '')
    .replace(/\b(null|none|nan)\b/gi, '0')
    .replace(ROW_LABEL, '')
    .replace(/^\s*\| *(?:[A-J]|r\d|row ?\d) *(?=\|)/i, '')
    .replace(BARS, '|')
    .replace(/\|\|(?=\s)/g, '|');
}

export function isSolid({ form }: Line): boolean {
  return form === 'row';
}

export function isColumnNumbers({ body }: Line, size = MIN_SIZE): boolean {
  const figures = body.replace(/[\s|,;#\\/a-w]/gi, '');
  return figures.length >= size && /^0?1234?5?6?7?8?9?$/.test(figures);
}

/** The first line with bytes that were not Unicode. */
export function garbledIn(lines: readonly Line[]): number | undefined {
  return lines.find(({ text }) => text.includes('\ufffd'))?.number;
}
