// A chain as plain data, and the argument that it stands for.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, digitOf } from '../../../src/grid/candidate.ts';
import { assumed, excluded, forced, type Inference, type Reason, truthsOf } from '../../../src/step/inference.ts';
import type { CellTruth, HouseTruth, Truth } from '../../../src/step/proof/truth.ts';
import type { Finding } from '../../../src/step/technique.ts';
import { lockedReason } from '../sets/set-wording.ts';
import type { AlmostLockedSet } from '../sets/sets.ts';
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

export function clashBetween(clashes: readonly SumClash[], one: Candidate, other: Candidate): SumClash | undefined {
  return clashes.find(({ a, b }) => (a === one && b === other) || (a === other && b === one));
}

/** That these candidates are false because the premise is true. */
export function ruledOut(board: Board, chain: Chain, candidates: readonly Candidate[], premise: Inference): Inference {
  const clash = clashBetween(chain.clashes, premise.candidates[0], candidates[0]);
  const plain = excluded(candidates, premise);
  return clash ? { ...plain, reason: sumReason(board, clash.sum) } : plain;
}

/** That the end of the chain is true, if its start is false: by assumption, or because `first` rules it out. */
export function follow(board: Board, chain: Chain, first?: Inference): Inference {
  let last = first;
  for (const link of chain.links) {
    const off = last ? ruledOut(board, chain, link.from, last) : assumed(false, link.from);
    last = forced(link.to, reasonFor(board, chain, link), [off]);
  }
  return last as Inference;
}

function reasonFor(board: Board, chain: Chain, { source, from }: StrongLink): Reason {
  if (source.kind === 'held') return heldReason(board, source.held);
  return source.kind === 'set' ? lockedReason(source, setsOf(chain).indexOf(source), digitOf(from[0])) : source;
}

export function proveChain({ pattern }: Finding<Chain>, board: Board): Truth[] {
  return [...truthsOf([{ ends: [follow(board, pattern)] }]), ...pattern.clashes.map(({ sum }) => sum.truth)];
}
