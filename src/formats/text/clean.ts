const NEEDS_CLEANING = /[^ -~\t]|[[<`>\\]|&nbsp;|select all|\*\*/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes and the DOS end-of-file mark are what goes.
const UNSEEN = /\x1b\[[\d;]*m|\x1b\[20[01]~|[\x1a\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const MARKUP =
  /\[\/?(code|pre|quote|tt|b|i|u|colou?r)(=[^\]]{0,40})?\]|<\/?(code|pre|br|b|strong) ?\/?>|```\w{0,12}$|`|^(> ?)+/gi;
const COMMENT = /^\s*"?(#(?!(N\/A|NAME\?|(DIV\/0|NULL|NUM|REF|VALUE)!)"?([,;\t]|$))|%|\/\/)/;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_CELLS = /[\uff0e\uff10-\uff19]/;

/** A line without what word processors, forums, mail and terminals add to it. */
export function cleaned(line: string): string {
  if (!NEEDS_CLEANING.test(line)) return line;
  const text = line
    .replace(UNSEEN, '')
    .replace(MARKUP, '')
    .replace(/\\([_*])/g, '$1')
    .replaceAll('&nbsp;', ' ')
    .replace(/(?<!\S)\*\*(\d)\*\*(?!\S)/g, '$1')
    .replace(/^\s*code: select all(?=.*\S)/i, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/(?<!\p{L})…/gu, '...');
  return FULL_WIDTH_CELLS.test(text) ? text.replace(FULL_WIDTH, (character) => character.normalize('NFKC')) : text;
}

/** In a row of pencil marks, `#579` is a marked cell; in a spreadsheet, `#N/A` is a cell whose formula failed. */
export function isComment(line: string): boolean {
  return COMMENT.test(line) && !/^\s*#[1-9]+(\s+\|?\s*\S{0,2}[1-9]\S*){8}/.test(line);
}
