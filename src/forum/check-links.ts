// Follows a written chain link by link, and stops at the first that fails.
import { tridagonFacts } from '../../techniques/exotic/search/tridagon-facts.ts';
import type { PatternFact } from '../../techniques/shared/facts/fact.ts';
import type { Chain } from '../../techniques/shared/links/chain.ts';
import type { LinkSource } from '../../techniques/shared/links/link-graph.ts';
import { deadlyFacts } from '../../techniques/uniqueness/search/deadly-facts.ts';
import type { Board } from '../grid/board.ts';
import { digitBit } from '../grid/digits.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Position } from '../solver/position.ts';
import { notePacked } from '../step/notation.ts';
import { excludedByAll } from '../step/victims.ts';
import { repeatsFirst, type WrittenBranch, type WrittenChain, type WrittenNode } from './read-eureka.ts';
import {
  absenceIn,
  type Fault,
  factSource,
  hiddenSetSource,
  isWrittenAsSet,
  lockedSetAt,
  type Node,
  nodeOf,
  ruleSource,
  weakFault,
  weakLink,
} from './written-links.ts';

/** A chain whose links all hold. */
export interface SoundBranch extends Chain {
  /** A node ahead of the first strong link, taken as true: a case of a Kraken, or the victim of a chain. */
  readonly entry?: Node;
  /** A node after the last strong link, which is then false. */
  readonly exit?: Node;
}

/** The patterns whose extra candidates may make a strong link, or the cases of a Kraken. */
export function patternsAt({ board, repertoire }: Position): PatternFact[] {
  const mayUse = (id: string): boolean => repertoire.techniques.some((technique) => technique.id === id);
  return [
    ...(mayUse('uniqueness-chain') ? deadlyFacts(board) : []),
    ...(mayUse('tridagon-chain') ? tridagonFacts(board) : []),
  ];
}

/** Throws a PuzzleError, `bad-link`, whose `link` counts every `=` and `-` of the text from 1. */
export function checkLinks(position: Position, { branches, namesPattern }: WrittenChain): SoundBranch[] {
  let before = 0;
  return branches.map((branch) => {
    const sound = checkBranch(position, branch, { before, namesPattern, isCase: branches.length > 1 });
    before += branch.strong.length;
    return sound;
  });
}

interface Setting {
  /** The links of earlier branches. */
  readonly before: number;
  readonly namesPattern: boolean;
  readonly isCase: boolean;
}

function checkBranch(position: Position, branch: WrittenBranch, setting: Setting): SoundBranch {
  const { board } = position;
  const { nodes, strong } = branch;
  const loop = strong.length === nodes.length;
  const returns = repeatsFirst(nodes) && strong.at(-1) === false;
  const hasEntry = setting.isCase || (!loop && !strong[0] && returns);
  const isStrong = (at: number): boolean => at % 2 === Number(hasEntry);
  const partnerOf = (at: number): WrittenNode | undefined => nodes[isStrong(at) ? at + 1 : at - 1];
  const readings = nodes.map((node, at) => readingsOf(board, node, partnerOf(at), isStrong(at)));
  const chosen = readings.map(([usual]) => usual);
  const sources: LinkSource[] = [];
  const clashes: Chain['clashes'][number][] = [];

  for (const [at, isWrittenStrong] of strong.entries()) {
    const next = (at + 1) % nodes.length;
    const refusal = (why: string): PuzzleError =>
      linkRefusal(board, setting.before + at + 1, [nodes[at], nodes[next]], isWrittenStrong, why);
    if (isWrittenStrong !== isStrong(at)) throw refusal(sayOutOfTurn(at, isWrittenStrong));
    if (at === strong.length - 1 && !hasEntry && isWrittenStrong === loop) {
      throw refusal(loop ? 'a loop closes with a weak link' : 'a chain ends with a strong link, or with "- loop"');
    }
    const absence = absenceIn(board, nodes[at]) ?? absenceIn(board, nodes[next]);
    if (absence) throw refusal(absence.why);
    if (isWrittenStrong) {
      const source = strongLink(position, nodes[at], nodes[next], setting.namesPattern);
      if (source.kind === 'fault') throw refusal(source.why);
      sources[at] = source;
      continue;
    }
    const pairs = readings[at].flatMap((one) => readings[next].map((other) => [one, other] as const));
    const pair = pairs.find(([one, other]) => weakLink(board, one, other));
    if (!pair) throw refusal(weakFault(board, ...pairs[0]).why);
    [chosen[at], chosen[next]] = pair;
    clashes.push(...(weakLink(board, ...pair) ?? []));
  }
  if (!loop && !hasEntry) {
    // No link says which digit of a set ends the chain, so it is the first that removes something.
    const ends = readings[0].flatMap((start) => readings[nodes.length - 1].map((end) => [start, end]));
    [chosen[0], chosen[nodes.length - 1]] = ends.find((own) => excludedByAll(board, own.flat()).length > 0) ?? ends[0];
  }
  return {
    links: sources.flatMap((source, at) => [{ from: chosen[at], to: chosen[at + 1], source }]),
    loop,
    clashes,
    ...(hasEntry && { entry: chosen[0] }),
    ...(hasEntry && strong.at(-1) === false && { exit: chosen[nodes.length - 1] }),
  };
}

