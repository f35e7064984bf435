import {
  ADVANCE,
  ALL_PLACES,
  blankIndex,
  FULL_HOUSES,
  HIDDEN_SINGLES,
  type HousePlaces,
  housePlacesOf,
  MEMO,
  NAKED_SINGLES,
  noteSingles,
  OPEN,
  openCell,
  PLACES,
  REVISIONS,
  SHARED_MEMO,
  toggleCandidates,
  toggleOpen,
  VALUES,
  WORDS,
} from './board-index.ts';
import { type Candidate, candidate, cellOf, digitOf, type Effects } from './candidate.ts';
import { CellSet, WORD } from './cell-set.ts';
import { bitsOf, countOf, type Digits, digitBit, digitsOf, lowestBit, MAX_SIZE, type Places } from './digits.ts';
import { createGrid, type Grid } from './grid.ts';
import { type House, type Layout, layoutOf } from './layout.ts';

/** What the boards of one solve share. */
interface Origin {
  readonly grid: Grid;
  /** A copy, because a frozen array is slow to read. */
  readonly givens: readonly number[];
  readonly housePlaces: readonly HousePlaces[];
  readonly memo: unknown[];
  /** How many boards have been made from it. */
  revisions: number;
}

/** The read-only bit index of one position: what techniques search. */
export class Board {
  declare readonly layout: Layout;
  /** How many cells are still open. */
  declare readonly openCount: number;
  /** How many steps led here from the Grid. */
  declare private readonly depth: number;
  /** Storage for `perBoard`. */
  declare [MEMO]: unknown[] | undefined;
  declare private readonly origin: Origin;
  declare private readonly bits: number[];

  private constructor(layout: Layout, origin: Origin, bits: number[], openCount: number, depth: number) {
    this.layout = layout;
    this.depth = depth;
    this.openCount = openCount;
    this[MEMO] = undefined;
    this.origin = origin;
    this.bits = bits;
  }

  static of(grid: Grid): Board {
    const layout = layoutOf(grid.rules);
    const housePlaces = housePlacesOf(layout);
    const bits = blankIndex();
    // Spreading is the quick way to read a frozen array.
    const [givens, entries, candidates] = [[...grid.givens], [...grid.entries], [...grid.candidates]];
    let openCount = 0;
    for (let cell = 0; cell < layout.cellCount; cell++) {
      bits[VALUES + cell] = givens[cell] || entries[cell];
      if (bits[VALUES + cell]) continue;
      openCount++;
      openCell(bits, housePlaces[cell], cell, candidates[cell]);
    }
    noteSingles(bits, layout.houses.length);
    return new Board(layout, { grid, givens, housePlaces, memo: [], revisions: 0 }, bits, openCount, 0);
  }

  /** Storage for `perDigit` and `perHouse`, which all the boards of one solve share. */
  get [SHARED_MEMO](): unknown[] {
    return this.origin.memo;
  }

  /** The candidates of a cell; none if it is filled. */
  candidates(cell: number): Digits {
    return this.bits[cell];
  }

  has(cell: number, digit: number): boolean {
    return (this.bits[cell] & digitBit(digit)) !== 0;
  }

  hasCandidate(item: Candidate): boolean {
    return this.has(cellOf(item), digitOf(item));
  }

  /** The digit in a cell, or 0 if it is open. */
  value(cell: number): number {
    return this.bits[VALUES + cell];
  }

  isGiven(cell: number): boolean {
    return this.origin.givens[cell] !== 0;
  }

  /** The digits that a second solution could put in a cell without breaking a clue: none if it is a given. */
  freeDigits(cell: number): Digits {
    if (this.isGiven(cell)) return 0;
    return this.origin.grid.clues?.[cell] ?? this.layout.allDigits;
  }

  /** Where a digit is a candidate in a house; nowhere once it is placed there. */
  places(house: House, digit: number): Places {
    return this.bits[PLACES + house.index * MAX_SIZE + digit - 1] & ALL_PLACES;
  }

  /** The step at which a digit last lost a place in a house, or 0 if it has lost none since the Grid. */
  lastNarrowed(house: House, digit: number): number {
    return this.bits[PLACES + house.index * MAX_SIZE + digit - 1] >> MAX_SIZE;
  }

  openPlaces(house: House): Places {
    return this.bits[OPEN + house.index];
  }

  /** Two boards of one solve that give a house the same revision have the same candidates in it. */
  revision(house: House): number {
    return this.bits[REVISIONS + house.index];
  }

  /** The houses with one open cell, as a mask of their indexes. */
  get almostFullHouses(): number {
    return this.bits[FULL_HOUSES];
  }

