// A pattern that removes nothing may still prove something. A PatternFact is the one form in which chains and nets take that:
// they know nothing of the pattern behind it, and their proofs list its truths beside their own.
import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import type { Digits } from '../../../src/grid/digits.ts';
import type { Fact, RuleReason } from '../../../src/step/argument/argument.ts';

/** Some open cells that can be filled only in certain ways. */
export interface Restriction {
  readonly cells: readonly number[];
  /** The candidates of each cell. */
  readonly options: readonly Digits[];
  /** Writes to `usable` the digits that each cell has in some allowed filling from `options`. False if there is none. */
  narrow(options: readonly Digits[], usable: Digits[]): boolean;
}

export type FactReason = RuleReason & { readonly fact: Fact };

export interface PatternFact {
  readonly kind: 'pattern';
  /** What the pattern is: "Tridagon", "sum". */
  readonly noun: string;
  /** In each of these lists at least one candidate is true. One that falls into two nodes is a strong link. */
  readonly alternatives: readonly (readonly Candidate[])[];
  /** If there is one it says all that the alternatives do, and a net uses it in their place. */
  readonly restriction?: Restriction;
  /** Cells whose candidates settle the pattern. A net that stalls may try each of them as a case. */
  readonly cases?: readonly number[];
  /**
   * The reason for a line that uses one list of alternatives, or else the restriction. Its `fact` explains the pattern
   * under this name, once, ahead of the lines.
   */
  reason(board: Board, name: string, alternatives?: readonly Candidate[]): FactReason;
}

/** What it takes to see that a pattern or a set proves what it does, counted as inferences. */
export const FACT_INFERENCES = 4;

export type Reasons = (fact: PatternFact, alternatives?: readonly Candidate[]) => FactReason;

/** The reasons of the facts that one argument uses. They are numbered where it has several of a kind. */
export function reasonsOf(board: Board, used: readonly PatternFact[]): Reasons {
  return (fact, alternatives) => {
    const alike = [...new Set(used)].filter(({ noun }) => noun === fact.noun);
    if (alike.length < 2) return fact.reason(board, `the ${fact.noun}`, alternatives);
    const number = alike.indexOf(fact) + 1;
    const name = `${fact.noun} ${number}`;
    const reason = fact.reason(board, name, alternatives);
    const parts = reason.fact.parts.map((part) =>
      part.label === name ? part : { ...part, label: `${part.label} ${number}` },
    );
    return { ...reason, fact: { ...reason.fact, parts } };
  };
}
