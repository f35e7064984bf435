// Follows a written chain link by link, and stops at the first that fails.
import { tridagonFacts } from '../../techniques/exotic/search/tridagon-facts.ts';
import type { PatternFact } from '../../techniques/shared/facts/fact.ts';
import type { Chain } from '../../techniques/shared/links/chain.ts';
import type { LinkSource } from '../../techniques/shared/links/link-graph.ts';
import { deadlyFacts } from '../../techniques/uniqueness/search/deadly-facts.ts';
import type { Board } from '../grid/board.ts';
import { digitBit, digitSet } from '../grid/digits.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Position } from '../solver/position.ts';
import {
  cannotBothHold,
  heldSides,
  type Packed,
  packedLink,
  plainSide,
  ruledOutByAll,
  type Side,
  saySide,
} from './held-sets.ts';
import {
  haveSameCells,
  noteWritten,
  repeatsFirst,
  type WrittenBranch,
  type WrittenLink,
  type WrittenNode,
} from './written.ts';
import {
  absenceIn,
  type Fault,
  factSource,
  fault,
  hiddenSetSource,
  isWrittenAsSet,
  lockedSetAt,
  lockedSetSource,
  type Node,
  nodeOf,
  plainSource,
  ruleSource,
  weakFault,
  weakLink,
} from './written-links.ts';

export interface SoundLink {
  readonly from: Side;
  readonly to: Side;
  readonly source: LinkSource | Packed;
}

/** A branch whose links all hold. */
export interface SoundBranch extends Omit<Chain, 'links'> {
  readonly written: WrittenBranch;
  readonly links: readonly SoundLink[];
  /** A node ahead of the first strong link, taken as true: a case of a Kraken, or the victim of a chain. */
  readonly entry?: Node;
  /** A node after the last strong link, which is then false. */
  readonly exit?: Node;
}

/** Why a strong link holds, and what each of its nodes may then stand for, likeliest first. */
interface Strong {
  readonly source: LinkSource | Packed | Fault;
  readonly sides: readonly [readonly Side[], readonly Side[]];
}

/** The patterns whose extra candidates may make a strong link, or the cases of a Kraken. */
export function patternsAt({ board, repertoire }: Position): PatternFact[] {
  const mayUse = (id: string): boolean => repertoire.techniques.some((technique) => technique.id === id);
  return [
    ...(mayUse('uniqueness-chain') ? deadlyFacts(board) : []),
    ...(mayUse('tridagon-chain') ? tridagonFacts(board) : []),
  ];
}

