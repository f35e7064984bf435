// The patterns that a dynamic chain plus may use once its links run out, found on the grid as the assumption leaves it.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf } from '../../../src/grid/candidate.ts';
import { digitsOf } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import type { Reason } from '../../../src/step/argument/argument.ts';
import { cellTruth, houseTruth, scopeOf, type Truth } from '../../../src/step/proof/truth.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { sayCells, sayDigits, sayHouses } from '../../../src/step/wording.ts';
import type { Fish } from '../../fish/search/basic.ts';
import type { Intersection } from '../../intersections/search/intersection.ts';
import type { HiddenSubset } from '../../subsets/search/hidden.ts';
import type { NakedSubset } from '../../subsets/search/naked.ts';
import { scanClaiming, scanFish, scanHiddenSubsets, scanNakedSubsets, scanPointing } from './scans.ts';

export type Rule =
  | { readonly kind: 'intersection'; readonly pattern: Intersection }
  | { readonly kind: 'hidden-pair'; readonly pattern: HiddenSubset }
  | { readonly kind: 'naked-pair'; readonly pattern: NakedSubset }
  | { readonly kind: 'x-wing'; readonly pattern: Fish };

export interface RuleUse {
  readonly rule: Rule;
  readonly eliminations: readonly Candidate[];
  /** The erased candidates without which there would be no pattern. */
  readonly erased: readonly Candidate[];
}

const SCANS: readonly (readonly [Rule['kind'], (board: Board) => Iterable<Finding<Rule['pattern']>>])[] = [
  ['intersection', (board) => [...scanPointing(board), ...scanClaiming(board)]],
  ['hidden-pair', (board) => scanHiddenSubsets(board, 2)],
  ['naked-pair', (board) => scanNakedSubsets(board, 2)],
  ['x-wing', (board) => scanFish(board, 2)],
];

function truthsBehind({ kind, pattern }: Rule): Truth[] {
  switch (kind) {
    case 'intersection':
      return [houseTruth(pattern.base, pattern.digit)];
    case 'hidden-pair':
      return digitsOf(pattern.digits).map((digit) => houseTruth(pattern.house, digit));
    case 'naked-pair':
      return pattern.cells.map(cellTruth);
    case 'x-wing':
      return pattern.base.map((house) => houseTruth(house, pattern.digit));
  }
}

/** Every finding of the first rule that has any, once these candidates are erased. */
export function applyRules(board: Board, eliminations: readonly Candidate[]): RuleUse[] {
  const working = board.after({ placements: NONE, eliminations });
  for (const [kind, scan] of SCANS) {
    const uses: RuleUse[] = [];
    for (const { pattern, eliminations: victims } of scan(working)) {
      const rule = { kind, pattern } as Rule;
      const matters = (item: Candidate): boolean =>
        eliminations.includes(item) && !(rule.kind === 'intersection' && rule.pattern.cover.set.has(cellOf(item)));
      const erased = truthsBehind(rule).flatMap((truth) => scopeOf(board.layout, truth).filter(matters));
      if (erased.length > 0) uses.push({ rule, eliminations: victims.toSorted((a, b) => a - b), erased });
    }
    if (uses.length > 0) return uses;
  }
  return [];
}

function sayRule(layout: Layout, { kind, pattern }: Rule): string {
  switch (kind) {
    case 'intersection':
      return `every place left for ${pattern.digit} in ${pattern.base.name} lies in ${pattern.cover.name}`;
    case 'hidden-pair':
      return `in ${pattern.house.name}, ${sayDigits(pattern.digits)} now fit only in ${sayCells(layout, pattern.cells)}, a hidden pair`;
    case 'naked-pair':
      return `${sayCells(layout, pattern.cells)} are down to ${sayDigits(pattern.digits)}, a naked pair`;
    case 'x-wing':
      return `the ${pattern.digit}s left in ${sayHouses(pattern.base)} form an X-Wing on ${sayHouses(pattern.cover)}`;
  }
}

export function reasonOf(layout: Layout, rule: Rule): Reason {
  return { kind: 'rule', truths: truthsBehind(rule), text: sayRule(layout, rule) };
}
