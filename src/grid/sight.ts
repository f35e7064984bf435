import { type Candidate, cellOf, digitOf } from './candidate.ts';
import { CellSet } from './cell-set.ts';
import type { Places } from './digits.ts';
import type { Group, House, Layout } from './layout.ts';

/** Whether two different cells share a house or a cage. */
export function sees(layout: Layout, a: number, b: number): boolean {
  return layout.peerSetOf[a].has(b);
}

/** Whether two candidates cannot both be true: a weak link. */
export function excludes(layout: Layout, a: Candidate, b: Candidate): boolean {
  if (cellOf(a) === cellOf(b)) return a !== b;
  return digitOf(a) === digitOf(b) && sees(layout, cellOf(a), cellOf(b));
}

/** The cells that see every one of these. */
export function commonPeers(layout: Layout, cells: readonly number[]): CellSet {
  let { lo, mid, hi } = layout.allCells;
  for (let index = 0; index < cells.length; index++) {
    const peers = layout.peerSetOf[cells[index]];
    lo &= peers.lo;
    mid &= peers.mid;
    hi &= peers.hi;
  }
  return new CellSet(lo, mid, hi);
}

/** The first house or cage that holds all of these cells. */
export function sharedGroup(layout: Layout, cells: readonly number[]): Group | undefined {
  const set = CellSet.of(cells);
  return layout.groupsOf[cells[0]].find((group) => set.isWithin(group.set));
}

/** The houses that hold all of these cells. */
export function sharedHouses(layout: Layout, cells: readonly number[]): House[] {
  return layout.housesOf[cells[0]].filter(({ set }) => cells.every((cell) => set.has(cell)));
}

/** The places of a house or cage that lie among these cells. */
export function placesOf(group: Group, cells: CellSet): Places {
  return group.cells.reduce((places, cell, place) => (cells.has(cell) ? places | (1 << place) : places), 0);
}
