// Where a chain begins in a post, and what may stand ahead of it.
import type { Layout } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { Cursor, INNER_LINK, MENTION, PLACE, sticky, TERM } from './cursor.ts';
import { NICE_LOOP } from './read-nice-loop.ts';

const MENTIONS = new RegExp(MENTION, 'g');
const GOES_ON = sticky(String.raw`\s*(?:\|\||[-|]\s*${TERM}|=(?! ?\d+\b(?! ?${PLACE})))`);
/** A node that opens the next line. */
export const BARE_CASE: RegExp = sticky(String.raw` ?\n\s*(?=${TERM}(?! ?(?:<>|= ?\d+\b)))`);
const NET = new RegExp(String.raw`${PLACE} ?(?:=|<>) ?[\d|]+(?: ?⇒)? ${PLACE} ?(?:=|<>) ?\d`);
export const SEVERAL = 'the text has several steps. Give one chain at a time';

/** Where the first node stands that has a link, or that is a Kraken's case on a line of its own. */
export function startOf(cursor: Cursor): number | undefined {
  const { text } = cursor;
  const loop = NICE_LOOP.exec(text)?.index;
  for (const { 0: term, 1: inside, index } of text.matchAll(new RegExp(TERM, 'g'))) {
    const end = index + term.length;
    if (loop !== undefined && end > loop) break;
    if (/\d.*[=-]/.test(inside ?? '') || cursor.sees(GOES_ON, end)) return index;
    const isAlone = /^[ |]*$/.test(text.slice(text.lastIndexOf('\n', index) + 1, index)) && /^[(\d]/.test(term);
    if (isAlone && cursor.sees(BARE_CASE, end)) return index;
  }
  return loop;
}

/** The one conclusion of a text may end its title, as a Kraken's often does. */
export function withConclusionLast(cursor: Cursor): Cursor {
  const [ahead, rest = '', another] = cursor.text.split('⇒');
  const end = rest.indexOf('\n');
  if (end < 0 || another !== undefined || (startOf(cursor) ?? 0) <= ahead.length + end) return cursor;
  return new Cursor(`${ahead}${rest.slice(end)}\n⇒${rest.slice(0, end)}`);
}

/** A grid, talk, a bullet and a name. A name may give the cells of its pattern, ahead of a colon or a line's end. */
export function readHeading(layout: Layout, cursor: Cursor): number[] {
  const { text } = cursor;
  const start = startOf(cursor);
  const net = text.search(NET);
  if (net >= 0 && net <= (start ?? net))
    throw cursor.unread('this is a net. Only chains, loops and Krakens can be checked', net);
  if (start === undefined) {
    const why = 'a chain looks like (5=3)r1c5 - (3)r2c4 = (3)r2c1';
    throw text.trim()
      ? cursor.unread(why, text.lastIndexOf('\n', Math.max(0, text.search(MENTIONS))) + 1)
      : new PuzzleError('bad-chain', `The text has no chain: ${why}.`);
  }
  const heading = text.slice(0, start);
  const cells = [...heading.matchAll(MENTIONS)].flatMap(({ 0: name, index }) => {
    const from = heading.lastIndexOf('\n', index) + 1;
    const [line] = heading.slice(from).split('\n', 1);
    if (line.includes('⇒')) throw cursor.unread(SEVERAL, from);
    const isName = /[a-z]{2}/.test(line) && !/[=<]|(?<!\w)[+-]\d+ ?r\d/.test(line) && /\d$/.test(name);
    if (!isName || !/[:\n]/.test(heading.slice(index)))
      throw cursor.unread('it names a cell, and is neither a link nor the name of a pattern', from);
    cursor.at = index + name.length;
    return cursor.cells(layout, name);
  });
  const broken = heading.search(new RegExp(String.raw`(?:${INNER_LINK}[^\s:]|\(\d+\)\w)\S{0,20} ?[=-]\s*$`));
  if (broken >= 0) throw cursor.unread('a node is written as (3)r4c5', broken);
  cursor.at = start;
  return cells;
}
