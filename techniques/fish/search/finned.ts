// N base houses hold the digit in N different cells. Unless a fin is true, all of them lie in N cover houses, and use
// those up. So a candidate goes if it sees every fin, and lies in a cover outside the base or in two covers.
import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { lowestBit } from '../../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { perDigit } from '../../../src/grid/memo.ts';
import { commonPeers } from '../../../src/grid/sight.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Finding, NONE } from '../../../src/step/technique.ts';
import { digitIn } from '../../../src/step/victims.ts';
import { doomedCells, onDoomedDigits } from '../../shared/templates.ts';
import { houseMask, houseMasksOf, housesIn, type Sides, shortages } from './shortages.ts';

const MAX_FINS = 5;
const MAX_ENDO_FINS = 2;

/** Basic: rows against columns. Franken: boxes or diagonals join either side. Mutant: any houses on any side. */
export type Breed = 'basic' | 'franken' | 'mutant';

export interface Fish {
  readonly digit: number;
  readonly base: readonly House[];
  readonly cover: readonly House[];
}

export interface FinnedFish extends Fish {
  /** The base candidates that no cover holds, and the endo fins. There may be none. */
  readonly fins: readonly number[];
  /** The candidates in two base houses. */
  readonly endoFins: readonly number[];
  /** The first base house that has at most one candidate besides its fins. It makes a basic fish a sashimi. */
  readonly thin: House | undefined;
}

/** The houses that each breed may use, with rows in the base and with columns in the base. */
export const sidesOf: (layout: Layout) => Record<Breed, readonly Sides[]> = perLayout((layout) => {
  const [rows, columns, all] = [layout.rows, layout.columns, layout.houses].map(houseMask);
  const bothWays = (base: number, cover: number): Sides[] => [
    { base, cover },
    { base: cover, cover: base },
  ];
  return {
    basic: bothWays(rows, columns),
    franken: bothWays(all & ~columns, all & ~rows),
    mutant: [{ base: all, cover: all }],
  };
});

function breedOf(layout: Layout, { base, cover }: Sides): Breed {
  const fits = (allowed: Sides): boolean => !(base & ~allowed.base) && !(cover & ~allowed.cover);
  const { basic, franken } = sidesOf(layout);
  if (basic.some(fits)) return 'basic';
  return franken.some(fits) ? 'franken' : 'mutant';
}

/** Those of the cells that lie in at least one of the houses, and those that lie in at least two. */
function spread(cells: CellSet, houses: readonly House[]): { once: CellSet; twice: CellSet } {
  let once = CellSet.EMPTY;
  let twice = CellSet.EMPTY;
  for (const { set } of houses) {
    twice = twice.or(once.and(set));
    once = once.or(cells.and(set));
  }
  return { once, twice };
}

/** The fish that these houses make, and the cells it would clear if no fin were true; nothing if it is no fish. */
export function fishOf(board: Board, digit: number, sides: Sides): { fish: FinnedFish; prey: CellSet } | undefined {
  const cells = board.cellsWith(digit);
  const base = housesIn(board.layout, sides.base);
  const cover = housesIn(board.layout, sides.cover);
  const inBase = spread(cells, base);
  const inCover = spread(cells, cover);
  const fins = inBase.once.minus(inCover.once).or(inBase.twice);
  if (fins.size > MAX_FINS || inBase.twice.size > MAX_ENDO_FINS) return undefined;
  if (!cover.every(({ set }) => set.meets(inBase.once))) return undefined;
  const thin = base.find(({ set }) => cells.and(set).minus(fins).size <= 1);
  return {
    fish: { digit, base, cover, fins: fins.cells(), endoFins: inBase.twice.cells(), thin },
    prey: inCover.once.minus(inBase.once).or(inCover.twice).minus(fins),
  };
}

/** The fish of one digit, breed and size that remove something, with the fewest fins first. */
export function fishOn(
  board: Board,
  digit: number,
  breed: Breed,
  size: number,
  budget?: Budget,
): Finding<FinnedFish>[] {
  const { layout } = board;
  const cells = board.cellsWith(digit);
  const tried = new Set<string>();
  const findings: Finding<FinnedFish>[] = [];
  for (const victim of doomedCells(board, digit).cells()) {
    const struck = layout.peerSetOf[victim].with(victim);
    for (const shortage of shortages(layout, cells, struck, size, sidesOf(layout)[breed], budget)) {
      // The last cover is one of the victim's own houses.
      for (let rest = houseMasksOf(layout)[victim]; rest; rest &= rest - 1) {
        const sides = { base: shortage.base, cover: shortage.cover | (1 << lowestBit(rest)) };
        const key = `${sides.base}/${sides.cover}`;
        if (breedOf(layout, sides) !== breed || tried.has(key)) continue;
        tried.add(key);
        const caught = fishOf(board, digit, sides);
        if (!caught) continue;
        const eliminations = digitIn(board, digit, caught.prey.and(commonPeers(layout, caught.fish.fins)));
        findings.push({ placements: NONE, eliminations, pattern: caught.fish });
      }
    }
  }
  return findings.sort((a, b) => a.pattern.fins.length - b.pattern.fins.length);
}

/** By breed and size, so that the finned and unfinned kinds of a fish share one search. */
const searches = new Map<string, (board: Board, digit: number) => Finding<FinnedFish>[]>();

/** A `find` for the fish of one breed and size that pass a test. Up to size four the search is short by nature. */
export function fishFinder(
  breed: Breed,
  size: number,
  accepts: (fish: FinnedFish) => boolean,
): (board: Board) => Iterable<Finding<FinnedFish>> {
  const search = searches.get(breed + size) ?? perDigit((board, digit) => fishOn(board, digit, breed, size));
  searches.set(breed + size, search);
  return (board) => onDoomedDigits(board, search, accepts);
}
