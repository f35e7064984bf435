// What the lines between two blocks say. Their words give a label or raise a doubt, and decide nothing else.
import { type Mention, mentionsIn } from '../doubts.ts';
import type { Block } from './blocks.ts';
import { isColumnNumbers, type Line } from './line.ts';

/** What the lines above a puzzle say, which may reach the puzzles after it too. */
export interface Scope {
  /** `isApart`: it stands over the file, and not on top of one puzzle. */
  readonly rules?: { readonly words: string; readonly line: number; readonly isApart: boolean };
  /** What the title may name holds until the next title, and what the lines above it name until the next such lines. */
  readonly title?: readonly Mention[];
  readonly above?: readonly Mention[];
}

/** SudoCue's headers: author, description, comment, date, source, level and address. */
const SUDOCUE_HEADER = /^#[ADCBSLU]\S/;

/** A row outside any grid is a title of figures. */
function isText({ form }: Line): boolean {
  return /words|comment|header|row/.test(form);
}

export function has(lines: readonly Line[], form: Line['form']): boolean {
  return lines.some((line) => line.form === form);
}

export function mentionsOf(lines: readonly Line[]): Mention[] {
  return lines.flatMap(({ form, text, number }) => (form === 'rules' ? [] : mentionsIn(text, `line ${number}`)));
}

export function statedIn(lines: readonly Line[]): string | undefined {
  return has(lines, 'rules') ? String(lines.flatMap(({ form, body }) => (form === 'rules' ? body : []))) : undefined;
}

/** An empty line, and then a title or a `Rules:` line. */
export function isHeaded(lead: readonly Line[]): boolean {
  const gap = lead.findIndex(({ form }) => form === 'gap');
  return gap >= 0 && lead.slice(gap).some((line) => isText(line) || line.form === 'rules');
}

export function titleOf(lines: readonly Line[]): string | undefined {
  const texts = lines.filter((line) => isText(line) && !isColumnNumbers(line)).map(({ text }) => text.trim());
  const headers = texts.filter((text) => SUDOCUE_HEADER.test(text));
  if (headers.length > 1 || /^#D[A-Z\d]/.test(headers[0])) return headers.find((text) => text[1] === 'D')?.slice(2);
  return /[^\s#%/,;](.*[^\s,;:])?/s.exec(texts.at(-1) ?? '')?.[0].replace(/^"(.*)"$/, '$1');
}

/**
 * The scope of the puzzle under these lines. A `Rules:` line reaches every puzzle up to the next one. If it sat on top
 * of one puzzle, and this one is set off as another kind might be, it is only a doubt from here on.
 */
export function scopeUnder(lines: readonly Line[], scope: Scope, block: Block): Scope {
  // The rows of a table answer for their own columns.
  const said = block.form === 'row' ? lines.filter(({ form }) => form !== 'header') : lines;
  const last = said.findLast(({ form }) => form !== 'frame' && form !== 'aside');
  const rest = said.filter((line) => line !== last);
  const [title, above] = [last && isText(last) ? mentionsOf([last]) : undefined, mentionsOf(rest)];
  // A map that stands over its grid may be meant for the grids after it too.
  if (block.regions && !block.form) above.push(...mentionsIn('regions:', `line ${block.line}`));
  const [words, line = 0] = [statedIn(lines), lines.find(({ form }) => form === 'rules')?.number];
  if (words !== undefined) return { rules: { words, line, isApart: last?.form !== 'rules' }, title, above };
  const isTitled = (line: Line): boolean => isText(line) || /^\+-/.test(line.text);
  const isSetOff = block.form === 'grid' ? lines.some(isTitled) : has(lines, 'words') && isHeaded(lines);
  const lapsed = isSetOff && !scope.rules?.isApart ? scope.rules : undefined;
  // Maps are each puzzle's own, so only the other rules can have been meant for more.
  if (lapsed) above.push(...mentionsIn(lapsed.words.replace(/killer|jigsaw|irregular/gi, ''), `line ${lapsed.line}`));
  if (!rest.some(isText)) above.push(...(scope.above ?? []).slice(0, 9));
  return { rules: lapsed ? undefined : scope.rules, title: title ?? scope.title, above };
}

/** The lines that hang below a puzzle and stop short of the next. Rules among them are its own if it has none yet. */
export function hangingIn(lead: readonly Line[], isLast: boolean, hasRules: boolean): Line[] {
  const gap = isLast ? lead.length : lead.findIndex(({ form }) => form === 'gap');
  const lines = lead.slice(0, Math.max(0, gap));
  const isFooter = isLast || !(hasRules || has(lines, 'words'));
  return lines.filter(({ form }) => form !== 'header' && (isFooter || form !== 'rules'));
}

/** The words right below a line of a list, where a puzzle should be, unless they end as a sentence or a heading does. */
export function straysIn(lead: readonly Line[]): Line[] {
  const end = lead.findIndex(({ form }) => /gap|frame|rules/.test(form));
  const words = lead
    .slice(0, end < 0 ? undefined : end)
    .filter((line) => /words|row/.test(line.form) && !isColumnNumbers(line));
  return words.some(({ text }) => /(:|\p{L}[.?!]+)\s*$|r\dc\d/iu.test(text)) ? [] : words;
}
