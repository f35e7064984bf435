// What the forcing techniques find, as plain data.
import type { Candidate } from '../../../src/grid/candidate.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { FACT_INFERENCES, type PatternFact } from '../facts/fact.ts';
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
  /** The fact whose restriction or alternatives it uses. */
  readonly fact?: PatternFact;
  /** How the inner supposition of a lemma failed. Its deductions are numbered on from this one's number. */
  readonly inner?: Net;
}

/** A supposition, which is the first deduction, and just the deductions that its ends rest on. */
export interface Net {
  readonly deductions: readonly Deduction[];
  readonly ends: readonly Loss[];
  /** The choice that the ends leave with no option, if the supposition failed. */
  readonly emptied?: Choice;
  /** The fact that this choice stands for, if any: its alternatives are gone, or its restriction has no filling. */
  readonly fact?: PatternFact;
}

/** One supposition that fails, or one for each option of `split`, all with the same outcome. */
export interface Forcing {
  readonly cases: readonly Net[];
  readonly split?: Choice;
  /** The fact whose alternatives those are, if any. */
  readonly fact?: PatternFact;
}

/** The opposite of a supposition that failed. */
export function contradictionOf(net: Net): Finding<Forcing> {
  const [{ rule, kept }] = net.deductions;
  const denied = rule === Rule.denied;
  return findingBy({ cases: [net] }, denied ? kept : NONE, denied ? NONE : kept);
}

/** `perDeduction` is two for cases that are chains, in which each weak link is an inference too. */
export function findingBy(
  pattern: Forcing,
  placements: readonly Candidate[],
  eliminations: readonly Candidate[],
  perDeduction = 1,
): Finding<Forcing> {
  const inNet = ({ deductions }: Net): number =>
    deductions.reduce((count, { inner }) => count + perDeduction + (inner ? inNet(inner) : 0), 1);
  const inferences = pattern.cases.reduce(
    (count, net) => count + inNet(net),
    FACT_INFERENCES * factsIn(pattern).length,
  );
  return { placements, eliminations, pattern, inferences };
}

/** The facts that an argument rests on. */
export function factsIn({ cases, fact }: Forcing): PatternFact[] {
  const inNet = (net: Net): (PatternFact | undefined)[] => [
    ...net.deductions.flatMap(({ fact, inner }) => (inner ? inNet(inner) : [fact])),
    net.fact,
  ];
  return [...new Set([fact, ...cases.flatMap(inNet)])].filter((used) => used !== undefined);
}
