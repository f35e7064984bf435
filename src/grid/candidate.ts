import { MAX_SIZE } from './digits.ts';

/** One digit in one cell, packed so that candidates sort by cell and then digit, and can index a table. */
export type Candidate = number;

/** The length of a table indexed by candidate, for a grid of any size. */
export const CANDIDATE_COUNT: number = MAX_SIZE ** 3;

export function candidate(cell: number, digit: number): Candidate {
  return cell * MAX_SIZE + digit - 1;
}

export function cellOf(candidate: Candidate): number {
  return (candidate / MAX_SIZE) | 0;
}

export function digitOf(candidate: Candidate): number {
  return (candidate % MAX_SIZE) + 1;
}

/** The cells of these candidates, each once, in the order that they come. */
export function cellsOf(candidates: readonly Candidate[]): number[] {
  return [...new Set(candidates.map(cellOf))];
}

/** Each number once, from the lowest. For cells and candidates that is reading order. */
export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** What a step does to a position. A placement also clears its digit from the peers. */
export interface Effects {
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
}

/** Equal for effects that list the same candidates in the same order. */
export function effectsKey({ placements, eliminations }: Effects): string {
  return `${placements}/${eliminations}`;
}
