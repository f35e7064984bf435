// A chain as plain data, and the argument that it stands for.

import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitSet, digitsOf } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import {
  type Argument,
  assumed,
  branchTo,
  excluded,
  forced,
  type Inference,
  type Locked,
  proveArgument,
} from '../../../src/step/argument/argument.ts';
import { clashBetween } from '../../../src/step/argument/outcomes.ts';
import { tellArgument, type Wording } from '../../../src/step/argument/tell.ts';
import type { Link } from '../../../src/step/picture.ts';
import { cellTruth, houseTruth, type Truth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE } from '../../../src/step/technique.ts';
import { sayCells, sayDigits } from '../../../src/step/wording.ts';
import { FACT_INFERENCES, type Reasons, reasonsOf } from '../facts/fact.ts';
import type { FactClash } from '../facts/restrictions.ts';
import type { AlmostLockedSet } from '../sets/almost-sets.ts';
import { hiddenIn, lockedBy } from '../sets/set-wording.ts';
import { candidatesFor, setName } from '../sets/sets.ts';
import type { LinkSource } from './link-graph.ts';

/** If none of `from` is true, one of `to` is. */
export interface StrongLink {
  readonly from: readonly Candidate[];
  readonly to: readonly Candidate[];
  readonly source: LinkSource;
}

export interface Chain {
  /** Each link's `to` is weakly linked to the next one's `from`. */
  readonly links: readonly StrongLink[];
  /** The same holds from the last link to the first, and the step uses that. */
  readonly loop: boolean;
  /** The weak links, along the chain or to its victims, that hold because of a fact. */
  readonly clashes: readonly FactClash[];
}

export function endsOf({ links }: Chain): [start: readonly Candidate[], end: readonly Candidate[]] {
  return [links[0].from, links[links.length - 1].to];
}

/** Each link is a weak inference and a strong one. A set or a pattern must first be shown to be a link. */
export function inferencesIn({ links }: Chain): number {
  const isPlain = (source: LinkSource): boolean =>
    source.kind === 'cell' || source.kind === 'house' || (source.kind === 'set' && source.segment.size === 1);
  return links.reduce((count, { source }) => count + 2 + (isPlain(source) ? 0 : FACT_INFERENCES), 0);
}

/** The almost locked sets of a chain, in order. */
export function setsOf({ links }: Chain): AlmostLockedSet[] {
  return [...new Set(links.flatMap(({ source }) => (source.kind === 'set' ? [source] : [])))];
}

/** Locked and hidden sets share one run of letters. */
function letterOf({ links }: Chain, set: LinkSource): number {
  const sets = links.map(({ source }) => source).filter(({ kind }) => kind === 'set' || kind === 'hidden-set');
  return [...new Set(sets)].indexOf(set);
}

function reasonsIn(board: Board, { links, clashes }: Chain): Reasons {
  const strong = links.flatMap(({ source }) => (source.kind === 'pattern' ? [source] : []));
  return reasonsOf(board, [...strong, ...clashes.map(({ fact }) => fact)]);
}

/** That the far end of a strong link is true, once the near one is false. */
function across(board: Board, chain: Chain, { from, to, source }: StrongLink, off: Inference): Inference {
  const { layout } = board;
  if (source.kind === 'set') return lockedBy(layout, source, letterOf(chain, source), off, to);
  if (source.kind === 'hidden-set') return hiddenIn(board, source, letterOf(chain, source), off, to);
  return forced(to, source.kind === 'pattern' ? reasonsIn(board, chain)(source, [...from, ...to]) : source, [off]);
}

/** That these candidates are false because the premise is true. */
export function ruledOut(board: Board, chain: Chain, candidates: readonly Candidate[], premise: Inference): Inference {
  const clash = clashBetween(chain.clashes, premise.candidates[0], candidates[0]);
  const plain = excluded(candidates, premise);
  return clash ? { ...plain, reason: reasonsIn(board, chain)(clash.fact) } : plain;
}

