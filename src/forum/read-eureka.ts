// Eureka notation as people type it. Whether its links hold is for check-links.ts. Every character has a place in this
// grammar, and words may stand only where they name no cell:
//
//   text    = heading chain { "&" chain } outcome { ending outcome }
//   chain   = nice loop | branch { bars branch }
//   branch  = node { link node } [ "loop" ]
//   node    = term { "|" term }
//   term    = [ label ] [ digits ] cells
//   ending  = link node { link node }, on a line of its own
//   outcome = { "=>" | conclusion | "stte" | word }
import type { Board } from '../grid/board.ts';
import { type Candidate, candidate } from '../grid/candidate.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { grouped } from '../step/wording.ts';
import { CELLS, Cursor, INNER_LINK, LABEL, LINK, MENTION, PATTERN, PLACE, sticky, TERM } from './cursor.ts';
import { BARE_CASE, readHeading, SEVERAL, startOf, withConclusionLast } from './read-heading.ts';
import { NICE_LOOP, readNiceLoop } from './read-nice-loop.ts';
import {
  repeatsFirst,
  type Term,
  type WrittenBranch,
  type WrittenChain,
  type WrittenLink,
  type WrittenText,
} from './written.ts';

const LONGEST_TEXT = 20_000;
const MOST_LINKS = 200;
const MOST_BRANCHES = 20;

