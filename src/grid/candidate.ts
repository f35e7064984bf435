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

/** What a step does to a position. A placement also clears its digit from the peers. */
export interface Effects {
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
}
