// What the forcing techniques find, as plain data.
import type { Candidate } from '../../../src/grid/candidate.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import type { Sum } from '../../shared/sums/sum.ts';
import type { Choice } from './choices.ts';
import { Rule } from './trail.ts';

/** A candidate that is gone, and the number of the deduction that removed it. */
export interface Loss {
  readonly candidate: Candidate;
  readonly by: number;
}

export interface Deduction {
  readonly number: number;
  readonly rule: Rule;
  /** The choices that it reasons from, and the candidates that they still had. */
  readonly choices: readonly Choice[];
  readonly kept: readonly Candidate[];
  readonly losses: readonly Loss[];
  readonly sum?: Sum;
  /** How the inner supposition of a lemma failed. Its deductions are numbered on from this one's number. */
  readonly inner?: Net;
}

/** A supposition, which is the first deduction, and just the deductions that its ends rest on. */
export interface Net {
  readonly deductions: readonly Deduction[];
  readonly ends: readonly Loss[];
  /** The choice that the ends leave with no option, if the supposition failed. */
  readonly emptied?: Choice;
}

/** One supposition that fails, or one for each option of `split`, all with the same outcome. */
export interface Forcing {
  readonly cases: readonly Net[];
  readonly split?: Choice;
}

/** The opposite of a supposition that failed. */
export function contradictionOf(net: Net): Finding<Forcing> {
  const [{ rule, kept }] = net.deductions;
  const denied = rule === Rule.denied;
  return { placements: denied ? kept : NONE, eliminations: denied ? NONE : kept, pattern: { cases: [net] } };
}
