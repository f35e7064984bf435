// The open cells where some rows cross some columns are a locked set if as many links of a house and a digit hold all
// their candidates: each link fills one cell at most, so all are needed.
import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { bitsOf, countOf, type Digits, digitBit, lowestBit, MAX_SIZE } from '../../src/grid/digits.ts';
import { type House, perLayout } from '../../src/grid/layout.ts';
import type { Budget } from '../../src/step/budget.ts';
import { notePacked } from '../../src/step/notation.ts';
import type { Description, Finding, Technique } from '../../src/step/technique.ts';
import { sayHouses } from '../../src/step/wording.ts';
import {
  drawLockedSet,
  type LockedSet,
  lockedSetFinding,
  noteSectors,
  proveLockedSet,
  sayLocking,
} from './search/locked-set.ts';
import { smallestCover } from './search/smallest-cover.ts';

// The search behind MSLS: sets of rows and columns whose crossings are nearly all open and need few links.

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
interface Lattice {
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
function likelyLattices(board: Board): Lattice[] {
  if (board.candidateCount > MOST_CANDIDATES) return [];
  const search = new LatticeSearch(board);
  for (const rows of tablesOf(board.layout).rowSets) search.searchRows(rows);
  const sizeOf = ({ rows, columns }: Lattice): number => countOf(rows) * countOf(columns);
  return search.found.sort((a, b) => sizeOf(a) - sizeOf(b));
}

/** What looking for the best links of one lattice costs the budget. */
const LINKING_COST = 200;

function linesOf(lineOf: readonly House[], cells: readonly number[]): House[] {
  return [...new Set(cells.map((cell) => lineOf[cell]))].sort((a, b) => a.index - b.index);
}

/** The fewest houses that link a digit. Lines of one kind are easier to follow, and so win a tie. */
function linksFor({ layout }: Board, places: CellSet): House[] {
  const cells = places.cells();
  const rows = linesOf(layout.rowOf, cells);
  const columns = linesOf(layout.columnOf, cells);
  const lines = rows.length <= columns.length ? rows : columns;
  return (lines.length > 1 && smallestCover(layout, places, lines.length - 1)) || lines;
}

function lockedSetIn(board: Board, { rows, columns }: Lattice): LockedSet | undefined {
  const { layout } = board;
  const crossings = bitsOf(rows).flatMap((row) => bitsOf(columns).map((column) => layout.rows[row].cells[column]));
  const cells = crossings.filter((cell) => !board.value(cell));
  const set = CellSet.of(cells);
  const linked = new Map<House, Digits>();
  let links = 0;
  for (let digit = 1; digit <= layout.size; digit++) {
    for (const house of linksFor(board, board.cellsWith(digit).and(set))) {
      linked.set(house, (linked.get(house) ?? 0) | digitBit(digit));
      links++;
    }
  }
  if (links !== cells.length) return undefined;
  const sectors = [...linked].map(([house, digits]) => ({ house, digits }));
  return { cells, sectors: sectors.sort((a, b) => a.house.index - b.house.index) };
}

function* findLockedSets(board: Board, budget: Budget): Generator<Finding<LockedSet>> {
  for (const lattice of likelyLattices(board)) {
    if (!budget.spend(LINKING_COST)) return;
    const lockedSet = lockedSetIn(board, lattice);
    const finding = lockedSet && lockedSetFinding(board, lockedSet);
    if (finding) yield finding;
  }
}

function describeLockedSet(finding: Finding<LockedSet>, board: Board): Description {
  const { layout } = board;
  const { cells, sectors } = finding.pattern;
  const [rows, columns] = [layout.rowOf, layout.columnOf].map((lineOf) => sayHouses(linesOf(lineOf, cells)));
  return {
    notation: `${cells.length} cells ${notePacked(layout, cells)} / ${noteSectors(sectors)}`,
    reasoning: sayLocking(`Take the ${cells.length} open cells where ${rows} cross ${columns}.`, finding),
    picture: drawLockedSet(board, finding.pattern, 'locked set'),
  };
}

export const msls: Technique<LockedSet> = {
  id: 'msls',
  name: 'Multi-Sector Locked Set',
  family: 'exotic',
  level: 'extreme',
  score: 650,
  fewestTruths: 8,
  lesson: {
    buildsOn: ['sk-loop', 'jellyfish'],
    gist: 'Where some rows and columns cross, the open cells have just enough digits to fill them. So other cells of those lines cannot have them.',
    idea: 'A naked subset spread over many houses, which are also called sectors. Take the open cells where a few rows cross a few columns. Account for every candidate in them by links, a link being one digit in one house. If that takes no more links than there are cells, each linked digit is removed from the rest of its house.',
    why: 'A link can fill only one of the cells, because its house holds its digit once. With just as many links as cells, every link is used inside the set, so its digit is not free to be anywhere else in that house.',
    spot: 'Split the digits into two groups, such that some rows have givens mostly from one group and some columns mostly from the other. Where those lines cross, link the first group by rows and the second by columns, and count.',
    mistake:
      'Miscounting. Every candidate of every cell needs a link, and with even one link more than there are cells, nothing follows.',
  },
  find: findLockedSets,
  prove: proveLockedSet,
  describe: describeLockedSet,
};
