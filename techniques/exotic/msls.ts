// The open cells where some rows cross some columns are a locked set if as many links of a house and a digit hold all
// their candidates: each link fills one cell at most, so all are needed.
import type { Board } from '../../src/grid/board.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { bitsOf, type Digits, digitBit } from '../../src/grid/digits.ts';
import type { House } from '../../src/grid/layout.ts';
import type { Budget } from '../../src/step/budget.ts';
import { notePacked } from '../../src/step/notation.ts';
import type { Description, Finding, Technique } from '../../src/step/technique.ts';
import { sayHouses } from '../../src/step/wording.ts';
import { type Lattice, likelyLattices } from './search/lattices.ts';
import {
  drawLockedSet,
  type LockedSet,
  lockedSetFinding,
  noteSectors,
  proveLockedSet,
  sayLocking,
} from './search/locked-set.ts';
import { smallestCover } from './search/smallest-cover.ts';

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
    gist: 'A large block of cells needs every digit that it can get, and leaves none for its neighbours.',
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