/**
 * That the end of the chain is true, if its start is false: by assumption, or because `first` rules it out. Several
 * branches name their sets and facts alike if each follows its own `links` of one chain.
 */
export function follow(board: Board, chain: Chain, first?: Inference, links = chain.links): Inference {
  let last = first;
  for (const link of links) {
    last = across(board, chain, link, last ? ruledOut(board, chain, link.from, last) : assumed(false, link.from));
  }
  return last as Inference;
}

/** For a link through an almost hidden set, the set's candidates in each of the cells that the link does not join. */
export function otherCellsOf(board: Board, { source, from, to }: StrongLink): Candidate[][] {
  if (source.kind !== 'hidden-set') return [];
  const others = source.segment.set.without(cellOf(from[0])).without(cellOf(to[0]));
  return others.cells().map((cell) => board.candidatesIn([cell], source.digits));
}

/** In a loop each set goes without one of its two linking digits, or cells, and so has all its others. */
function lockedInLoop(board: Board, chain: Chain): Locked[] {
  return chain.links.flatMap((link) => {
    const { source, from, to } = link;
    if (source.kind === 'hidden-set') {
      const linking = [cellOf(from[0]), cellOf(to[0])];
      const because = `${setName(letterOf(chain, source))} stays out of either ${sayCells(board.layout, linking, 'or')} and needs its other cells`;
      return otherCellsOf(board, link).map((candidates) => ({ candidates, because }));
    }
    if (source.kind !== 'set') return [];
    const linking = digitSet([digitOf(from[0]), digitOf(to[0])]);
    const because = `${setName(letterOf(chain, source))} lacks either ${sayDigits(linking, 'or')} and uses its other digits`;
    return digitsOf(source.digits & ~linking).map((digit) => ({ candidates: candidatesFor(source, digit), because }));
  });
}

export function argumentOf(board: Board, chain: Chain): Argument {
  const end = follow(board, chain);
  const clashes = chain.clashes.map(({ a, b, fact }) => ({ a, b, reason: reasonsIn(board, chain)(fact) }));
  if (!chain.loop) return { kind: 'chain', branch: branchTo([end]), clashes };
  const { start } = branchTo([end]);
  const back = { ...ruledOut(board, chain, start.candidates, end), ...(start.said && { said: start.said }) };
  return { kind: 'loop', branch: { start, ends: [back] }, clashes, locked: lockedInLoop(board, chain) };
}

export function proveChain({ pattern }: Finding<Chain>, board: Board): Truth[] {
  return proveArgument(argumentOf(board, pattern));
}

export function describeChain(finding: Finding<Chain>, board: Board, wording: Wording): Description {
  return tellArgument(board.layout, argumentOf(board, finding.pattern), finding, wording);
}

/** The title says whether the chain is closed. `open` is the wording for one that is not. */
export function describeAnyChain(name: string, finding: Finding<Chain>, board: Board, open?: Wording): Description {
  const [start, end] = endsOf(finding.pattern);
  const loop = finding.pattern.loop ? 'continuous' : `${start}` === `${end}` && 'discontinuous';
  return describeChain(finding, board, loop ? { title: `${name} (${loop} loop)` } : (open ?? { title: name }));
}

/** The notation and links of a short chain that has words of its own: strong links in cells and houses, in order. */
export function sketchChain(board: Board, links: readonly StrongLink[]): { notation: string; links: readonly Link[] } {
  const pattern = { links, loop: false, clashes: [] };
  const { notation, picture } = describeChain({ placements: NONE, eliminations: NONE, pattern }, board, { title: '' });
  return { notation, links: picture.links ?? [] };
}

export function cellLink(cell: number, from: number, to: number): StrongLink {
  return { from: [candidate(cell, from)], to: [candidate(cell, to)], source: cellTruth(cell) };
}

export function houseLink(house: House, digit: number, from: readonly number[], to: readonly number[]): StrongLink {
  const [near, far] = [from, to].map((cells) => cells.map((cell) => candidate(cell, digit)));
  return { from: near, to: far, source: houseTruth(house, digit) };
}
