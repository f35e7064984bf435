import { MAX_SIZE } from '../../grid/digits.ts';
import { BLANKS } from '../cells.ts';

/** A line that may be a row of a grid, with every kind of bar as `|`. */
export interface Row {
  readonly line: number;
  readonly text: string;
  /** It shows no digit or dot, so it may as well be a rule or padding. */
  readonly isDoubtful: boolean;
}

const BARS = /[│┃║┆┇┊┋╎╏¦‖]|(?<!#[A-Z/0]{3,5})!|(?<!\d):|:(?!\d)/g;
const RULE = /^[\s|+=~#*.,:;'`´\\/_\-–—−\u2500-\u257f]+$/;
const RULE_OR_ROW = /^[\s|,;]*$|^[\s|,;]*([-–—−_*])(?:[\s|,;]*\1){0,8}[\s|,;]*$/;
const ROW_LABEL = /^\s*(?:[a-jA-J]|[rR]\d|[rR]ow ?\d)(?:[,;\t]|:|(?= *\|)| +(?=\S))/;
const LIST_ROW = /^\s*(?:[\w.]+\s*=\s*)?(?:[\w.]*array(?=\()|new \w+\[\]\s*)?[[{(]+([^[\]{}()]*)(?:[\]})]+[,;]?|;)\s*$/;
/** What closes an array after its last row: NumPy's type, or a bracket that the row did not open. */
const LIST_END = /, ?dtype=[\w.]+\)\s*$|(?<=^[^[(]*\d)[\])];?\s*$/;
const CELL_MARKS = new RegExp(`[1-9${BLANKS}]`, 'g');
const PROSE = /[a-wyz]{3}|[^\P{L}a-z]{2}|r\d+c\d|=|^\s*(\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3\d{4})[\s,;]*$/iu;
/** What people write beside a grid: after a frame, after a row's last bar or bracket, by an arrow, or well apart. */
const AFTER_FRAME = /^(\s*[+.:'*|]-{5}[-+.:'*|]{10,})\s[^|+]*$/;
const BESIDE_ROW = [
  /^(\s*(?:\|[^|]{5,}){3}\|)[^|]+$/,
  /(\|) *[A-J]\s*$/,
  /([\]})][,;]?|, )\s*(?:#|%|--\s|\/[*/]).*/,
  /(\s)(?:#(?![1-9]+(?!\d))|% |\/\/|<[-=<]*(?=\s|$)|←).*|^\s*(?:[-=]+>|→)/,
  /^(.{8,}? ) +(?:[A-Za-z][a-z]{2}|[A-Z]{2}[= ]|\d\d?\.\d\/)[^|]*$/,
];
/** Bold or italic in a cell of a Markdown table. */
const EMPHASIS = /(?<=^|\|)\s*([*_]{1,3})(\w{1,9}?)\1\s*(?=\||$)/g;
const LONGEST_ROW = 400;

/** A line of a grid's frame. */
export function isFrame(line: string): boolean {
  if (line.length > LONGEST_ROW) return false;
  const text = line.replace(BARS, '|').replace(AFTER_FRAME, '$1');
  return RULE.test(text) && !RULE_OR_ROW.test(text) && /[^\s|.,;]/.test(text);
}

export function rowOf(source: string, line: number): Row | undefined {
  if (source.length > LONGEST_ROW) return undefined;
  const text = bare(source);
  if (RULE_OR_ROW.test(text)) return { line, text, isDoubtful: true };
  const cells = text.match(CELL_MARKS)?.length ?? 0;
  const others = text.replace(CELL_MARKS, '').match(/\p{L}/gu)?.length ?? 0;
  const separators = text.match(/[|,;\t]/g)?.length ?? 0;
  const isWide = cells >= 4 || separators >= 3 || /\|.*\|/.test(text);
  const isRow = (isWide && cells > others && !PROSE.test(text)) || isSheetRow(text);
  return isRow ? { line, text, isDoubtful: false } : undefined;
}

/** Text in one cell of a spreadsheet's row is a fault of that cell, and does not make the row a title. */
function isSheetRow(text: string): boolean {
  const fields = text.split(/[,;\t]/).map((field) => field.trim());
  const others = fields.filter((field) => !/^[\d.]?$/.test(field));
  return fields.length >= MAX_SIZE && others.length === 1 && fields.some((field) => /^[1-9]$/.test(field));
}

/** Without a name in front, a comment behind, or the brackets and quotes of a programming language. */
function bare(source: string): string {
  const isTable = source.split('|').length > 5;
  const plain = isTable ? source.replace(EMPHASIS, ' $2 ').replaceAll('&nbsp;', ' ') : source;
  const text = BESIDE_ROW.reduce((rest, remark) => rest.replace(remark, '$1'), plain)
    .replace(LIST_END, '')
    .replace(LIST_ROW, '$1')
    .replace(/^\s*\[?(["'])([^"']{4,})\1\]?,?\s*$/, '$2')
    .replace(/"|'(?=\S')|(?<='\S)'/g, '')
    .replace(/\b(null|none|nan)\b/gi, '0');
  return text
    .replace(ROW_LABEL, '')
    .replace(/^\s*\| *(?:[A-J]|r\d|row ?\d) *(?=\|)/i, '')
    .replace(BARS, '|')
    .replace(/\|\|(?=\s)/g, '|');
}
