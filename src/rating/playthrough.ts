// Imagined players fill in singles. They make twelve times the moves of the solve itself, so they keep a tally of their
// own, which holds only what they look at, in place of a Board.
import type { Board } from '../grid/board.ts';
import { countOf, lowestBit, MAX_SIZE, oneIfSingle } from '../grid/digits.ts';
import { type Layout, MOST_HOUSES, perLayout } from '../grid/layout.ts';
import { Random } from '../grid/random.ts';

/** How many imagined players solve each puzzle. */
export const PLAYERS = 12;

/** What a player faces before one move: the empty cells, and the singles on view, once for each way that they show. */
export type See = (blanks: number, inBoxes: number, inLines: number, naked: number) => void;

// The tally is one array, so that a player starts with one copy. The candidates of each cell come first.
const PLACES = MAX_SIZE * MAX_SIZE;
/** For each house, the digits that have one place. */
const HIDDEN = PLACES + MOST_HOUSES * MAX_SIZE;
const IN_BOXES = HIDDEN + MOST_HOUSES;
const IN_LINES = IN_BOXES + 1;
const NAKED = IN_LINES + 1;

const start = new Int32Array(NAKED + 1);
const tally = new Int32Array(NAKED + 1);

/** A classic grid as flat tables. */
interface Plan {
  /** Three for each cell: its box, row and column, and its bit among the places of each. */
  readonly houses: Uint8Array;
  readonly bits: Uint16Array;
  /** Nine for each house. */
  readonly cells: Uint8Array;
  readonly firstBox: number;
}

const planOf = perLayout((layout: Layout): Plan => {
  const ofCell = layout.housesOf.map((houses) => houses.toSorted((a, b) => b.index - a.index));
  return {
    houses: Uint8Array.from(ofCell.flat(), ({ index }) => index),
    bits: Uint16Array.from(ofCell.flatMap((houses, cell) => houses.map(({ cells }) => 1 << cells.indexOf(cell)))),
    cells: Uint8Array.from(layout.houses.flatMap(({ cells }) => cells)),
    firstBox: layout.boxes[0].index,
  };
});

/**
 * Has each player fill in singles at random (hidden in a box if there is one, else in a line, else naked) from each of
 * these positions of a classic puzzle, and calls `see` before every move. The seed is fixed.
 */
export function playThrough(starts: readonly Board[], see: See): void {
  const random = new Random(0);
  for (const board of starts) {
    load(board);
    const plan = planOf(board.layout);
    for (let player = 0; player < PLAYERS; player++) {
      tally.set(start);
      fillSingles(plan, board.openCount, random, see);
    }
  }
}

function load(board: Board): void {
  const { cellCount, houses } = board.layout;
  start.fill(0);
  for (let cell = 0; cell < cellCount; cell++) start[cell] = board.candidates(cell);
  start[NAKED] = board.cellsWithOneCandidate.size;
  for (const house of houses) {
    for (let index = 0; index < MAX_SIZE; index++) {
      const places = board.places(house, index + 1);
      start[PLACES + house.index * MAX_SIZE + index] = places;
      start[HIDDEN + house.index] |= oneIfSingle(places) << index;
    }
    start[house.kind === 'box' ? IN_BOXES : IN_LINES] += countOf(start[HIDDEN + house.index]);
  }
}

function fillSingles(plan: Plan, openCount: number, random: Random, see: See): void {
  for (let blanks = openCount; blanks > 0; blanks--) {
    const hidden = tally[IN_BOXES] || tally[IN_LINES];
    if (!hidden && !tally[NAKED]) return;
    see(blanks, tally[IN_BOXES], tally[IN_LINES], tally[NAKED]);
    if (hidden) placeHidden(plan, tally[IN_BOXES] ? plan.firstBox : 0, random.below(hidden));
    else placeNaked(plan, random.below(tally[NAKED]));
  }
}

/** `pick` counts from 0, house by house from the first one given. */
function placeHidden(plan: Plan, first: number, pick: number): void {
  let house = first;
  let left = pick;
  while (left >= countOf(tally[HIDDEN + house])) left -= countOf(tally[HIDDEN + house++]);
  let digits = tally[HIDDEN + house];
  for (; left > 0; left--) digits &= digits - 1;
  const index = lowestBit(digits);
  place(plan, plan.cells[house * MAX_SIZE + lowestBit(tally[PLACES + house * MAX_SIZE + index])], index);
}

function placeNaked(plan: Plan, pick: number): void {
  let cell = -1;
  for (let left = pick; left >= 0; ) left -= oneIfSingle(tally[++cell]);
  place(plan, cell, lowestBit(tally[cell]));
}

/** `index` is the digit less one. */
function place(plan: Plan, cell: number, index: number): void {
  const { houses, cells } = plan;
  while (tally[cell]) remove(plan, cell, lowestBit(tally[cell]));
  for (let at = 3 * cell; at < 3 * cell + 3; at++) {
    const first = houses[at] * MAX_SIZE;
    for (let rest = tally[PLACES + first + index]; rest; rest &= rest - 1) {
      remove(plan, cells[first + lowestBit(rest)], index);
    }
  }
}

function remove(plan: Plan, cell: number, index: number): void {
  const digits = tally[cell];
  tally[cell] = digits ^ (1 << index);
  tally[NAKED] += oneIfSingle(digits ^ (1 << index)) - oneIfSingle(digits);
  tally[IN_BOXES] += narrow(plan, 3 * cell, index);
  tally[IN_LINES] += narrow(plan, 3 * cell + 1, index) + narrow(plan, 3 * cell + 2, index);
}

/** Takes a place from a digit in one house of a cell. Returns by how many that changes the hidden singles. */
function narrow({ houses, bits }: Plan, at: number, index: number): number {
  const house = houses[at];
  const places = tally[PLACES + house * MAX_SIZE + index];
  const change = oneIfSingle(places ^ bits[at]) - oneIfSingle(places);
  tally[PLACES + house * MAX_SIZE + index] = places ^ bits[at];
  tally[HIDDEN + house] ^= (change & 1) << index;
  return change;
}
