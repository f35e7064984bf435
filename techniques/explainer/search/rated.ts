import type { Board } from '../../../src/grid/board.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Finding, NO_FINDINGS, type Technique } from '../../../src/step/technique.ts';

export type Finder<Pattern> = Technique<Pattern>['find'];

export function withRating<Pattern>(
  { placements, eliminations, pattern }: Finding<Pattern>,
  rating: number,
): Finding<Pattern> {
  return { placements, eliminations, pattern, rating };
}

/** A technique of the catalogue as the preset uses it: with the same id, lesson, proof and words, but its own search. */
export function searchedBy<Pattern>(
  { optional: _, findWithin: __, ...technique }: Technique<Pattern>,
  find: Finder<Pattern>,
): Technique<Pattern> {
  return { ...technique, find };
}

/** Gives every finding of a search one rating, in tenths. */
export function rated<Pattern>(rating: number, find: Finder<Pattern>): Finder<Pattern> {
  function* withRatings(findings: Iterable<Finding<Pattern>>): Generator<Finding<Pattern>> {
    for (const finding of findings) yield withRating(finding, rating);
  }
  return (board, budget) => {
    const findings = find(board, budget);
    return findings === NO_FINDINGS ? NO_FINDINGS : withRatings(findings);
  };
}

/**
 * Some entries of the scale let several techniques compete. The search runs once for a board, and each technique
 * asks, by a test of the pattern, whether the winner is its own.
 */
export function contest<Pattern>(
  search: (board: Board, budget: Budget) => Finding<Pattern> | undefined,
): (isOwn: (pattern: Pattern) => boolean) => Finder<Pattern> {
  const resultOf = perBoard((): { isKnown: boolean; winner?: Finding<Pattern> } => ({
    isKnown: false,
    winner: undefined,
  }));
  return (isOwn) => (board, budget) => {
    const result = resultOf(board);
    if (!result.isKnown) result.winner = search(board, budget);
    result.isKnown = true;
    // What leads a search that was cut short may be rated too high.
    return result.winner && isOwn(result.winner.pattern) && !budget.exhausted ? [result.winner] : NO_FINDINGS;
  };
}

/** What a chain of this many nodes adds to its rating: a tenth for each of 4, 6, 8, 12, 16, 24... that it passes. */
export function lengthRating(nodes: number): number {
  let tenths = 0;
  for (let bound = 4; nodes - 2 > bound; tenths++) bound = tenths % 2 === 0 ? (bound * 3) / 2 : (bound * 4) / 3;
  return tenths;
}
