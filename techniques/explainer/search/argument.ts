// Chains and nets as plain data, and their proofs, words and pictures.
import type { Board } from '../../../src/grid/board.ts';
import type { Candidate, Effects } from '../../../src/grid/candidate.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import {
  type Argument,
  type Branch,
  branchTo,
  type Inference,
  proveArgument,
  type Reason,
} from '../../../src/step/argument/argument.ts';
import { tellArgument } from '../../../src/step/argument/tell.ts';
import type { CellTruth, HouseTruth, Truth } from '../../../src/step/proof/truth.ts';
import { type Description, type Finding, NONE } from '../../../src/step/technique.ts';
import { type Rule, reasonOf } from './rules.ts';

/** A candidate found true or false, and why. */
export interface Move {
  readonly on: boolean;
  readonly candidate: Candidate;
  readonly cause: 'assumed' | 'excluded' | CellTruth | HouseTruth | Rule;
  readonly premises: readonly Move[];
}

/** One path from an assumption back to itself, in a cycle, or else to its opposite. */
export interface Chain {
  readonly isCycle: boolean;
  /** Its strong links lie in houses (x), in cells (y), or in both. */
  readonly links: 'x' | 'y' | 'mixed';
  readonly end: Move;
}

export interface Net {
  readonly kind: 'double' | 'cell' | 'region' | 'contradiction';
  /** The ends of each branch: the node that all agree on, or the two that clash. */
  readonly branches: readonly (readonly Move[])[];
  /** The cell or house whose candidates start the branches. */
  readonly cases: CellTruth | HouseTruth | undefined;
}

export function concluding({ on, candidate }: Pick<Move, 'on' | 'candidate'>): Effects {
  return on ? { placements: [candidate], eliminations: NONE } : { placements: NONE, eliminations: [candidate] };
}

function reasonFor(layout: Layout, cause: Move['cause']): Reason {
  if (typeof cause === 'string') return { kind: cause };
  return 'pattern' in cause ? reasonOf(layout, cause) : cause;
}

function branchOf(layout: Layout, ends: readonly Move[]): Branch {
  const made = new Map<Move, Inference>();
  const infer = (move: Move): Inference => {
    const { on, candidate, cause, premises } = move;
    const inference = made.get(move) ?? {
      on,
      candidates: [candidate],
      reason: reasonFor(layout, cause),
      premises: premises.map(infer),
    };
    made.set(move, inference);
    return inference;
  };
  return branchTo(ends.map(infer));
}

/** A forcing chain ends in the opposite of its assumption. The two clashing nodes of a net share their branch. */
export function argumentOf(layout: Layout, pattern: Chain | Net): Argument {
  if ('end' in pattern)
    return { kind: pattern.isCycle ? 'loop' : 'contradiction', branch: branchOf(layout, [pattern.end]) };
  const branches = pattern.branches.map((ends) => branchOf(layout, ends));
  if (pattern.kind === 'contradiction') return { kind: 'contradiction', branch: branches[0] };
  return { kind: 'cases', branches, ...(pattern.cases && { split: pattern.cases }) };
}

export function proveMoves({ pattern }: Finding<Chain | Net>, { layout }: Board): Truth[] {
  return proveArgument(argumentOf(layout, pattern));
}

export function describeMoves(title: string, finding: Finding<Chain | Net>, { layout }: Board): Description {
  return tellArgument(layout, argumentOf(layout, finding.pattern), finding, { title });
}
