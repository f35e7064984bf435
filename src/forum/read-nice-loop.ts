// Nice-loop notation, as HoDoKu prints it. It writes the links between cells, and leaves those inside a cell implied.
import type { Board } from '../grid/board.ts';
import { countOf, digitsOf } from '../grid/digits.ts';
import { type Cursor, PLACE, sticky } from './cursor.ts';
import { haveSameCells, type Term, type WrittenBranch, type WrittenLink } from './written.ts';

const STOP = String.raw`[[{(]?(als ?:? ?)?[[{(]?(${PLACE}(?: ?[,|] ?${PLACE}){0,8})[\]})]{0,2}`;
const HOP = String.raw`\s*(?:=(\d)=|-(\d)-)\s*`;

/** An open chain has the digit of each end outside it, as `3- r7c4 … r2c6 -3`. A loop repeats a link there. */
export const NICE_LOOP: RegExp = new RegExp(String.raw`(?:(?<![\w/])[-=]?(\d)[-=] ?)?(?=${STOP}${HOP})`);
const [OPENING, NEXT_STOP, NEXT_HOP] = [NICE_LOOP.source, STOP, HOP].map(sticky);
const CLOSING = sticky(String.raw` ?[-=](\d)[-=]?(?= ?(?:[⇒;.\n]|$))`);

interface Hop extends WrittenLink {
  readonly digit: number;
}

interface Stop {
  readonly cells: readonly number[];
  readonly isSet: boolean;
}

export function readNiceLoop(board: Board, cursor: Cursor): WrittenBranch {
  const { layout } = board;
  const opening = cursor.take(OPENING)?.[1];
  const stops: Stop[] = [];
  const hops: Hop[] = [];
  for (let hop: RegExpExecArray | null = null, from = 0; hop || stops.length === 0; hop = cursor.take(NEXT_HOP)) {
    const stop = cursor.take(NEXT_STOP);
    if (!stop) throw cursor.unread('a nice loop needs a cell here');
    stops.push({ cells: cursor.cells(layout, stop[2]), isSet: stop[1] !== undefined });
    if (hop) {
      const [digit] = cursor.digits(layout, hop[1] ?? hop[2]);
      const text = cursor.text.slice(from, cursor.at).replace(/\s+/g, ' ').replaceAll('als', 'ALS');
      hops.push({ strong: hop[1] !== undefined, digit, number: hops.length + 1, text });
    }
    from = stop.index;
  }
  const ends = [opening, cursor.take(CLOSING)?.[1]].map((end) => cursor.digits(layout, end ?? '').at(0));
  return withEnds(board, spelledOut(board, stops, hops), hops, ends);
}

/** Where two links of one kind meet, a link of the other kind joins their digits. */
function spelledOut(board: Board, stops: readonly Stop[], hops: readonly Hop[]): WrittenBranch {
  const nodes: Term[][] = [[{ digits: [hops[0].digit], cells: stops[0].cells }]];
  const links: WrittenLink[] = [];
  const add = (link: WrittenLink, term: Term): void => {
    links.push(link);
    nodes.push([term]);
  };
  for (const [at, hop] of hops.entries()) {
    const { strong, digit } = hop;
    const [{ cells, isSet }, next, last] = [stops[at], stops[at + 1], hops[at - 1]];
    const others = digitsOf(board.digitsAmong(next.cells)).filter((own) => own !== digit);
    let fault: string | undefined;
    if (isSet && strong && last?.strong === false && last.digit !== digit && others.length > 0) {
      // The set, once locked, takes every other digit from the next cell.
      add(hop, { digits: others, cells });
      add({ ...hop, strong: false }, { digits: others, cells: next.cells, isChoice: true });
    } else if (last && last.digit !== digit) {
      if (last.strong === strong) add({ ...hop, strong: !strong }, { digits: [digit], cells });
      else fault = `a strong link and a weak one that meet must be on one digit, and the last was on ${last.digit}`;
    }
    add({ ...hop, fault }, { digits: [digit], cells: next.cells });
  }
  return { nodes, links };
}

function withEnds(
  board: Board,
  { nodes, links }: WrittenBranch,
  hops: readonly Hop[],
  written: readonly (number | undefined)[],
): WrittenBranch {
  const [first, last] = [hops[0], hops[hops.length - 1]];
  const [start, end] = [nodes[0], nodes[nodes.length - 1]];
  if (haveSameCells(start[0], end[0])) {
    const isAlike = first.strong === last.strong;
    if (first.digit === last.digit) return { nodes: isAlike ? nodes : nodes.slice(0, -1), links };
    if (isAlike) return { nodes, links: [...links, { ...last, strong: !last.strong }] };
    // A discontinuous loop, whose victim is the digit of the weak link.
    return first.strong
      ? { nodes: [end, ...nodes], links: [{ ...first, strong: false }, ...links] }
      : { nodes: [...nodes, start], links: [...links, { ...last, strong: false }] };
  }
  if (!first.strong && !written[0] && countOf(board.digitsAmong(start[0].cells)) > start[0].cells.length + 1) {
    // Its first cell can only be a victim, so a link that fails on the way is blamed first.
    const fault = 'the loop does not come back to its first cell, which has too many candidates to begin a chain';
    return { nodes: [...nodes, start], links: [...links, { ...last, strong: false, fault }] };
  }
  // An open chain that leaves by a weak link begins inside its first cell. A Remote Pair does not say with which digit.
  const [ahead, behind] = [first, last].map((hop, at) => {
    const [{ cells }] = [start, end][at];
    const digit = written[at] ?? digitsOf(board.digitsAmong(cells)).find((own) => own !== hop.digit) ?? hop.digit;
    return hop.strong
      ? { nodes: [], links: [] }
      : { nodes: [[{ digits: [digit], cells }]], links: [{ ...hop, strong: true }] };
  });
  return { nodes: [...ahead.nodes, ...nodes, ...behind.nodes], links: [...ahead.links, ...links, ...behind.links] };
}
