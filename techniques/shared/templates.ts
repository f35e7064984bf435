// A template is one complete way to place a digit: a candidate in every house that still needs it, no two of which
// see each other. The solution is a template, so reasoning on one digit can only remove candidates that none uses.
import type { Board } from '../../src/grid/board.ts';
import { CellSet, WORD } from '../../src/grid/cell-set.ts';
import { type Digits, digitBit, digitsOf, lowestBit } from '../../src/grid/digits.ts';
import type { House, Layout } from '../../src/grid/layout.ts';
import { perBoard, perDigit } from '../../src/grid/memo.ts';
import type { Finding } from '../../src/step/technique.ts';

/** Cells of which a template must use one: a house, or a cage that has to hold the digit. */
export type Home = Pick<House, 'set'>;

/** The houses to fill. Once the rows have the digit, so have the columns and boxes; a diagonal may still lack it. */
export function housesToFill({ diagonals, rows }: Layout, cells: CellSet): House[] {
  const houses: House[] = [];
  for (const house of diagonals) if (house.set.meets(cells)) houses.push(house);
  for (const house of rows) if (house.set.meets(cells)) houses.push(house);
  return houses;
}

/** Looks for one template through each cell, and no further: a few templates vouch for most of the cells. */
class TemplateSearch {
  private readonly peers: readonly CellSet[];
  private readonly homes: readonly Home[];
  /** By word, the cells that no template has used so far. */
  private readonly unused: number[];

  constructor(layout: Layout, homes: readonly Home[], cells: CellSet) {
    this.peers = layout.peerSetOf;
    this.homes = homes;
    this.unused = [cells.lo, cells.mid, cells.hi];
  }

  unusedAmong({ lo, mid, hi }: CellSet): CellSet {
    const { unused } = this;
    for (let word = 0; word < 3; word++) {
      for (let rest = unused[word]; rest; rest &= (rest - 1) & unused[word]) {
        this.place(word, lowestBit(rest), 0, lo, mid, hi);
      }
    }
    return new CellSet(unused[0], unused[1], unused[2]);
  }

  /** A placed cell stays among the live cells, so each later home that holds it finds it as its only choice. */
  private place(word: number, bit: number, next: number, lo: number, mid: number, hi: number): boolean {
    const seen = this.peers[word * WORD + bit];
    if (!this.fill(next, lo & ~seen.lo, mid & ~seen.mid, hi & ~seen.hi)) return false;
    this.unused[word] &= ~(1 << bit);
    return true;
  }

  fill(at: number, lo: number, mid: number, hi: number): boolean {
    if (at === this.homes.length) return true;
    const { set } = this.homes[at];
    for (let word = 0; word < 3; word++) {
      let rest = word === 0 ? lo & set.lo : word === 1 ? mid & set.mid : hi & set.hi;
      while (rest) {
        const bit = lowestBit(rest & this.unused[word] || rest);
        if (this.place(word, bit, at + 1, lo, mid, hi)) return true;
        rest ^= 1 << bit;
      }
    }
    return false;
  }
}

/** Those of a digit's cells that no way of filling these homes can use. */
export function unusedCells(layout: Layout, homes: readonly Home[], cells: CellSet): CellSet {
  return new TemplateSearch(layout, homes, cells).unusedAmong(cells);
}

/** Whether these homes can be filled from these cells. */
export function hasTemplate(layout: Layout, homes: readonly Home[], cells: CellSet): boolean {
  return new TemplateSearch(layout, homes, cells).fill(0, cells.lo, cells.mid, cells.hi);
}

/** The candidates of a digit that no template uses: all that any single-digit pattern or chain can remove. */
export const doomedCells: (board: Board, digit: number) => CellSet = perDigit((board, digit) => {
  const cells = board.cellsWith(digit);
  return unusedCells(board.layout, housesToFill(board.layout, cells), cells);
});

const doomedDigits = perBoard((board): Digits => {
  let digits = 0;
  for (let digit = 1; digit <= board.layout.size; digit++) {
    if (!doomedCells(board, digit).isEmpty) digits |= digitBit(digit);
  }
  return digits;
});

/** Runs a single-digit search on each digit that has a candidate to lose. */
export function* onDoomedDigits<Pattern>(
  board: Board,
  search: (board: Board, digit: number) => readonly Finding<Pattern>[],
  accepts?: (pattern: Pattern) => boolean,
): Generator<Finding<Pattern>> {
  const digits = digitsOf(doomedDigits(board));
  for (let index = 0; index < digits.length; index++) {
    const findings = search(board, digits[index]);
    for (let at = 0; at < findings.length; at++) if (!accepts || accepts(findings[at].pattern)) yield findings[at];
  }
}
