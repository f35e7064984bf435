import type { Candidate } from '../grid/candidate.ts';
import { digitOf } from '../grid/candidate.ts';
import type { House } from '../grid/layout.ts';
import { cellTruth, houseTruth, type Truth } from './proof/truth.ts';

export type Reason =
  | { readonly kind: 'assumed' }
  /** False because the one premise is true: a weak link. */
  | { readonly kind: 'excluded' }
  /** True because the premises remove the rest of its cell. */
  | { readonly kind: 'cell'; readonly cell: number }
  /** True because the premises remove the rest of its digit from the house. */
  | { readonly kind: 'house'; readonly house: House }
  /** Anything else: an almost locked set, a pair, a cage. `text` is a clause that can follow a colon. */
  | { readonly kind: 'rule'; readonly truths: readonly Truth[]; readonly text: string };

/**
 * One move of an argument by cases. Chains, nets and their kin turn their pattern into these when asked for words
 * or a proof, so that all of them are told, drawn and proved alike.
 */
export interface Inference {
  /** True: one of the candidates is true. False: none is. */
  readonly on: boolean;
  readonly candidates: readonly Candidate[];
  readonly reason: Reason;
  readonly premises: readonly Inference[];
}

/** One assumption followed to its ends. */
export interface Branch {
  readonly ends: readonly Inference[];
  /** A sentence on what the ends come to, such as a contradiction. */
  readonly outcome?: string;
}

export function assumed(on: boolean, candidates: readonly Candidate[]): Inference {
  return { on, candidates, reason: { kind: 'assumed' }, premises: [] };
}

export function excluded(candidates: readonly Candidate[], by: Inference): Inference {
  return { on: false, candidates, reason: { kind: 'excluded' }, premises: [by] };
}

export function forced(candidates: readonly Candidate[], reason: Reason, premises: readonly Inference[]): Inference {
  return { on: true, candidates, reason, premises };
}

/** The inferences that a branch's ends rest on, each after its premises. */
export function inOrder({ ends }: Branch): Inference[] {
  const ordered = new Set<Inference>();
  const visit = (inference: Inference): void => {
    if (ordered.has(inference)) return;
    inference.premises.forEach(visit);
    ordered.add(inference);
  };
  ends.forEach(visit);
  return [...ordered];
}

/** The truths behind the inferences. The caller adds the truth that makes the branches cover every case, if any. */
export function truthsOf(branches: readonly Branch[]): Truth[] {
  return branches.flatMap(inOrder).flatMap(({ reason, candidates }): readonly Truth[] => {
    if (reason.kind === 'cell') return [cellTruth(reason.cell)];
    if (reason.kind === 'house') return [houseTruth(reason.house, digitOf(candidates[0]))];
    return reason.kind === 'rule' ? reason.truths : [];
  });
}