export function linkRefusal(
  board: Board,
  link: number,
  [from, to]: readonly [WrittenNode, WrittenNode],
  strong: boolean,
  why: string,
): PuzzleError {
  return new PuzzleError('bad-link', `Link ${link}, ${noteLink(board, from, to, strong)}, fails: ${why}.`, { link });
}

export function sayOutOfTurn(at: number, isWrittenStrong: boolean): string {
  if (at === 0) return isWrittenStrong ? 'a case begins with a weak link' : 'a chain begins with a strong link';
  return `it follows another ${isWrittenStrong ? 'strong' : 'weak'} link, and the two kinds must take turns`;
}

/**
 * What a node may stand for. One side of a set may link by any digit that it alone lists, and the outermost comes
 * first. `opens` says that its partner in the strong link follows it.
 */
function readingsOf(board: Board, node: WrittenNode, partner: WrittenNode | undefined, opens: boolean): Node[] {
  if (!partner || !isWrittenAsSet(node, partner)) return [nodeOf(board, node)];
  const [{ cells, digits }] = node;
  const own = digits.filter((digit) => !partner[0].digits.includes(digit));
  const readings = (opens ? own : own.reverse()).map((digit) => board.candidatesIn(cells, digitBit(digit)));
  return readings.length > 0 ? readings : [nodeOf(board, node)];
}

/** A slip of the pen can hit on a pattern by chance, so one counts only where the text names a pattern. */
function strongLink(
  position: Position,
  one: WrittenNode,
  other: WrittenNode,
  namesPattern: boolean,
): LinkSource | Fault {
  const { board } = position;
  const [from, to] = [nodeOf(board, one), nodeOf(board, other)];
  const isWithin = (part: Node, whole: Node): boolean => part.every((item) => whole.includes(item));
  if (isWithin(from, to) || isWithin(to, from)) return { kind: 'fault', why: 'one side of it lies within the other' };
  const items = [...new Set([...from, ...to])];
  const isSet = isWrittenAsSet(one, other);
  const plain = isSet ? lockedSetAt(board, one[0].cells) : ruleSource(board, items);
  if (plain.kind !== 'fault') return plain;
  const pattern = factSource(patternsAt(position), items) ?? hiddenSetSource(board, from, to);
  if (!pattern || (isSet && one[0].digits.length + other[0].digits.length > 2)) return plain;
  if (namesPattern) return pattern;
  const [noun, sign] =
    pattern.kind === 'pattern' ? [`a ${pattern.noun}`, pattern.noun] : ['an almost hidden set', 'AHS'];
  return {
    ...plain,
    why: `${plain.why}. It does hold through ${noun}: if that is meant, put "${sign}:" ahead of the chain`,
  };
}

function noteLink({ layout }: Board, from: WrittenNode, to: WrittenNode, strong: boolean): string {
  const [one, other] = [from, to].map((node) =>
    node.map(({ digits, isChoice, cells }) => [digits.join(isChoice ? '|' : ''), notePacked(layout, cells)]),
  );
  const sign = strong ? '=' : '-';
  if (one.length + other.length === 2 && one[0][1] === other[0][1])
    return `(${one[0][0]}${sign}${other[0][0]})${one[0][1]}`;
  return [one, other].map((node) => node.map(([digits, cells]) => `(${digits})${cells}`).join('|')).join(` ${sign} `);
}
