// An almost locked set is N open cells of one house or cage with N + 1 candidates between them. It goes without just
// one of its digits, so any two of them are strongly linked.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate } from '../../../src/grid/candidate.ts';
import { countOf, digitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type Layout, perLayout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { seeingAll } from '../../../src/step/victims.ts';
import { Implications } from '../links/implications.ts';
import { GraphBuilder } from '../links/link-graph.ts';
import { segmentsOf } from '../links/segments.ts';
import type { AlmostLockedSet } from './almost-sets.ts';
import { type Unions, unionsOf } from './unions.ts';

/** The sets of one house or cage, as of a version of its candidates. */
interface Listing {
  version: number;
  sets: readonly AlmostLockedSet[];
}

const listingsOf = perLayout(({ groups }) => groups.map((): Listing => ({ version: 0, sets: [] })));

const placesOfDigit = new Uint16Array(MAX_SIZE + 1);

function setsIn(layout: Layout, unions: Unions, index: number): AlmostLockedSet[] {
  const segments = segmentsOf(layout);
  const group = layout.groups[index];
  const open = unions.open[index];
  const offset = index << MAX_SIZE;
  placesOfDigit.fill(0);
  for (let rest = open; rest; rest &= rest - 1) {
    for (const digit of digitsOf(unions.digits[offset + (rest & -rest)])) placesOfDigit[digit] |= rest & -rest;
  }
  const sets: AlmostLockedSet[] = [];
  for (let places = open & -open; places; places = (places - open) & open) {
    const digits = unions.digits[offset + places];
    if (countOf(digits) !== countOf(places) + 1) continue;
    const segment = segments.at(group, places);
    if (segment.home !== group) continue;
    const holders = digitsOf(digits).map((digit) => segments.at(group, places & placesOfDigit[digit]));
    const fillsHouse = group.kind !== 'cage' && countOf(open ^ places) === 1;
    sets.push({ kind: 'set', segment, digits, holders, plain: fillsHouse || segment.size === 1 });
  }
  return sets;
}

/** The board's almost locked sets, a list for each house or cage. */
export function setsOn(board: Board): (readonly AlmostLockedSet[])[] {
  const { layout } = board;
  const unions = unionsOf(board);
  return listingsOf(layout).map((listing, index) => {
    if (listing.version !== unions.versions[index]) listing.sets = setsIn(layout, unions, index);
    listing.version = unions.versions[index];
    return listing.sets;
  });
}

export function linkSet(builder: GraphBuilder, set: AlmostLockedSet): void {
  const digits = digitsOf(set.digits);
  for (let at = 0; at < digits.length; at++) builder.join(digits[at], set.holders[at]);
  builder.link(set);
}

/** Adds the board's almost locked sets as strong links, with or without those that plain links can stand in for. */
export function linkSets(builder: GraphBuilder, withPlain: boolean): GraphBuilder {
  for (const sets of setsOn(builder.board)) {
    for (const set of sets) if (withPlain || !set.plain) linkSet(builder, set);
  }
  return builder;
}

/** What follows from each candidate through almost locked sets alone. Its weak links are their restricted digits. */
export const setImplications: (board: Board) => Implications = perBoard(
  (board) => new Implications(linkSets(new GraphBuilder(board), true).build(false)),
);

function cellsFor({ digits, holders }: AlmostLockedSet, digit: number): readonly number[] {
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
  return `set ${setLetter(index) ?? index + 1}`;
}

export function setLetter(index: number): string | undefined {
  return index < 26 ? String.fromCharCode(65 + index) : undefined;
}
