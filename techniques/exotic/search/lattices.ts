// The search behind MSLS: sets of rows and columns whose crossings are nearly all open and need few links.
import type { Board } from '../../../src/grid/board.ts';
import { bitsOf, countOf, lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { perLayout } from '../../../src/grid/layout.ts';

const FEWEST_LINES = 3;
const MOST_LINES = 5;
/** Smaller sets are left to subsets, Sue de Coq and loops of almost locked sets. */
const FEWEST_CELLS = 15;
/** Each filled crossing is a cell fewer for the same links, so a locked set has few. */
const MOST_FILLED = 1;
/** How many links may be saved by boxes, or by linking one digit through rows and columns both. */
const MOST_SAVED = 2;

/** On a board as open as a fresh killer, every lattice would be counted, and each needs about twice too many links. */
const MOST_CANDIDATES = 400;

/** Rows and columns, as masks. */
export interface Lattice {
  readonly rows: number;
  readonly columns: number;
}

const FIELD = 3;
const FIELD_MASK = (1 << FIELD) - 1;

/** Each set of digits with its bits spread three apart, so that adding sets counts all nine digits at once. */
const tablesOf = perLayout(({ allDigits }) => {
  const masks = Array.from({ length: allDigits + 1 }, (_, mask) => mask);
  return {
    spread: Int32Array.from(masks, (mask) => bitsOf(mask).reduce((sum, bit) => sum + (1 << (FIELD * bit)), 0)),
    rowSets: masks.filter((mask) => countOf(mask) >= FEWEST_LINES && countOf(mask) <= MOST_LINES),
  };
});

class LatticeSearch {
  readonly found: Lattice[] = [];
  private readonly board: Board;
  private readonly spread: Int32Array;
  /** For each column, the rows in which it is filled. */
  private readonly filledRows: number[];
  private rows = 0;
  /** For each column, how many of the chosen rows it is filled in, and which digits it has in them, spread. */
  private readonly filled = new Int32Array(MAX_SIZE);
  private readonly digits = new Int32Array(MAX_SIZE);

  constructor(board: Board) {
    const { layout } = board;
    this.board = board;
    this.spread = tablesOf(layout).spread;
    this.filledRows = layout.columns.map((column) => layout.allDigits & ~board.openPlaces(column));
  }

  searchRows(rows: number): void {
    const { board, filled, filledRows } = this;
    let usable = 0;
    let whole = 0;
    for (let column = 0; column < filledRows.length; column++) {
      filled[column] = countOf(filledRows[column] & rows);
      if (filled[column] <= MOST_FILLED) usable |= 1 << column;
      if (filled[column] === 0) whole++;
    }
    const most = Math.min(countOf(usable), whole + MOST_FILLED);
    if (most < FEWEST_LINES || most * countOf(rows) < FEWEST_CELLS) return;
    for (const column of bitsOf(usable)) {
      const { cells } = board.layout.columns[column];
      let digits = 0;
      for (let rest = rows; rest; rest &= rest - 1) digits |= board.candidates(cells[lowestBit(rest)]);
      this.digits[column] = this.spread[digits];
    }
    this.rows = rows;
    this.addColumns(0, usable, 0, 0);
  }

  private addColumns(columns: number, usable: number, filled: number, inColumns: number): void {
    const cells = countOf(columns) * countOf(this.rows) - filled;
    if (cells >= FEWEST_CELLS && countOf(columns) >= FEWEST_LINES) {
      if (this.linksByLines(columns, inColumns) <= cells + MOST_SAVED) this.found.push({ rows: this.rows, columns });
    }
    if (countOf(columns) === MOST_LINES) return;
    for (let rest = usable; rest; rest &= rest - 1) {
      const column = lowestBit(rest);
      const more = filled + this.filled[column];
      if (more > MOST_FILLED) continue;
      this.addColumns(columns | (1 << column), rest & (rest - 1), more, inColumns + this.digits[column]);
    }
  }

  /** The links needed if each digit is linked by its rows or by its columns, whichever are fewer. */
  private linksByLines(columns: number, inColumns: number): number {
    const { board } = this;
    let inRows = 0;
    for (let rows = this.rows; rows; rows &= rows - 1) {
      const { cells } = board.layout.rows[lowestBit(rows)];
      let digits = 0;
      for (let rest = columns; rest; rest &= rest - 1) digits |= board.candidates(cells[lowestBit(rest)]);
      inRows += this.spread[digits];
    }
    let links = 0;
    for (let shift = 0; shift < FIELD * MAX_SIZE; shift += FIELD) {
      links += Math.min((inRows >> shift) & FIELD_MASK, (inColumns >> shift) & FIELD_MASK);
    }
    return links;
  }
}

/** The lattices that may be locked sets, smallest first. */
export function likelyLattices(board: Board): Lattice[] {
  if (board.candidateCount > MOST_CANDIDATES) return [];
  const search = new LatticeSearch(board);
  for (const rows of tablesOf(board.layout).rowSets) search.searchRows(rows);
  const sizeOf = ({ rows, columns }: Lattice): number => countOf(rows) * countOf(columns);
  return search.found.sort((a, b) => sizeOf(a) - sizeOf(b));
}
