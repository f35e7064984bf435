const NEEDS_CLEANING = /[^ -~\t]|[[<`>\\&]|select all|\*\*/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes and the DOS end-of-file mark are what goes.
const UNSEEN = /\x1b\[[\d;]*m|\x1b\[20[01]~|[\x1a\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const MARKUP =
  /\[\/?(code|pre|quote|tt|b|i|u|s|colou?r)(=[^\]]{0,40})?\]|<\/?(code|pre|br|b|strong) ?\/?>|```\w{0,12}$|`|^(> ?)+/gi;
const ENTITY = /&(?:amp;)?(?:#(\d{2,5}|x[\da-f]{2,4})|([a-z]{2,6}));/gi;
const ENTITIES = new Map(
  Object.entries({ nbsp: ' ', gt: '>', lt: '<', quot: '"', apos: "'", colon: ':', vert: '|', middot: '·' }),
);
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_CELLS = /[\uff0e\uff10-\uff19]/;
/** One cell's candidates with something between them: `(3, 5, 6)`, `{3 5 6}`, `"3,5,6"`, `3,5,6` or `3/5/6`. */
const LISTED_MARKS = /[([{"] ?[1-9](?:[,/ ] ?[1-9]){1,8} ?[)\]}"]|(?<![^\s|])[1-9](?:[,/][1-9]){1,8}(?![^\s|])/g;

/** A line without what word processors, forums, mail and terminals add to it. */
export function cleaned(line: string): string {
  if (!NEEDS_CLEANING.test(line)) return line;
  const text = line
    .replace(ENTITY, (all, code, name) => (code ? String.fromCharCode(Number(`0${code}`)) : ENTITIES.get(name)) ?? all)
    .replace(UNSEEN, '')
    .replace(MARKUP, '')
    .replace(/\\([_*|:+.-])/g, '$1')
    .replace(/(?<!\S)\*\*(\d)\*\*(?!\S)/g, '$1')
    .replace(/^\s*code: select all(?=.*\S)/i, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/(?<!\p{L})…/gu, '...');
  return FULL_WIDTH_CELLS.test(text) ? text.replace(FULL_WIDTH, (character) => character.normalize('NFKC')) : text;
}

/** A row of pencil marks with each cell as one word. A list that is the whole line is a row, and stays as it is. */
export function withMarksJoined(line: string): string {
  if (/0|\p{L}{2}/u.test(line)) return line;
  const joined = line.replace(LISTED_MARKS, (marks) => marks.replace(/\D/g, ''));
  return joined.split(/[\s|,;]+/, 6).filter((word) => /\d/.test(word)).length >= 4 ? joined : line;
}
