import type { Board } from '../../../src/grid/board.ts';
import { sumFactsOf } from '../sums/sum-facts.ts';
import type { PatternFact } from './fact.ts';

export const NO_FACTS: readonly PatternFact[] = [];

/** What a variant's rules say beyond its houses. Every chain and net may use these, whatever other facts it is given. */
export function ruleFactsOf(board: Board): readonly PatternFact[] {
  return board.layout.cages.length > 0 ? sumFactsOf(board) : NO_FACTS;
}
