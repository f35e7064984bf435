import { type Digits, digitBit } from '../grid/digits.ts';
import { type Layout, layoutOf } from '../grid/layout.ts';
import type { Random } from '../grid/random.ts';
import type { Rules } from '../grid/rules.ts';
import { clueDomains } from '../solver/examine.ts';
import { search } from '../solver/search/search.ts';
import type { Draft, Recipe } from './draft.ts';
import { partnersOf } from './draft.ts';

/** Takes givens from a full grid, in a random order, for as long as it keeps its one solution. */
export function dig(rules: Rules, solution: readonly number[], recipe: Recipe, random: Random): Draft {
  const givens = new Givens({ rules, solution, givens: solution }, recipe);
  givens.takeSpare(random.shuffled(givens.cells()));
  return givens.draft();
}

/** A puzzle close to this one: a given or two go, others come until there is one solution, and the spare ones go. */
export function varyGivens(draft: Draft, recipe: Recipe, random: Random): Draft | undefined {
  const givens = new Givens(draft, recipe);
  const taken = random.shuffled(givens.cells()).slice(0, 1 + random.below(2));
  for (const cell of taken) givens.take(cell);
  // The other fills promise a grid of their own making, so only this one may move to a neighbouring grid.
  if ((recipe.fill ?? 'backtrack') === 'backtrack' && random.below(2)) givens.adoptAnySolution(random);
  const old = random.shuffled(givens.cells());
  const added = givens.giveUntilUnique(taken, random);
  if (!added) return undefined;
  givens.takeSpare([...old, ...added]);
  return givens.draft();
}

/** The givens of a puzzle being made. A cell and its partner under the symmetry come and go together. */
class Givens {
  private readonly layout: Layout;
  private readonly partners: readonly number[];
  private readonly least: number;
  private readonly domains: Digits[];
  private solution: readonly number[];
  private count: number;

  constructor({ rules, givens, solution }: Draft, { symmetry = 'none', clues = 0 }: Recipe) {
    this.layout = layoutOf(rules);
    this.partners = partnersOf(rules.size, symmetry);
    this.least = clues;
    this.domains = clueDomains({ rules, givens });
    this.solution = solution;
    this.count = givens.filter(Boolean).length;
  }

  /** The cells with givens, one of each pair of partners. */
  cells(): number[] {
    return [...this.partners.keys()].filter((cell) => cell <= this.partners[cell] && this.isGiven(cell));
  }

  take(cell: number): void {
    this.count -= this.weight(cell);
    this.domains[cell] = this.domains[this.partners[cell]] = this.layout.allDigits;
  }

  /** Takes each of these givens in turn, unless that lets in a second solution. */
  takeSpare(cells: readonly number[]): void {
    for (const cell of cells) {
      if (this.count - this.weight(cell) < this.least) continue;
      this.take(cell);
      const partner = this.partners[cell];
      if (this.mayDiffer(cell) || (partner !== cell && this.mayDiffer(partner))) this.give(cell);
    }
  }

  adoptAnySolution(random: Random): void {
    this.solution = search(this.layout, this.domains, { solutions: 1, random }).solutions[0] ?? this.solution;
  }

  /** Gives cells where another solution differs, but none of those `avoided` if it can. Returns the cells given. */
  giveUntilUnique(avoided: readonly number[], random: Random): number[] | undefined {
    const added: number[] = [];
    const isFresh = (cell: number): boolean => !avoided.includes(cell) && !avoided.includes(this.partners[cell]);
    for (;;) {
      const { solutions, complete } = search(this.layout, this.domains);
      if (!complete) return undefined;
      const other = solutions.find((found) => found.some((digit, cell) => digit !== this.solution[cell]));
      if (!other && this.count >= this.least) return added;
      const useful = [...this.partners.keys()].filter((cell) =>
        other ? other[cell] !== this.solution[cell] : !this.isGiven(cell),
      );
      const cell = random.pick(useful.some(isFresh) ? useful.filter(isFresh) : useful);
      this.give(cell);
      added.push(cell);
    }
  }

  draft(): Draft {
    const { solution } = this;
    return {
      rules: this.layout.rules,
      solution,
      givens: solution.map((digit, cell) => (this.isGiven(cell) ? digit : 0)),
    };
  }

  private give(cell: number): void {
    const partner = this.partners[cell];
    this.count += this.weight(cell);
    this.domains[cell] = digitBit(this.solution[cell]);
    this.domains[partner] = digitBit(this.solution[partner]);
  }

  /** Looking for a solution with another digit in the cell just emptied is far quicker than counting to two. */
  private mayDiffer(cell: number): boolean {
    this.domains[cell] ^= digitBit(this.solution[cell]);
    const { solutions, complete } = search(this.layout, this.domains, { solutions: 1 });
    this.domains[cell] = this.layout.allDigits;
    return solutions.length > 0 || !complete;
  }

  private isGiven(cell: number): boolean {
    return this.domains[cell] !== this.layout.allDigits;
  }

  private weight(cell: number): number {
    return this.partners[cell] === cell ? 1 : 2;
  }
}
