import { ascending } from '../grid/candidate.ts';
import { countOf, digitSet } from '../grid/digits.ts';
import { layoutOf } from '../grid/layout.ts';
import type { Random } from '../grid/random.ts';
import type { CageRule, Rules } from '../grid/rules.ts';
import { neighboursOf } from '../grid/shapes.ts';
import { clueDomains } from '../solver/examine.ts';
import { search } from '../solver/search/search.ts';
import type { Draft, Recipe } from './draft.ts';
import { partnersOf } from './draft.ts';

/** Most cages of a published killer have two or three cells, and few have more than five. */
const MEAN_CAGE = { least: 2.2, most: 2.9 };
const CAGE_SPREAD = 1.5;
const LARGEST_CAGE = 5;
/** How often the cages are redrawn where a second solution differs, before the grid is given up. */
const REDRAWS = 12;
/** A killer that takes more guesses than this is beyond any person. */
const KILLER_GUESSES = 2000;

/** Covers a full grid with cages that leave it one solution. Nothing if that fails, as it may on a small grid. */
export function drawCages(
  rules: Rules,
  solution: readonly number[],
  recipe: Recipe,
  random: Random,
): Draft | undefined {
  const partners = partnersOf(rules.size, recipe.symmetry ?? 'none');
  const givens = solution.map(() => 0);
  for (const cell of random.shuffled([...solution.keys()])) {
    if (givens.filter(Boolean).length >= (recipe.clues ?? 0)) break;
    for (const given of [cell, partners[cell]]) givens[given] = solution[given];
  }
  const cages = new Cages({ rules, givens, solution }, recipe, random);
  const mean = MEAN_CAGE.least + (MEAN_CAGE.most - MEAN_CAGE.least) * random.next();
  cages.grow([...solution.keys()], mean);
  return cages.madeUnique();
}

/** A killer close to this one: a few cages that touch are drawn afresh, perhaps larger or smaller. */
export function varyCages(draft: Draft, recipe: Recipe, random: Random): Draft | undefined {
  const cages = new Cages(draft, recipe, random);
  cages.redrawAround(random.below(draft.solution.length), random.below(3) - 1);
  return cages.madeUnique();
}

/** The cages of a killer being made. They grow by joining, and a join is mirrored under the symmetry. */
class Cages {
  private readonly draft: Draft;
  private readonly random: Random;
  private readonly partners: readonly number[];
  private readonly neighbours: readonly (readonly number[])[];
  /** For each cell, the cells of its cage: one list that they all share. */
  private cageOf: (readonly number[])[];

  constructor(draft: Draft, { symmetry = 'none' }: Recipe, random: Random) {
    this.draft = draft;
    this.random = random;
    this.partners = partnersOf(draft.rules.size, symmetry);
    this.neighbours = neighboursOf(draft.rules.size);
    this.cageOf = draft.solution.map((_, cell) => [cell]);
    for (const { cells } of draft.rules.cages ?? []) for (const cell of cells) this.cageOf[cell] = cells;
  }

  /** Grows a cage of about `mean` cells from each of these cells that is still alone. */
  grow(cells: readonly number[], mean: number): void {
    const { random } = this;
    const isAlone = (cell: number): boolean => this.cageOf[cell].length === 1;
    for (const cell of random.shuffled(cells)) {
      if (!isAlone(cell)) continue;
      const wanted = Math.round(mean + CAGE_SPREAD * (random.next() - random.next()));
      const loneNeighbours = (): number[] => this.cageOf[cell].flatMap((own) => this.neighbours[own]).filter(isAlone);
      while (this.cageOf[cell].length < wanted && this.joinSmallest(cell, loneNeighbours()));
      if (isAlone(cell)) this.joinSmallest(cell, this.neighbours[cell]);
    }
  }

  /** Draws the cages at and next to a cell afresh, larger or smaller by about `change` cells each. */
  redrawAround(cell: number, change: number): void {
    const touched = [cell, ...this.random.shuffled(this.neighbours[cell]).slice(0, 3)];
    const old = [...new Set(touched.flatMap((near) => [this.cageOf[near], this.cageOf[this.partners[near]]]))];
    const freed = old.flat();
    for (const free of freed) this.cageOf[free] = [free];
    this.grow(freed, freed.length / old.length + change);
  }

  madeUnique(): Draft | undefined {
    const { givens, solution } = this.draft;
    for (let redraw = 0; redraw < REDRAWS; redraw++) {
      const rules = { ...this.draft.rules, cages: this.rules() };
      const layout = layoutOf(rules);
      const domains = clueDomains({ rules, givens });
      const { solutions, complete } = search(layout, domains, { maxGuesses: KILLER_GUESSES });
      if (!complete) return undefined;
      if (solutions.length === 1) return { rules, givens, solution };
      const [one, other] = solutions;
      this.redrawAround(this.random.pick([...one.keys()].filter((cell) => one[cell] !== other[cell])), 0);
    }
    return undefined;
  }

  /** Joins a cell's cage to the smallest that it can of the cages of these others. */
  private joinSmallest(cell: number, others: readonly number[]): boolean {
    for (const other of this.random.shuffled(others).sort((a, b) => this.cageOf[a].length - this.cageOf[b].length)) {
      const before = this.cageOf.slice();
      if (this.join(cell, other) && this.join(this.partners[cell], this.partners[other])) return true;
      this.cageOf = before;
    }
    return false;
  }

  /** False if the joined cage would repeat a digit or be too large. */
  private join(cell: number, other: number): boolean {
    const { rules, solution } = this.draft;
    const cells = ascending([...this.cageOf[cell], ...this.cageOf[other]]);
    if (cells.length > Math.min(LARGEST_CAGE, rules.size - 1)) return false;
    if (countOf(digitSet(cells.map((member) => solution[member]))) < cells.length) return false;
    for (const member of cells) this.cageOf[member] = cells;
    return true;
  }

  private rules(): CageRule[] {
    const { solution } = this.draft;
    return [...new Set(this.cageOf)].map((cells) => ({
      sum: cells.reduce((sum, cell) => sum + solution[cell], 0),
      cells,
    }));
  }
}
