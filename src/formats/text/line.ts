import { isComment } from './clean.ts';
import { MOVE } from './draft.ts';
import { type Header, headerOf, isRowUnder, numberedHeader } from './header.ts';
import { findRecord, isPlainLine, missingRecord, type PuzzleRecord } from './record.ts';
import { isFrame, type Row, rowOf } from './rows.ts';
import { type Heading, headingOf } from './sections.ts';
import { rulesIn } from './typed-rules.ts';

/** What a line is, going by that line alone. An `aside` is neither part of a puzzle nor its title. */
type Meaning =
  | { readonly kind: 'gap' | 'frame' | 'aside' | 'comment' | 'prose' | 'state' | 'move' }
  | { readonly kind: 'header'; readonly header: Header }
  | { readonly kind: 'rules'; readonly words: string }
  | { readonly kind: 'heading'; readonly heading: Heading }
  | { readonly kind: 'record'; readonly record: PuzzleRecord }
  | { readonly kind: 'row'; readonly row: Row };

export type Line = Meaning & { readonly line: number; readonly text: string };

const ASIDES: readonly RegExp[] = [
  // Ratings, and marks that point at a column.
  /^[[(]?(?:[a-z]{2,6}(?: rating)?\s*[=:]?\s*)?\d\d?\.\d(\/\d\d?\.\d){1,2}[\])]?$/i,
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
const LONGEST_ASIDE = 400;

/** `header` is that of the table that the line stands in. */
export function lineOf(text: string, line: number, header: Header | undefined): Line {
  return { line, text, ...meaningOf(text, line, header) };
}

function meaningOf(text: string, line: number, header: Header | undefined): Meaning {
  if (isPlainLine(text)) return { kind: 'record', record: { cells: text } };
  const words = text.trim();
  // A row of empty cells has its tabs.
  if (words === '' && text.split('\t', 4).length < 4) return { kind: 'gap' };
  if (isComment(text) && !isRowUnder(header, text)) return asHeader(headerOf(text)) ?? { kind: 'comment' };
  if (isFrame(text)) return { kind: 'frame' };
  const stated = statementOf(words) ?? asHeader(numberedHeader(text));
  if (stated) return stated;
  const record = findRecord(text, header);
  if (record) return { kind: 'record', record };
  const isAside = words.length <= LONGEST_ASIDE && ASIDES.some((pattern) => pattern.test(words));
  const row = isAside ? undefined : rowOf(text, line);
  const next = row ? undefined : asHeader(headerOf(text));
  const missing = header && !next && missingRecord(text, header, row !== undefined);
  if (missing) return { kind: 'record', record: missing };
  return row ? { kind: 'row', row } : (next ?? { kind: isAside ? 'aside' : 'prose' });
}

function asHeader(header: Header | undefined): Meaning | undefined {
  return header && { kind: 'header', header };
}

function statementOf(text: string): Meaning | undefined {
  const [words, heading] = [rulesIn(text), headingOf(text)];
  if (words !== undefined) return { kind: 'rules', words };
  if (heading) return { kind: 'heading', heading };
  if (/^\[state\]$/i.test(text)) return { kind: 'state' };
  if (/^[01] [12] [23] [\d ]+ 79 80( 81)?$/.test(text)) return { kind: 'aside' };
  return MOVE.test(text) ? { kind: 'move' } : undefined;
}
