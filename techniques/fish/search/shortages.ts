// The search behind every fish but the plain ones. Suppose that a victim is true, and strike out what it excludes. A
// fish removes it just when N houses that need the digit are then left with places in only N - 1 others: a shortage.
// The fins are among the candidates struck out, so they need no search of their own.
import type { CellSet } from '../../../src/grid/cell-set.ts';
import { lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type House, type Layout, MOST_HOUSES, perLayout } from '../../../src/grid/layout.ts';
import type { Budget } from '../../../src/step/budget.ts';

/** A set of houses as a bit mask over their indexes. */
type Houses = number;

/** A choice of base houses and cover houses, or the houses that each may be chosen from. */
export interface Sides {
  readonly base: Houses;
  readonly cover: Houses;
}

export function houseMask(houses: readonly House[]): Houses {
  return houses.reduce((mask, { index }) => mask | (1 << index), 0);
}

export function housesIn(layout: Layout, mask: Houses): House[] {
  return layout.houses.filter(({ index }) => mask & (1 << index));
}

/** For each cell, the houses that hold it. */
export const houseMasksOf: (layout: Layout) => readonly Houses[] = perLayout((layout) =>
  layout.housesOf.map(houseMask),
);

/** For each house: how many live places it has, the houses through each of those, and all of these houses together. */
const placeCount = new Uint8Array(MOST_HOUSES);
const places = new Int32Array(MOST_HOUSES * MAX_SIZE);
const crossing = new Int32Array(MOST_HOUSES);

function indexPlaces(layout: Layout, live: CellSet): void {
  const masks = houseMasksOf(layout);
  placeCount.fill(0);
  crossing.fill(0);
  for (const cell of live.cells()) {
    for (let rest = masks[cell]; rest; rest &= rest - 1) {
      const house = lowestBit(rest);
      places[house * MAX_SIZE + placeCount[house]++] = masks[cell];
      crossing[house] |= masks[cell];
    }
  }
}

/** Adds a base house, covers its places, and goes on with a house that those covers cross. */
class ShortageSearch {
  readonly found: Sides[] = [];
  private readonly size: number;
  private readonly budget: Budget | undefined;
  private base: Houses = 0;
  private cover: Houses = 0;
  private baseCount = 0;
  private coverCount = 0;

  constructor(size: number, budget: Budget | undefined) {
    this.size = size;
    this.budget = budget;
  }

  /** `bases` and `covers` are the houses still allowed. One that has been tried is barred, so no shortage comes twice. */
  addBase(choices: Houses, bases: Houses, covers: Houses, crossed: Houses): void {
    let untried = bases;
    this.baseCount++;
    for (let rest = choices & bases; rest && this.budget?.spend() !== false; rest &= rest - 1) {
      const bit = rest & -rest;
      const house = lowestBit(bit);
      untried ^= bit;
      this.base ^= bit;
      this.coverPlaces(house, 0, untried & ~crossing[house], covers & ~bit, crossed);
      this.base ^= bit;
    }
    this.baseCount--;
  }

  private coverPlaces(house: number, from: number, bases: Houses, covers: Houses, crossed: Houses): void {
    let at = from;
    while (at < placeCount[house] && places[house * MAX_SIZE + at] & this.cover) at++;
    if (at === placeCount[house]) {
      if (this.baseCount === this.size) this.found.push({ base: this.base, cover: this.cover });
      // Houses that are short of covers already make a smaller fish.
      else if (this.coverCount >= this.baseCount) this.addBase(crossed, bases, covers, crossed);
      return;
    }
    if (this.coverCount === this.size - 1) return;
    let untried = covers;
    this.coverCount++;
    for (let rest = places[house * MAX_SIZE + at] & covers; rest; rest &= rest - 1) {
      const bit = rest & -rest;
      untried ^= bit;
      this.cover ^= bit;
      this.coverPlaces(house, at + 1, bases & ~bit, untried, crossed | crossing[lowestBit(bit)]);
      this.cover ^= bit;
    }
    this.coverCount--;
  }
}

/**
 * The ways to choose `size` base houses that share no live place, and one cover fewer that hold all those places.
 * `cells` are the digit's candidates, and `struck` the cells that the victim rules out.
 */
export function shortages(
  layout: Layout,
  cells: CellSet,
  struck: CellSet,
  size: number,
  allowed: readonly Sides[],
  budget?: Budget,
): Sides[] {
  const masks = houseMasksOf(layout);
  let weakened = 0;
  for (const cell of cells.and(struck).cells()) weakened |= masks[cell];
  indexPlaces(layout, cells.minus(struck));
  const search = new ShortageSearch(size, budget);
  for (const { base, cover } of allowed) search.addBase(weakened, base, cover, 0);
  return search.found;
}
