// Eureka notation as people type it. This reads the text alone: whether its links hold is for check-links.ts.
import { quoted } from '../formats/printable.ts';
import { ascending, type Candidate, candidate, type Effects } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { grouped } from '../step/wording.ts';

const LONGEST_CHAIN_TEXT = 20_000;
const MOST_LINKS = 200;

/** Some digits in some cells. */
export interface Term {
  /** In the order written. */
  readonly digits: readonly number[];
  /** The digits are options, `(8|9)`, and not the locked digits of a set, `(5=237)`. */
  readonly isChoice: boolean;
  readonly cells: readonly number[];
}

/** True if any of its terms is. Nearly every node has just one. */
export type WrittenNode = readonly Term[];

export interface WrittenBranch {
  readonly nodes: readonly WrittenNode[];
  /** For each link, whether it is written as strong. A loop's last link leads back to the first node. */
  readonly strong: readonly boolean[];
}

export interface WrittenChain {
  /** One, or for a Kraken one for each case. */
  readonly branches: readonly WrittenBranch[];
  /** The conclusions that its author drew. */
  readonly stated: Effects;
  /** The text speaks of a rectangle, a BUG, a Tridagon or an almost hidden set. */
  readonly namesPattern: boolean;
  readonly finish?: 'singles' | 'basics';
}

const PLACE = String.raw`(?:r\d+c\d+|b\d+p\d+)`;
const CELLS = String.raw`${PLACE}(?:\s*,\s*${PLACE})*`;
const TERM = new RegExp(String.raw`\s*(?:als\s*)?(?:\(([\d\s|=-]+)\)|(\d+))?\s*(${CELLS})`, 'y');
const SIGNED = new RegExp(
  String.raw`[\s,;]*([+-])\s*\(?(\d+)\)?\s*(${CELLS})(?!\d|\s*(?:,\s*${CELLS}\s*)?(?:<>|=))`,
  'y',
);
const RELATED = new RegExp(String.raw`[\s,;]*(${CELLS})\s*(<>|=)\s*(\d+(?:,\d(?![\dr]))*)`, 'y');

/** A line with none of these is talk. */
const PART_OF_CHAIN = /r\d+c\d|b\d+p\d|^\W*(loop|[sb]tt?e|lcls(te)?)\W*$/;
const PATTERN_NAME = /\b(a?ur|bug|dp|ahs|th|rectangle|uniqueness|tridagon|guardians?|hidden)\b/;
const THROUGH_PATTERN = /= ?(?:[[(]?(?:a?ur|bug|dp|ahs|th|tridagon)[\])]? ?)?=(?!>)/g;

function unreadable(message: string): PuzzleError {
  return new PuzzleError('bad-chain', message);
}

/** Takes a text from the left, a pattern at a time. */
class Cursor {
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  get rest(): string {
    return this.text.slice(this.at).trim();
  }

  take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.text);
    if (match) this.at = sticky.lastIndex;
    return match;
  }

  expected(what: string): PuzzleError {
    const before = this.text
      .slice(0, this.at)
      .trim()
      .replace(/^.+(.{20})$/, '…$1');
    const found = this.rest ? `it has ${quoted(this.rest)}` : 'it ends';
    return unreadable(`The chain needs ${what} ${before ? `after ${quoted(before)}` : 'at its start'}, but ${found}.`);
  }
}