/** Throws a PuzzleError, `bad-link`, with the number of the link. */
export function checkBranch(
  position: Position,
  written: WrittenBranch,
  { namesPattern, isCase }: { readonly namesPattern: boolean; readonly isCase: boolean },
): SoundBranch {
  const { board } = position;
  const { nodes, links } = written;
  const last = nodes.length - 1;
  const loop = links.length === nodes.length;
  const opensWeak = !links[0]?.strong;
  const hasEntry = isCase || (!loop && opensWeak && repeatsFirst(nodes) && !links.at(-1)?.strong);
  // Some write the victim as the last node, with no arrow.
  const endsOnVictim =
    !loop && !opensWeak && links.length > 2 && !links[last - 1].strong && areWeaklyLinked(board, nodes[0], nodes[last]);
  const isTurned = loop && opensWeak && links[1]?.strong === true && links[last].strong;
  const isStrong = (at: number): boolean => at % 2 === Number(hasEntry || isTurned);
  const after = (at: number): number => (at + 1) % nodes.length;
  const known: Strong[] = [];
  const strongAt = (at: number): Strong => {
    known[at] ??= strongLink(position, nodes[at], nodes[after(at)], namesPattern);
    return known[at];
  };
  const sidesAt = (at: number): readonly Side[] => {
    const link = isStrong(at) ? at : at > 0 || !loop ? at - 1 : last;
    const isWhole = links[link] && !absenceIn(board, [...nodes[link], ...nodes[after(link)]]);
    return isWhole ? strongAt(link).sides[link === at ? 0 : 1] : looseSides(board, nodes[at], !links[link]);
  };
  const chosen: Side[] = [];
  const clashes: Chain['clashes'][number][] = [];

  for (const [at, link] of links.entries()) {
    const next = after(at);
    const refusal = (why: string): PuzzleError => linkRefusal(board, link, [nodes[at], nodes[next]], why);
    if (link.fault) throw refusal(link.fault);
    if (link.strong !== isStrong(at)) throw refusal(sayOutOfTurn(at, link.strong));
    if (at === links.length - 1 && !hasEntry && !isTurned && !endsOnVictim && link.strong === loop)
      throw refusal(loop ? 'a loop closes with a weak link' : 'a chain ends with a strong link, or with "- loop"');
    const failure = absenceIn(board, [...nodes[at], ...nodes[next]]) ?? (link.strong ? strongAt(at).source : undefined);
    if (failure?.kind === 'fault') {
      if (!link.strong || ![...nodes[at], ...nodes[next]].some(({ recalls }) => recalls)) throw refusal(failure.why);
      throw new PuzzleError(
        'bad-chain',
        `Link ${link.number} was not read: its mark may recall an earlier node, as in a net.`,
      );
    }
    if (link.strong) continue;
    const pairs = sidesAt(at).flatMap((one) => sidesAt(next).map((other) => [one, other] as const));
    const isPlain = ([one, other]: readonly [Side, Side]): boolean => !one.said && !other.said;
    const plain = pairs.filter(isPlain).find(([one, other]) => weakLink(board, one.candidates, other.candidates));
    const pair = plain ?? pairs.find(([one, other]) => cannotBothHold(board.layout, one, other));
    if (!pair) throw refusal(sayWeakFault(board, ...pairs[0]));
    [chosen[at], chosen[next]] = pair;
    if (plain) clashes.push(...(weakLink(board, plain[0].candidates, plain[1].candidates) ?? []));
  }
  if (!loop && !hasEntry && !endsOnVictim) {
    // No link says which digit of a set ends the chain, so it is the first that removes something. A chain that is
    // told with held sets in any case ends on all that the set locks.
    const isHeld = chosen.some(({ said }) => said) || known.some(({ source }) => source.kind === 'packed');
    const [starts, ends] = [0, last].map((at) =>
      isHeld ? sidesAt(at).slice(-1) : sidesAt(at).filter(({ said }) => !said),
    );
    const pairs = starts.flatMap((start) => ends.map((end) => [start, end]));
    [chosen[0], chosen[last]] = pairs.find((pair) => ruledOutByAll(board, pair).length > 0) ?? pairs[0];
  }
  const sideAt = (at: number): Side => chosen[at] ?? sidesAt(at)[0];
  return {
    written,
    links: links.flatMap(({ strong }, at) =>
      strong ? [{ from: sideAt(at), to: sideAt(after(at)), source: strongAt(at).source as SoundLink['source'] }] : [],
    ),
    loop,
    clashes,
    ...(hasEntry && { entry: caseOf(board, nodes[0], isCase) }),
    ...(!loop && links.at(-1)?.strong === false && { exit: sideAt(last).candidates }),
  };
}

function areWeaklyLinked(board: Board, one: WrittenNode, other: WrittenNode): boolean {
  return weakLink(board, nodeOf(board, one), nodeOf(board, other)) !== undefined;
}

/** A case with no link has had no check of its own. */
function caseOf(board: Board, node: WrittenNode, isCase: boolean): Node {
  const absence = isCase && absenceIn(board, node);
  if (absence) throw new PuzzleError('bad-cases', `One of the cases cannot be true: ${absence.why}.`);
  return nodeOf(board, node);
}

export function linkRefusal(board: Board, link: WrittenLink, nodes: readonly WrittenNode[], why: string): PuzzleError {
  const { number, text = noteWritten(board.layout, { nodes, links: [link] }) } = link;
  return new PuzzleError('bad-link', `Link ${number}, ${text}, fails: ${why}.`, { link: number });
}

export function sayOutOfTurn(at: number, isWrittenStrong: boolean): string {
  if (at === 0) return isWrittenStrong ? 'a case begins with a weak link' : 'a chain begins with a strong link';
  return `it follows another ${isWrittenStrong ? 'strong' : 'weak'} link, and the two kinds must take turns`;
}

function sayWeakFault(board: Board, one: Side, other: Side): string {
  if (!one.said && !other.said) return weakFault(board, one.candidates, other.candidates).why;
  return `even if ${saySide(board.layout, one, true)}, it may be that ${saySide(board.layout, other, true)}`;
}

/** Where a node's strong link fails, its weak link gets the benefit of every reading, so that the right one is blamed. */
function looseSides(board: Board, node: WrittenNode, isPlain = false): Side[] {
  const [term] = node;
  const whole = plainSide(nodeOf(board, node));
  if (isPlain || node.length > 1 || term.isChoice || term.cells.length === 1) return [whole];
  const each = term.digits.map((digit) => plainSide(board.candidatesIn(term.cells, digitBit(digit))));
  return [...heldSides(board, term), ...each];
}

