import { lowestBit } from './digits.ts';

/** Cells a word. Three words of 27 bits stay small integers, and on a classic grid each is one band. */
export const WORD = 27;

export function popcount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** An immutable set of up to 81 cells. The innermost loops of a search may read the three words directly. */
export class CellSet {
  static readonly EMPTY: CellSet = new CellSet(0, 0, 0);

  // Declared only: a field that starts as undefined would stop V8 from storing these as small integers.
  declare readonly lo: number;
  declare readonly mid: number;
  declare readonly hi: number;

  constructor(lo: number, mid: number, hi: number) {
    this.lo = lo;
    this.mid = mid;
    this.hi = hi;
  }

  static of(cells: readonly number[]): CellSet {
    let lo = 0;
    let mid = 0;
    let hi = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (cell < WORD) lo |= 1 << cell;
      else if (cell < 2 * WORD) mid |= 1 << (cell - WORD);
      else hi |= 1 << (cell - 2 * WORD);
    }
    return new CellSet(lo, mid, hi);
  }

  /** The cells of some houses or cages together. */
  static ofAll(groups: readonly { readonly set: CellSet }[]): CellSet {
    return groups.reduce((all, { set }) => all.or(set), CellSet.EMPTY);
  }

  static only(cell: number): CellSet {
    return SINGLETONS[cell];
  }

  get size(): number {
    return popcount(this.lo) + popcount(this.mid) + popcount(this.hi);
  }

  get isEmpty(): boolean {
    return (this.lo | this.mid | this.hi) === 0;
  }

  /** The lowest cell, or -1 if there is none. */
  get first(): number {
    if (this.lo) return lowestBit(this.lo);
    if (this.mid) return WORD + lowestBit(this.mid);
    return this.hi ? 2 * WORD + lowestBit(this.hi) : -1;
  }

  has(cell: number): boolean {
    return this.meets(SINGLETONS[cell]);
  }

  meets(other: CellSet): boolean {
    return ((this.lo & other.lo) | (this.mid & other.mid) | (this.hi & other.hi)) !== 0;
  }

  isWithin(other: CellSet): boolean {
    return ((this.lo & ~other.lo) | (this.mid & ~other.mid) | (this.hi & ~other.hi)) === 0;
  }

  equals(other: CellSet): boolean {
    return this.lo === other.lo && this.mid === other.mid && this.hi === other.hi;
  }

  and(other: CellSet): CellSet {
    return new CellSet(this.lo & other.lo, this.mid & other.mid, this.hi & other.hi);
  }

  or(other: CellSet): CellSet {
    return new CellSet(this.lo | other.lo, this.mid | other.mid, this.hi | other.hi);
  }

  minus(other: CellSet): CellSet {
    return new CellSet(this.lo & ~other.lo, this.mid & ~other.mid, this.hi & ~other.hi);
  }

  with(cell: number): CellSet {
    return this.or(SINGLETONS[cell]);
  }

  without(cell: number): CellSet {
    return this.minus(SINGLETONS[cell]);
  }

  /** The cells in reading order. */
  cells(): number[] {
    const cells: number[] = [];
    for (let rest = this.lo; rest; rest &= rest - 1) cells.push(lowestBit(rest));
    for (let rest = this.mid; rest; rest &= rest - 1) cells.push(WORD + lowestBit(rest));
    for (let rest = this.hi; rest; rest &= rest - 1) cells.push(2 * WORD + lowestBit(rest));
    return cells;
  }
}

const SINGLETONS: CellSet[] = Array.from({ length: 3 * WORD }, (_, cell) => CellSet.of([cell]));
