import type { Board } from '../../src/grid/board.ts';
import { candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { countOf, digitsOf } from '../../src/grid/digits.ts';
import type { Net } from './argument.ts';
import type { Reach, Supposition, Tracer } from './tracer.ts';

/** A supposition that leads to a contradiction, and what it takes to show that. */
export interface Failure extends Supposition {
  readonly reach: Reach;
  readonly weight: number;
}

export function byWeight(a: { readonly weight: number }, b: { readonly weight: number }): number {
  return a.weight - b.weight;
}

/** Every candidate as true; and as false too where that forces something. */
export function suppositionsOf(board: Board): Supposition[] {
  const suppositions: Supposition[] = [];
  for (let cell = 0; cell < board.layout.cellCount; cell++) {
    for (const digit of digitsOf(board.candidates(cell))) {
      const item = candidate(cell, digit);
      suppositions.push({ candidate: item, on: true });
      if (hasStrongLink(board, cellOf(item), digitOf(item))) suppositions.push({ candidate: item, on: false });
    }
  }
  return suppositions;
}

function hasStrongLink(board: Board, cell: number, digit: number): boolean {
  if (countOf(board.candidates(cell)) === 2) return true;
  for (const house of board.layout.housesOf[cell]) if (countOf(board.places(house, digit)) === 2) return true;
  return false;
}

/** The suppositions that fail, lightest first. */
export function failuresAmong(tracer: Tracer, suppositions: readonly Supposition[], reach: Reach): Failure[] {
  const failures: Failure[] = [];
  for (const { candidate, on } of suppositions) {
    if (tracer.follow(candidate, on, reach)) {
      failures.push({ candidate, on, reach, weight: tracer.weighDeadEnd(tracer.lightestDeadEnd()) });
    }
    if (!tracer.mayGoOn) break;
  }
  return failures.sort(byWeight);
}

export function traceFailure(tracer: Tracer, { candidate, on, reach }: Failure): Net {
  tracer.follow(candidate, on, reach);
  return tracer.traceDeadEnd(tracer.lightestDeadEnd());
}