  /** The houses in which a digit has one place, as a mask of their indexes. */
  housesWithOnePlace(digit: number): number {
    return this.bits[HIDDEN_SINGLES + digit - 1];
  }

  /** The same for any digit. */
  get housesWithHiddenSingle(): number {
    let houses = 0;
    for (let digit = 1; digit <= this.layout.size; digit++) houses |= this.housesWithOnePlace(digit);
    return houses;
  }

  get cellsWithOneCandidate(): CellSet {
    return new CellSet(this.bits[NAKED_SINGLES], this.bits[NAKED_SINGLES + 1], this.bits[NAKED_SINGLES + 2]);
  }

  /** The cells where a digit is a candidate. */
  cellsWith(digit: number): CellSet {
    const at = WORDS + (digit - 1) * 3;
    return new CellSet(this.bits[at], this.bits[at + 1], this.bits[at + 2]);
  }

  /** The cells of a house where a digit is a candidate. */
  cellsIn(house: House, digit: number): number[] {
    return cellsAt(house, this.places(house, digit));
  }

  /** The cells that have exactly this many candidates. */
  cellsOfCount(count: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.layout.cellCount; cell++) if (countOf(this.bits[cell]) === count) cells.push(cell);
    return cells;
  }

  /** The digits that are a candidate in any of these cells. */
  digitsAmong(cells: readonly number[]): Digits {
    return cells.reduce((all, cell) => all | this.bits[cell], 0);
  }

  /** The candidates that these cells have among these digits. */
  candidatesIn(cells: readonly number[], digits: Digits = this.layout.allDigits): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells)
      for (const digit of digitsOf(this.bits[cell] & digits)) found.push(candidate(cell, digit));
    return found;
  }

  allCandidates(): Candidate[] {
    return this.candidatesIn(this.layout.allCells.cells());
  }

  get candidateCount(): number {
    let count = 0;
    for (let cell = 0; cell < this.layout.cellCount; cell++) count += countOf(this.bits[cell]);
    return count;
  }

  /** The position after a step. */
  after(effects: Effects): Board {
    return this.copy()[ADVANCE](effects);
  }

  /** The same position, to be advanced without spoiling this one. */
  copy(): Board {
    return new Board(this.layout, this.origin, this.bits.slice(), this.openCount, this.depth);
  }

  /** As `after`, but in this board's own storage. See advance.ts. */
  [ADVANCE]({ placements, eliminations }: Effects): Board {
    const { bits } = this;
    this[MEMO] = undefined;
    const { housePlaces } = this.origin;
    const depth = this.depth + 1;
    const revision = ++this.origin.revisions;
    let { openCount } = this;
    for (let index = 0; index < eliminations.length; index++) {
      const cell = cellOf(eliminations[index]);
      toggleCandidates(
        bits,
        housePlaces[cell],
        cell,
        bits[cell] & digitBit(digitOf(eliminations[index])),
        depth,
        revision,
      );
    }
    for (let index = 0; index < placements.length; index++) {
      const cell = cellOf(placements[index]);
      if (bits[VALUES + cell]) continue;
      const digit = digitOf(placements[index]);
      bits[VALUES + cell] = digit;
      openCount--;
      toggleOpen(bits, housePlaces[cell]);
      toggleCandidates(bits, housePlaces[cell], cell, bits[cell], depth, revision);
      const peers = this.layout.peerSetOf[cell];
      for (let word = 0; word < 3; word++) {
        const seen = word === 0 ? peers.lo : word === 1 ? peers.mid : peers.hi;
        for (let rest = seen & bits[WORDS + (digit - 1) * 3 + word]; rest; rest &= rest - 1) {
          const peer = word * WORD + lowestBit(rest);
          toggleCandidates(bits, housePlaces[peer], peer, digitBit(digit), depth, revision);
        }
      }
    }
    return new Board(this.layout, this.origin, bits, openCount, depth);
  }

  /** The digit in each cell, or 0. */
  values(): number[] {
    return this.bits.slice(VALUES, VALUES + this.layout.cellCount);
  }

  /** What each cell can still hold: its candidates, or the digit in it. */
  domains(): Digits[] {
    return this.values().map((value, cell) => (value ? digitBit(value) : this.bits[cell]));
  }

  toGrid(): Grid {
    const { rules, givens, clues } = this.origin.grid;
    return createGrid({ rules, givens, clues, entries: this.values(), candidates: this.bits });
  }
}

/** The cells at these places of a house. */
export function cellsAt(house: House, places: Places): number[] {
  return bitsOf(places).map((place) => house.cells[place]);
}