/** Throws a PuzzleError, `bad-chain`, that names the place where the text stops making sense. */
export function readEureka(layout: Layout, typed: string): WrittenChain {
  if (typed.length > LONGEST_CHAIN_TEXT)
    throw unreadable(`A chain may have at most ${grouped(LONGEST_CHAIN_TEXT)} characters.`);
  const [preface, text] = parted(typed);
  if (!text) throw unreadable('The text has no chain. One looks like (5=3)r1c5 - (3)r2c4 = (3)r2c1.');
  if (/=> ?[-+r]/.test(preface)) throw unreadable('The text has several steps. Give one chain at a time.');
  if (/^r\d+c\d+ ?(=|<>) ?\d+ ?=> ?r.*(=>|empty|\[)/.test(text))
    throw unreadable('This is a net. Only chains, loops and Krakens in Eureka notation can be checked.');
  if (/r\dc\d ?([-=])\d\1 ?r\dc/.test(text))
    throw unreadable('This is nice-loop notation. In Eureka, r1c2 =4= r1c5 -4- r2c4 is (4)r1c2 = (4)r1c5 - (4)r2c4.');
  const ending = /[ ,;]*\(?\b(?:(stt?e)|btt?e|lcls(?:te)?)\)?$/.exec(text);
  const [chain, ...conclusions] = text.slice(0, ending?.index).replace(THROUGH_PATTERN, '=').split('=>');
  const branches = chain.split('||').map((branch) => readBranch(layout, new Cursor(branch)));
  if (branches.length === 1 && branches[0].strong.length === 0)
    throw unreadable('A chain needs at least one link, as in (3)r4c5 = (3)r4c8.');
  if (branches.some(({ strong }) => strong.length > MOST_LINKS))
    throw unreadable(`A chain may have at most ${MOST_LINKS} links.`);
  if (branches.length > 1 && branches.some(({ nodes, strong }) => nodes.length === strong.length))
    throw unreadable('A case of a Kraken cannot be a loop.');
  return {
    branches,
    stated: readConclusions(layout, new Cursor(conclusions.join(','))),
    namesPattern: PATTERN_NAME.test(preface) || text.search(THROUGH_PATTERN) >= 0,
    ...(ending && { finish: ending[1] ? 'singles' : 'basics' }),
  };
}

/** The chain with one spelling for each sign, and the grid, number or words that stand ahead of it. Talk below it goes. */
function parted(typed: string): [preface: string, chain: string] {
  const lines = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\[code\][^=[]*\[\/code\]|\[\/?(code|quote|[biu]|colou?r)(=[^\]]{0,40})?\]|\*\*|[`\p{Cf}]/gu, '')
    .split('\n');
  const first = Math.max(
    0,
    lines.findIndex((line) => PART_OF_CHAIN.test(line)),
  );
  const last = lines.findLastIndex((line) => PART_OF_CHAIN.test(line));
  const text = lines
    .slice(first, last < 0 ? undefined : last + 1)
    .join(' ')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/[=-]=?>|[⇒→⟹]/g, '=>')
    .replace(/=> ?loop/g, '- loop')
    .replace(/≠|!=/g, '<>');
  const start = text.lastIndexOf(':') + 1;
  const chain = text.slice(start).trim();
  return [[...lines.slice(0, first), text.slice(0, start)].join(' '), chain.replace(/^\d+[.)] | ?[.;]$/g, '')];
}

/** Whether a pasted text is meant as a chain, and not as a puzzle. */
export function looksLikeChain(typed: string): boolean {
  if (typed.length > LONGEST_CHAIN_TEXT) return false;
  const [, text] = parted(typed);
  // A node and a strong link. A placement such as r1c2=3 is no link.
  return /\d\)? ?(r\d+c\d|b\dp\d)/.test(text) && /\d ?= ?([(=a-z]|\d[\d|= -]{0,20}(\)|[rb]\d))|\|\|/.test(text);
}

function readBranch(layout: Layout, cursor: Cursor): WrittenBranch {
  const nodes: Term[][] = [];
  const strong: boolean[] = [];
  let joinsLast = false;
  for (;;) {
    const term = cursor.take(TERM);
    if (!term) throw cursor.expected('a node such as (3)r4c5');
    const cells = readCells(layout, term[3]);
    const before = nodes.at(-1)?.at(-1)?.digits.at(-1);
    const inside = (term[1] ?? term[2] ?? String(before ?? '')).replaceAll(' ', '');
    if (!/^\d+(?:[|=-]\d+)*$/.test(inside))
      throw unreadable(`${quoted(term[0].trim())} needs a digit, as in (3)r4c5 or (3=8)r4c5.`);
    for (const part of inside.split(/([=-])/)) {
      if (part === '=' || part === '-') {
        strong.push(part === '=');
        continue;
      }
      const own = { digits: readDigits(layout, part), isChoice: part.includes('|'), cells };
      if (joinsLast) nodes[nodes.length - 1].push(own);
      else nodes.push([own]);
      joinsLast = false;
    }
    const closing = cursor.take(/\s*([,;=-]?)\s*\(?loop\)?/y);
    if (closing) {
      if (strong.at(-1) !== false || !repeatsFirst(nodes)) strong.push(closing[1] === '=');
      else nodes.pop();
      break;
    }
    const sign = cursor.take(/\s*([|=-])/y)?.[1];
    if (!sign) break;
    if (sign === '|') joinsLast = true;
    else strong.push(sign === '=');
  }
  if (cursor.rest) throw cursor.expected('=, - or =>');
  // A loop may also be closed by writing its first node again.
  if (strong.length < nodes.length && strong[0] && strong.at(-1) === false && repeatsFirst(nodes)) nodes.pop();
  return { nodes, strong };
}

export function repeatsFirst(nodes: readonly WrittenNode[]): boolean {
  return nodes.length > 2 && JSON.stringify(nodes[0]) === JSON.stringify(nodes.at(-1));
}

function readConclusions(layout: Layout, cursor: Cursor): Effects {
  const placements: Candidate[] = [];
  const eliminations: Candidate[] = [];
  while (cursor.rest) {
    const signed = cursor.take(SIGNED);
    const related = signed ? null : cursor.take(RELATED);
    const [sign, digits, cells] = signed?.slice(1) ?? (related ? [related[2], related[3], related[1]] : []);
    if (!sign)
      throw unreadable(`${quoted(cursor.rest)} is no conclusion. Write one as -8 r7c5, r7c5<>8, +3 r1c2 or r1c2=3.`);
    const items = readCells(layout, cells).flatMap((cell) =>
      readDigits(layout, digits).map((digit) => candidate(cell, digit)),
    );
    (sign === '+' || sign === '=' ? placements : eliminations).push(...items);
  }
  return { placements, eliminations };
}

function numbersIn(layout: Layout, text: string, whole: string): number[] {
  const numbers = [...new Set(text.match(/\d/g)?.map(Number))];
  if (numbers.every((number) => number >= 1 && number <= layout.size)) return numbers;
  throw unreadable(`${quoted(whole)} is not on this grid, whose numbers run from 1 to ${layout.size}.`);
}

function readDigits(layout: Layout, text: string): number[] {
  return numbersIn(layout, text, `(${text})`);
}

/** `r45c7`, `b5p46`, or several with commas. In reading order. */
function readCells(layout: Layout, text: string): number[] {
  const cells = [...text.matchAll(/([rb])(\d+)[cp](\d+)/g)].flatMap(([whole, kind, houses, places]) => {
    if (kind === 'b' && layout.boxes.length === 0)
      throw unreadable(`${quoted(whole)} names a box, and this grid has none.`);
    return numbersIn(layout, houses, whole).flatMap((house) =>
      numbersIn(layout, places, whole).map(
        (place) => (kind === 'r' ? layout.rows : layout.boxes)[house - 1].cells[place - 1],
      ),
    );
  });
  return ascending(cells);
}