function strongLink(position: Position, one: WrittenNode, other: WrittenNode, namesPattern: boolean): Strong {
  const { board } = position;
  const [from, to] = [nodeOf(board, one), nodeOf(board, other)];
  const failing = (source: Fault): Strong => ({ source, sides: [looseSides(board, one), looseSides(board, other)] });
  const isWithin = (part: Node, whole: Node): boolean => part.every((item) => whole.includes(item));
  if (isWithin(from, to) || isWithin(to, from)) return failing(fault('one side of it lies within the other'));
  const items = [...new Set([...from, ...to])];
  const isSet = isWrittenAsSet(one, other);
  const plain = isSet ? lockedSetAt(board, one[0].cells) : ruleSource(board, items);
  if (plain.kind === 'set')
    return { source: plain, sides: [setSides(board, one, other, 1), setSides(board, other, one, -1)] };
  const sides = [[plainSide(from)], [plainSide(to)]] as const;
  if (plain.kind !== 'fault') return { source: plain, sides };

  // A slip of the pen can hit on a pattern by chance, so one counts only where the text names a pattern.
  const mayBePattern = !isSet || one[0].digits.length + other[0].digits.length === 2;
  const pattern = mayBePattern && (factSource(patternsAt(position), items) ?? hiddenSetSource(board, from, to));
  if (pattern && namesPattern) return { source: pattern, sides };
  const set = isSet ? undefined : lockedSetSource(board, from, to);
  if (set) return { source: set, sides };
  const packed = heldLink(board, one, other);
  if (packed && packed.source.kind !== 'fault') return packed;
  if (!pattern) return failing(packed?.source.kind === 'fault' && !isSet ? packed.source : plain);
  const [noun, sign] =
    pattern.kind === 'pattern' ? [`a ${pattern.noun}`, pattern.noun] : ['an almost hidden set', 'AHS'];
  return failing(
    fault(`${plain.why}. It does hold through ${noun}: if that is meant, put "${sign}:" ahead of the chain`),
  );
}

/** One side of a set may link by any digit that it alone lists, the outermost first, or by all of them at once. */
function setSides(board: Board, [term]: WrittenNode, [partner]: WrittenNode, outwards: 1 | -1): Side[] {
  const digits = term.digits.filter((digit) => !partner.digits.includes(digit));
  const each = digits.map((digit) => plainSide(board.candidatesIn(term.cells, digitBit(digit))));
  return [...(outwards > 0 ? each : each.reverse()), ...heldSides(board, { ...term, digits }).slice(-1)];
}

/** Nothing unless a node may be a held set, or the link lies within a few cells, as `(1|2=34)r1c56` does. */
function heldLink(board: Board, ...nodes: readonly [WrittenNode, WrittenNode]): Strong | undefined {
  const terms = nodes.flat();
  if (terms.some(({ cells }) => cells.length > board.layout.size)) return undefined;
  const isInner = terms.length === 2 && terms[0].cells.length > 1 && haveSameCells(terms[0], terms[1]);
  // Several digits are options only if the link lists all that the cells have. Otherwise nearly any link would hold.
  const isWhole = isInner && digitSet(terms.flatMap(({ digits }) => digits)) === board.digitsAmong(terms[0].cells);
  const [starts, ends] = nodes.map((node) => {
    const held = node.length === 1 ? heldSides(board, node[0]) : [];
    return held.length > 0 && !isWhole ? held : [...held, plainSide(nodeOf(board, node))];
  });
  const held = [...starts, ...ends].findLast(({ said }) => said);
  if (!held && !isWhole) return undefined;
  for (const start of starts) {
    for (const end of ends) {
      const source = packedLink(board, terms, start, end);
      if (source) return { source, sides: [[start], [end]] };
    }
  }
  // For a hidden set, the likeliest slip is a place that was overlooked.
  const cells = terms.flatMap((term) => term.cells);
  const [overlooked] = [...new Set(terms.flatMap(({ digits }) => digits))]
    .map((digit) => plainSource(board, board.candidatesIn([...new Set(cells)], digitBit(digit))))
    .flatMap((source) => (source.kind === 'fault' && source.why.includes(', in ') ? [`: ${source.why}`] : []));
  const [start, end] = [starts, ends].map((sides) => sides.findLast(({ said }) => said) ?? sides[0]);
  const why = `if ${saySide(board.layout, start, false)}, these cells do not show that ${saySide(board.layout, end, true)}`;
  return { source: fault(`${why}${overlooked ?? ''}`), sides: [starts, ends] };
}
