// An almost locked set is N open cells of one house or cage with N + 1 candidates between them. It goes without just
// one of its digits, so any two of them are strongly linked.
import type { Board } from '../../src/grid/board.ts';
import { type Candidate, candidate } from '../../src/grid/candidate.ts';
import { countOf, type Digits, digitsOf, lowestBit, MAX_SIZE, type Places } from '../../src/grid/digits.ts';
import type { Group } from '../../src/grid/layout.ts';
import { perBoard } from '../../src/grid/memo.ts';
import { seeingAll } from '../../src/step/victims.ts';
import { type Cluster, clustersOf } from '../chains/clusters.ts';
import { GraphBuilder } from '../chains/link-graph.ts';
import { Reach } from '../chains/reach.ts';

export interface AlmostLockedSet {
  readonly kind: 'set';
  readonly cluster: Cluster;
  readonly digits: Digits;
  /** For each of its digits in ascending order, the cells of the set that can take it. */
  readonly holders: readonly Cluster[];
}

const unions = new Uint16Array(1 << MAX_SIZE);
const placesOfDigit = new Uint16Array(MAX_SIZE + 1);

/** Writes the candidates of every choice of a group's open places to `table[offset + places]`; returns those places. */
export function tabulateUnions(board: Board, { cells }: Group, table: Uint16Array, offset: number): Places {
  let open = 0;
  for (let place = 0; place < cells.length; place++) if (board.candidates(cells[place])) open |= 1 << place;
  // Counts upwards through the subsets of `open`, so that each comes after the ones within it.
  for (let places = open & -open; places; places = (places - open) & open) {
    table[offset + places] = table[offset + (places & (places - 1))] | board.candidates(cells[lowestBit(places)]);
  }
  return open;
}

function setsIn(board: Board, group: Group, sets: AlmostLockedSet[]): void {
  const clusters = clustersOf(board.layout);
  const open = tabulateUnions(board, group, unions, 0);
  placesOfDigit.fill(0);
  for (let rest = open; rest; rest &= rest - 1) {
    for (const digit of digitsOf(unions[rest & -rest])) placesOfDigit[digit] |= rest & -rest;
  }
  for (let places = open & -open; places; places = (places - open) & open) {
    const digits = unions[places];
    if (countOf(digits) !== countOf(places) + 1) continue;
    const cluster = clusters.at(group, places);
    if (cluster.home !== group) continue;
    const holders = digitsOf(digits).map((digit) => clusters.at(group, places & placesOfDigit[digit]));
    sets.push({ kind: 'set', cluster, digits, holders });
  }
}

const almostLockedSets = perBoard((board) => {
  const sets: AlmostLockedSet[] = [];
  for (const group of board.layout.groups) setsIn(board, group, sets);
  return sets;
});

/** Adds the almost locked sets of at least this many cells as strong links. */
export function linkSets(builder: GraphBuilder, smallest: number): GraphBuilder {
  for (const set of almostLockedSets(builder.board)) {
    if (set.cluster.cells.length < smallest) continue;
    const digits = digitsOf(set.digits);
    for (let at = 0; at < digits.length; at++) builder.join(digits[at], set.holders[at]);
    builder.link(set);
  }
  return builder;
}

/** What follows from each candidate through almost locked sets alone. Its weak links are their restricted digits. */
export const setReach: (board: Board) => Reach = perBoard(
  (board) => new Reach(linkSets(new GraphBuilder(board), 1).build(false)),
);

export function cellsFor({ digits, holders }: AlmostLockedSet, digit: number): readonly number[] {
  return holders[digitsOf(digits).indexOf(digit)].cells;
}

export function candidatesFor(set: AlmostLockedSet, digit: number): Candidate[] {
  return cellsFor(set, digit).map((cell) => candidate(cell, digit));
}

/** What goes when one of these sets must hold the digit. */
export function victimsOfSets(board: Board, digit: number, sets: readonly AlmostLockedSet[]): Candidate[] {
  return seeingAll(
    board,
    digit,
    sets.flatMap((set) => cellsFor(set, digit)),
  );
}

/** "set A", "set B" and so on. */
export function setName(index: number): string {
  return `set ${index < 26 ? String.fromCharCode(65 + index) : index + 1}`;
}
