import { type Candidate, candidate, cellOf } from '../../../src/grid/candidate.ts';
import { bitsOf, countOf, type Digits, digitsOf, isSingle } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { lossesBehind, usableIn, usefulSums } from '../../shared/sums/cage-links.ts';
import { candidatesBeyond, type Remainder } from '../../shared/sums/sum.ts';
import { NO_CHOICE } from './choices.ts';
import { OPTIONS, Rule, type Trail } from './trail.ts';

/**
 * Cage sums, and innie and outie sums, as a rule of a trail. Its deductions hold the sum's index as `first`. In a chain they
 * hold as `second` the one placement that they rest on, and its cell as `kept`.
 */
export class SumRule {
  readonly sums: readonly Remainder[];
  private readonly trail: Trail;
  private readonly budget: Budget;
  /** For each sum, the last digits of its cells with which it was found to remove nothing. */
  private readonly quiet: Digits[][];
  private readonly domains: Digits[];
  private readonly usable: Digits[] = [];

  constructor(trail: Trail, budget: Budget) {
    this.budget = budget;
    this.trail = trail;
    this.sums = usefulSums(trail.board);
    this.quiet = this.sums.map(({ options }) => options.slice());
    this.domains = trail.board.domains();
  }

  /** Makes one deduction of a net. False if no sum removes anything. */
  apply(): boolean {
    const { sums, trail, domains, usable } = this;
    for (let index = 0; index < sums.length; index++) {
      if (!this.hasChanged(index)) continue;
      const { cells } = sums[index];
      for (const cell of cells) domains[cell] = trail.left[cell] & OPTIONS;
      if (this.prune(index, NO_CHOICE, 0)) return true;
      for (let at = 0; at < cells.length; at++) this.quiet[index][at] = usable[at];
    }
    return false;
  }

  /** Makes the deductions of a chain that follow from the latest placement alone. */
  link(): void {
    const { sums, trail, domains, usable } = this;
    const cause = trail.deductions - 1;
    if (sums.length === 0 || trail.rule[cause] === Rule.denied) return;
    const placed = cellOf(trail.subject(cause));
    for (let index = 0; index < sums.length; index++) {
      const { cells, set } = sums[index];
      if (!set.has(placed)) continue;
      for (const cell of cells) domains[cell] = trail.start.left[cell];
      domains[placed] = trail.left[placed] & OPTIONS;
      if (!this.prune(index, cause, placed)) continue;
      cells.forEach((cell, at) => {
        const lost = digitsOf(trail.start.left[cell] & ~usable[at]);
        const hasOneCause = lost.every((digit) => trail.removedBy[candidate(cell, digit)] >= cause);
        if (isSingle(usable[at]) && hasOneCause) trail.singles.items[trail.singles.end++] = cell;
      });
    }
  }

  /** All that the sum's cells had lost when a deduction was made: more than it needed, but quick to list. */
  lossesBefore(deduction: number): Candidate[] {
    return candidatesBeyond(this.sums[this.trail.first[deduction]], this.digitsBefore(deduction));
  }

  /** The losses without which a deduction would not remove these candidates. */
  lossesNeeded(deduction: number, removed: readonly Candidate[]): Candidate[] {
    const sum = this.sums[this.trail.first[deduction]];
    const digits = this.digitsBefore(deduction);
    for (const [at, cell] of sum.cells.entries()) this.domains[cell] = digits[at];
    return [...new Set(removed.flatMap((item) => lossesBehind(sum, this.domains, item)))];
  }

  private digitsBefore(deduction: number): Digits[] {
    const { trail } = this;
    const { cells, options } = this.sums[trail.first[deduction]];
    const isChain = trail.second[deduction] !== NO_CHOICE;
    return cells.map((cell, at) => {
      let digits = options[at];
      if (isChain && cell !== trail.kept[deduction]) return digits;
      for (const bit of bitsOf(digits & ~trail.left[cell])) {
        if (trail.removedBy[candidate(cell, bit + 1)] < deduction) digits &= ~(1 << bit);
      }
      return digits;
    });
  }

  private hasChanged(index: number): boolean {
    const { cells, options } = this.sums[index];
    const quiet = this.quiet[index];
    let fromStart = 0;
    let fromQuiet = 0;
    for (let at = 0; at < cells.length; at++) {
      const digits = this.trail.left[cells[at]] & OPTIONS;
      fromStart |= digits ^ options[at];
      fromQuiet |= digits ^ quiet[at];
    }
    return fromStart !== 0 && fromQuiet !== 0;
  }

  /** Removes what no filling from `domains` uses. If there is no filling, it empties one cell, which says as much. */
  private prune(index: number, cause: number, placed: number): boolean {
    const { trail, usable } = this;
    const { cells, options } = this.sums[index];
    if (cells.some((cell) => this.domains[cell] === 0)) return false;
    this.budget.spend(cells.length * cells.length);
    if (!usableIn(this.sums[index], this.domains, usable)) {
      const counts = options.map(countOf);
      const smallest = counts.indexOf(Math.min(...counts));
      for (let at = 0; at < cells.length; at++) usable[at] = at === smallest ? 0 : OPTIONS;
    }
    const before = trail.deductions;
    for (let at = 0; at < cells.length; at++) {
      const unused = trail.left[cells[at]] & OPTIONS & ~usable[at];
      if (unused && trail.deductions === before) trail.begin(Rule.sum, index, placed, cause);
      trail.removeOptions(cells[at], unused);
    }
    return trail.deductions > before;
  }
}