const NEXT_TERM = sticky(String.raw`\s*${TERM}`);
const NEXT_LINK = sticky(String.raw`\s*${LINK}`);
const CLOSING = sticky(String.raw`\s*([,;=⇒-]?)\s*\(?(?:continuous )?loop\b\)?`);
const NEXT_CASE = sticky(String.raw` ?(?:(?:\s*\|\|)+|\n\s*\|)(?=[\s|]*${TERM})[\s|]*`);
const ENDING = sticky(String.raw` ?\n\s*(?== ?${TERM}|- ?(?:${LABEL}${INNER_LINK}|${TERM} ?=|\[?${PLACE}))`);
const LONE_REMOVAL = sticky(String.raw` ?\n\s*-(\d+) ?(${CELLS})(?![,#*^@]? ?${PLACE}|\s*(?:[=|]|- ?(?:loop|[(r])))`);
/** A dash that leads to mere words is no link. */
const DASH = String.raw`\s*-+ ?[a-z]{2}[^\d\n]*(?:\n|$)`;
const NO_LINK = sticky(DASH);
/** Unless a stop, a closing bracket or a word comes first, what follows a chain must not look like more of it. */
const ENDS_WELL = sticky(
  String.raw` ?[⇒;,.:!\])"'”’]| ${CELLS} ?<>| (?!${TERM})\(?[a-z]{2}|${DASH}|(?: [^\d=|~<>[\]\n⇒;-]*)?(?:[\n⇒;]|$)`,
);
const REMOVED_DIGIT = /(?:<>|⇒ ?-) ?\(?(\d)(?![,/]?\d)/;

const VICTIMS = String.raw`(?<cells>${CELLS}|\[${CELLS}\])`;
const LISTED = String.raw`[({]?(?<digits>\d{1,9}(?:[,/|]\d(?! ?[<=]|\d)){0,8})[)}]?`;
const SIGNED = sticky(String.raw`(?<sign>[+-]|<>)? ?${LISTED} ?${VICTIMS}(?! ?(?:<>|=|- ?\(?\d+[=-]))`);
const RELATED = sticky(String.raw`${VICTIMS} ?(?<sign><>|=) ?${LISTED}(?!\d|${PLACE})`);
const FINISH = sticky(String.raw`(?:(stt?e)|btt?e|lcls(?:te)?)\b`);
const NEXT_MENTION = sticky(MENTION);
const NAMES_PATTERN = new RegExp(String.raw`\b(${PATTERN}|rectangle|uniqueness|guardians?|hidden)(?![a-z])`);

/** Throws a PuzzleError, `bad-chain`, that names the place where the text stops making sense. */
export function readEureka(board: Board, typed: string): WrittenText {
  if (typed.length > LONGEST_TEXT)
    throw new PuzzleError('bad-chain', `A chain may have at most ${grouped(LONGEST_TEXT)} characters.`);
  const reader = new Reader(board, typed, 0);
  const text = reader.text();
  // `(3/4)r7c9 = …` is read once for each digit.
  const others = Array.from({ length: reader.picks - 1 }, (_, at) => new Reader(board, typed, at + 1).text());
  return { ...text, chains: [text, ...others].flatMap(({ chains }) => chains) };
}

/** Whether a pasted text is meant as a chain, and not as a puzzle. */
export function looksLikeChain(typed: string): boolean {
  if (typed.length > LONGEST_TEXT) return false;
  const cursor = new Cursor(typed);
  const start = startOf(cursor);
  return start !== undefined && /=|\|\||-\d-/.test(cursor.text.slice(start));
}

/** A branch as it is read. A term with no digits has yet to take that of the node before it. */
interface Draft {
  readonly nodes: Term[][];
  readonly links: WrittenLink[];
}

class Reader {
  /** How many chains the text packs into one. */
  picks = 1;
  private readonly board: Board;
  private readonly cursor: Cursor;
  private readonly pick: number;
  private readonly stated = { placements: [] as Candidate[], eliminations: [] as Candidate[] };
  private start = 0;
  private count = 0;
  private branches = 0;
  private finish: WrittenText['finish'];

  constructor(board: Board, typed: string, pick: number) {
    this.board = board;
    this.cursor = withConclusionLast(new Cursor(typed));
    this.pick = pick;
  }

  text(): WrittenText {
    const { cursor, stated } = this;
    const headed = readHeading(this.board.layout, cursor);
    this.start = cursor.at;
    const chains = [[this.chain()]];
    while (cursor.take(/\s*&\s*/y)) chains.push([this.chain()]);
    const { at: end } = cursor;
    const throughPattern = /= ?=/.test(cursor.text.slice(0, end));
    for (this.outcome(); cursor.at < cursor.text.length; this.outcome())
      chains.push(this.ending(chains[chains.length - 1][0]));
    const namesPattern = throughPattern || NAMES_PATTERN.test(cursor.text.slice(0, end));
    return { chains, stated, headed, namesPattern, finish: this.finish };
  }

  private chain(): WrittenChain {
    const { cursor } = this;
    if (NICE_LOOP.exec(cursor.text.slice(cursor.at))?.index === 0)
      return [this.limited(readNiceLoop(this.board, cursor))];
    const { at: start } = cursor;
    const branches = [this.branch()];
    const isCase = ({ links }: WrittenBranch): boolean => !links[0]?.strong;
    for (;;) {
      const isBarred = cursor.take(NEXT_CASE);
      if (!isBarred && !(isCase(branches[0]) && cursor.take(BARE_CASE))) break;
      const { at } = cursor;
      const branch = this.branch();
      if (!isBarred && !isCase(branch)) throw cursor.unread('it needs a link to the line before it', at);
      branches.push(branch);
      if (branches.some(({ nodes, links }) => nodes.length === links.length))
        throw cursor.unread('a case of a Kraken cannot be a loop', at);
    }
    if (branches.length > 1) return branches;
    const [{ links }] = branches;
    if (links.length === 0) throw cursor.unread('a chain needs a link here');
    if (links.length > 1 && !links.some(({ strong }) => strong))
      throw cursor.unread('it shows no strong link. One inside a cell is written as (3=8)r4c5', start);
    return branches;
  }

  private branch(): WrittenBranch {
    const draft: Draft = { nodes: [], links: [] };
    const { cursor } = this;
    const { at } = cursor;
    this.term(draft);
    this.onwards(draft);
    const [[first]] = draft.nodes;
    if (first.digits.length === 0) {
      // A chain that names no digit at all is on the one that it removes.
      const digit = REMOVED_DIGIT.exec(cursor.text.slice(cursor.at))?.[1];
      if (!digit || draft.nodes.flat().some(({ digits }) => digits.length > 0))
        throw cursor.unread('the first node needs a digit, as in (3)r4c5 or (3=8)r4c5', at);
      draft.nodes[0][0] = { ...first, digits: cursor.digits(this.board.layout, digit) };
    }
    return this.limited(finished(draft));
  }

  /** It may leave the chain above it at any node that a link of its kind can follow. */
  private ending([{ nodes, links }, otherCase]: WrittenChain): WrittenChain[] {
    const { at } = this.cursor;
    const own: Draft = { nodes: [[]], links: [] };
    this.onwards(own);
    const forks = [...nodes.keys()].filter((fork) => fork > 0 && links[fork - 1].strong !== own.links[0]?.strong);
    if (otherCase || own.links.length === 0 || forks.length === 0)
      throw this.cursor.unread('it is no ending of the chain above it', at);
    const opensLine = (fork: number): number => Number(links[fork]?.opensLine ?? false);
    return forks
      .sort((a, b) => opensLine(b) - opensLine(a) || b - a)
      .map((fork) =>
        finished({
          nodes: [...nodes.slice(0, fork + 1), ...own.nodes.slice(1)].map((node) => [...node]),
          links: [...links.slice(0, fork), ...own.links],
        }),
      )
      .map((branch, index) => [index === 0 ? this.limited(branch) : branch]);
  }

  private limited(branch: WrittenBranch): WrittenBranch {
    if (branch.links.length <= MOST_LINKS && ++this.branches <= MOST_BRANCHES) return branch;
    throw new PuzzleError(
      'bad-chain',
      `A text may have ${MOST_BRANCHES} branches, each of at most ${MOST_LINKS} links.`,
    );
  }

  /** Links and nodes, for as long as there are any. */
  private onwards(draft: Draft): void {
    const { cursor } = this;
    const { links } = draft;
    for (;;) {
      const closing = cursor.take(CLOSING);
      if (closing) {
        if (finished(draft).nodes.length > links.length)
          links.push({ strong: closing[1] === '=', number: ++this.count });
        return;
      }
      // A strong link that opens a line, where a weak one is due, begins another ending.
      if (links.at(-1)?.strong && (cursor.sees(/ ?\n\s*=/y) || cursor.sees(NO_LINK))) return;
      // `-9 r4c9` on a line of its own is a conclusion, unless it closes a loop.
      const [, digit, place] = cursor.sees(LONE_REMOVAL) ?? [];
      const [first] = draft.nodes[0];
      if (
        place &&
        links.at(-1)?.strong &&
        `${digit} ${cursor.cells(this.board.layout, place)}` !== `${first?.digits} ${first?.cells}`
      )
        return;
      const isJoined = cursor.take(/ ?\|(?!\|)/y) !== null;
      const link = isJoined ? undefined : cursor.take(NEXT_LINK)?.[0];
      if (!isJoined && !link) return;
      if (link) links.push({ strong: link.includes('='), number: ++this.count, opensLine: link.includes('\n') });
      this.term(draft, isJoined);
    }
  }

  private term({ nodes, links }: Draft, isJoined = false): void {
    const { cursor } = this;
    const { layout } = this.board;
    const term = cursor.take(NEXT_TERM);
    if (!term) throw cursor.unread('the chain needs a node such as (3)r4c5 here');
    const cells = cursor.cells(layout, term[4]);
    const inside = (term[1] ?? term[2] ?? term[3])?.replace(/[ #*^@,]/g, '');
    if (inside !== undefined && !/^\d+(?:[|/=-]\d+)*$/.test(inside))
      throw cursor.unread('a node is written as (3)r4c5 or (3=8)r4c5', term.index);
    const mark = /[*^]/.exec(term[0])?.[0];
    const recalls = mark !== undefined && cursor.text.slice(this.start, term.index).includes(mark);
    if (this.count === 0) this.picks = /^[\d/]*/.exec(inside ?? '')?.[0].split('/').length ?? 1;
    if (this.picks > layout.size) throw cursor.unread('it has more chains than there are digits', term.index);
    for (const [at, part] of (inside ?? '').split(/([=-])/).entries()) {
      if (at % 2 === 1) {
        links.push({ strong: part === '=', number: ++this.count });
        continue;
      }
      // A slash parts two chains if the first node has one, and otherwise the options of one node.
      const each = this.picks > 1 ? part.split('/') : [part];
      if (each.length > 1 && each.length !== this.picks)
        throw cursor.unread(`the first node has a digit for each of ${this.picks} chains`, term.index);
      const digits = each[this.pick] ?? each[0];
      const own = { digits: cursor.digits(layout, digits), cells, isChoice: /[|/]/.test(digits), recalls };
      if (isJoined && at === 0) nodes[nodes.length - 1].push(own);
      else nodes.push([own]);
    }
  }

  /** Conclusions and words, up to the end of the text or to another ending. */
  private outcome(): void {
    const { cursor, stated } = this;
    const { layout } = this.board;
    if (!cursor.sees(ENDS_WELL)) throw cursor.unread('the chain needs =, - or => here');
    // A conclusion with no sign has that of the one before it. Straight after an arrow it is a placement.
    let carried: string | undefined;
    while (cursor.at < cursor.text.length && !cursor.sees(ENDING)) {
      if (cursor.take(/\s+|[,;&]|and\b/y)) continue;
      if (cursor.take(/⇒/y)) {
        carried = '+';
        continue;
      }
      const { at } = cursor;
      const { sign = carried, digits, cells } = (cursor.take(RELATED) ?? cursor.take(SIGNED))?.groups ?? {};
      if (sign && cells) {
        const items = cursor
          .cells(layout, cells)
          .flatMap((cell) => cursor.digits(layout, digits).map((digit) => candidate(cell, digit)));
        stated[sign === '+' || sign === '=' ? 'placements' : 'eliminations'].push(...items);
        carried = sign;
        continue;
      }
      cursor.at = at;
      if (cursor.sees(NEXT_TERM) || cursor.sees(NEXT_MENTION) || (carried && cursor.sees(/(?:[+-]|<>) ?\(?\d/y))) {
        const isChain = startOf(new Cursor(cursor.text.slice(at))) === 0;
        throw cursor.unread(isChain ? SEVERAL : 'a conclusion is written as -8 r7c5, r7c5<>8, +3 r1c2 or r1c2=3');
      }
      const finish = cursor.take(FINISH);
      if (finish) this.finish = finish[1] ? 'singles' : 'basics';
      else cursor.take(/[a-z]+(?!\d)|./sy);
      carried = undefined;
    }
  }
}

/** With every digit filled in. A loop may be closed by writing its first node again. */
function finished({ nodes, links }: Draft): WrittenBranch {
  let digits: readonly number[] = [];
  const filled = nodes.map((node) =>
    node.map((term) => {
      const own = term.digits.length > 0 ? term : { ...term, digits };
      digits = own.digits.slice(-1);
      return own;
    }),
  );
  const closes = links.length < nodes.length && links[0]?.strong && !links.at(-1)?.strong && repeatsFirst(filled);
  return { nodes: closes ? filled.slice(0, -1) : filled, links };
}
