// What chains and nets read from a fact's restriction, whatever pattern it comes from.
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { countOf, type Digits, digitBit, digitsOf, hasDigit } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { sees } from '../../../src/grid/sight.ts';
import type { PatternFact, Restriction } from './fact.ts';

/** Among more cells one digit seldom rules out another, and a person would not see it. */
const MOST_LINKED = 3;

/** Two candidates that no allowed filling has together, though they do not see each other: a weak link. */
export interface FactClash {
  readonly fact: PatternFact;
  readonly a: Candidate;
  readonly b: Candidate;
}

/** The candidates of some cells other than the digits kept for each. */
export function candidatesBeyond(
  { cells, options }: Pick<Restriction, 'cells' | 'options'>,
  kept: readonly Digits[],
): Candidate[] {
  const found: Candidate[] = [];
  for (let at = 0; at < cells.length; at++) {
    for (const digit of digitsOf(options[at] & ~kept[at])) found.push(candidate(cells[at], digit));
  }
  return found;
}

const knownClashes = new WeakMap<PatternFact, readonly FactClash[]>();

/** Each pair comes once, with `a` in the earlier cell. */
export function clashesIn(layout: Layout, fact: PatternFact): readonly FactClash[] {
  const { restriction } = fact;
  if (!restriction || restriction.cells.length > MOST_LINKED) return [];
  const { cells, options } = restriction;
  const kept: Digits[] = [];
  const clashesWith = (at: number, digit: number): FactClash[] => {
    restriction.narrow(options.with(at, digitBit(digit)), kept);
    for (let other = 0; other < cells.length; other++) {
      if (other <= at) kept[other] = options[other];
      else if (sees(layout, cells[at], cells[other])) kept[other] |= digitBit(digit);
    }
    return candidatesBeyond(restriction, kept).map((b) => ({ fact, a: candidate(cells[at], digit), b }));
  };
  const clashes =
    knownClashes.get(fact) ??
    options.slice(0, -1).flatMap((digits, at) => digitsOf(digits).flatMap((digit) => clashesWith(at, digit)));
  knownClashes.set(fact, clashes);
  return clashes;
}

/**
 * Of the candidates that the cells have lost, a few whose loss is enough to leave `item` in no allowed filling, or
 * without `item` to leave no filling at all.
 */
export function lossesBehind(restriction: Restriction, left: readonly Digits[], item?: Candidate): Candidate[] {
  const { cells, options } = restriction;
  const own = item === undefined ? -1 : cells.indexOf(cellOf(item));
  const trial = item === undefined ? [...left] : left.with(own, digitBit(digitOf(item)));
  const restore = (at: number, digits: Digits): void => {
    if (at !== own && !restriction.narrow(trial.with(at, trial[at] | digits), [])) trial[at] |= digits;
  };
  // Whole cells go back first, so that the losses which remain lie in as few cells as can be.
  const order = [...cells.keys()].sort((a, b) => countOf(trial[b]) - countOf(trial[a]));
  for (const at of order) restore(at, options[at]);
  for (const at of order) {
    for (const digit of digitsOf(options[at])) if (!hasDigit(trial[at], digit)) restore(at, digitBit(digit));
  }
  return candidatesBeyond(restriction, own < 0 ? trial : trial.with(own, options[own]));
}
