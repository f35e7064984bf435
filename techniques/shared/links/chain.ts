// A chain as plain data, and the argument that it stands for.

import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, digitOf } from '../../../src/grid/candidate.ts';
import { digitSet, digitsOf } from '../../../src/grid/digits.ts';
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
import type { CellTruth, HouseTruth, Truth } from '../../../src/step/proof/truth.ts';
import type { Finding } from '../../../src/step/technique.ts';
import { sayDigits } from '../../../src/step/wording.ts';
import { lockedBy } from '../sets/set-wording.ts';
import { type AlmostLockedSet, candidatesFor, setName } from '../sets/sets.ts';
import { type HeldDigit, heldReason, type SumClash, sumReason } from '../sums/cage-links.ts';

/** Why a strong link holds. */
export type LinkSource = CellTruth | HouseTruth | AlmostLockedSet | { readonly kind: 'held'; readonly held: HeldDigit };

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
  /** The weak links, along the chain or to its victims, that hold because of a sum. */
  readonly clashes: readonly SumClash[];
}

export function endsOf({ links }: Chain): [start: readonly Candidate[], end: readonly Candidate[]] {
  return [links[0].from, links[links.length - 1].to];
}

/** The almost locked sets of a chain, in order. */
export function setsOf({ links }: Chain): AlmostLockedSet[] {
  return [...new Set(links.flatMap(({ source }) => (source.kind === 'set' ? [source] : [])))];
}

/** That these candidates are false because the premise is true. */
function ruledOut(board: Board, chain: Chain, candidates: readonly Candidate[], premise: Inference): Inference {
  const clash = clashBetween(chain.clashes, premise.candidates[0], candidates[0]);
  const plain = excluded(candidates, premise);
  return clash ? { ...plain, reason: sumReason(board, clash.sum) } : plain;
}

/** That the end of the chain is true, if its start is false: by assumption, or because `first` rules it out. */
export function follow(board: Board, chain: Chain, first?: Inference): Inference {
  let last = first;
  for (const { from, to, source } of chain.links) {
    const off = last ? ruledOut(board, chain, from, last) : assumed(false, from);
    last =
      source.kind === 'set'
        ? lockedBy(board.layout, source, setsOf(chain).indexOf(source), off, to)
        : forced(to, source.kind === 'held' ? heldReason(board, source.held) : source, [off]);
  }
  return last as Inference;
}

/** In a loop each set goes without one of its two linking digits, and so has all its others. */
function lockedInLoop(chain: Chain): Locked[] {
  return chain.links.flatMap(({ source, from, to }) => {
    if (source.kind !== 'set') return [];
    const linking = digitSet([digitOf(from[0]), digitOf(to[0])]);
    const because = `${setName(setsOf(chain).indexOf(source))} lacks either ${sayDigits(linking, 'or')} and uses its other digits`;
    return digitsOf(source.digits & ~linking).map((digit) => ({ candidates: candidatesFor(source, digit), because }));
  });
}

export function argumentOf(board: Board, chain: Chain): Argument {
  const end = follow(board, chain);
  const clashes = chain.clashes.map(({ a, b, sum }) => ({ a, b, reason: sumReason(board, sum) }));
  if (!chain.loop) return { kind: 'chain', branch: branchTo([end]), clashes };
  const { start } = branchTo([end]);
  const back = { ...ruledOut(board, chain, start.candidates, end), ...(start.said && { said: start.said }) };
  return { kind: 'loop', branch: { start, ends: [back] }, clashes, locked: lockedInLoop(chain) };
}

export function proveChain({ pattern }: Finding<Chain>, board: Board): Truth[] {
  return proveArgument(argumentOf(board, pattern));
}
