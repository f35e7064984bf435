import { type Candidate, candidate, cellOf } from '../../../src/grid/candidate.ts';
import { bitsOf, type Digits, digitsOf, isSingle } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { PatternFact, Restriction } from '../facts/fact.ts';
import { candidatesBeyond, lossesBehind } from '../facts/restrictions.ts';
import { type Choice, factChoice } from './choices.ts';
import { NO_CAUSE, OPTIONS, Rule, type Trail } from './trail.ts';

/**
 * The restrictions of facts as a rule of a trail. Its deductions hold the fact's index as `first`. In a chain they rest
 * on one placement, their cause, and hold its cell as `kept`.
 */
export class RestrictionRule {
  readonly facts: readonly PatternFact[];
  /** A restriction with no filling is a dead end, and stands there as this choice plus its index. */
  readonly firstChoice: Choice;
  private readonly restrictions: readonly Restriction[];
  private readonly trail: Trail;
  private readonly budget: Budget;
  /** For each restriction, the last digits of its cells with which it was found to remove nothing. */
  private readonly quiet: Digits[][];
  private readonly left: Digits[] = [];
  private readonly usable: Digits[] = [];

  constructor(trail: Trail, facts: readonly PatternFact[], budget: Budget) {
    this.budget = budget;
    this.trail = trail;
    this.firstChoice = Math.max(factChoice(0), trail.choices.count);
    this.facts = facts.filter(({ restriction }) => restriction);
    this.restrictions = facts.flatMap(({ restriction }) => restriction ?? []);
    this.quiet = this.restrictions.map(({ options }) => options.slice());
  }

  /** Makes one deduction of a net. False if no restriction removes anything. */
  apply(): boolean {
    const { restrictions, trail, left, usable } = this;
    for (let index = 0; index < restrictions.length; index++) {
      if (!this.hasChanged(index)) continue;
      const { cells } = restrictions[index];
      for (let at = 0; at < cells.length; at++) left[at] = trail.left[cells[at]] & OPTIONS;
      if (this.prune(index, NO_CAUSE, 0)) return true;
      for (let at = 0; at < cells.length; at++) this.quiet[index][at] = usable[at];
    }
    return false;
  }

  /** Makes the deductions of a chain that follow from one placement alone. */
  link(cause: number): void {
    const { restrictions, trail, left, usable } = this;
    const placed = cellOf(trail.subject(cause));
    for (let index = 0; index < restrictions.length; index++) {
      const { cells, options } = restrictions[index];
      if (!cells.includes(placed)) continue;
      for (let at = 0; at < cells.length; at++)
        left[at] = cells[at] === placed ? trail.left[placed] & OPTIONS : options[at];
      if (!this.prune(index, cause, placed)) continue;
      cells.forEach((cell, at) => {
        const lost = digitsOf(options[at] & ~usable[at]);
        const hasOneCause = lost.every((digit) => trail.removedBy[candidate(cell, digit)] >= cause);
        if (isSingle(usable[at]) && hasOneCause) trail.singles.items[trail.singles.end++] = cell;
      });
    }
  }

  /** All that the cells had lost when a deduction was made: more than it needed, but quick to list. */
  lossesBefore(deduction: number): Candidate[] {
    return candidatesBeyond(this.restrictions[this.trail.first[deduction]], this.digitsBefore(deduction));
  }

  /** The losses without which a deduction would not remove these candidates. */
  lossesNeeded(deduction: number, removed: readonly Candidate[]): Candidate[] {
    const restriction = this.restrictions[this.trail.first[deduction]];
    const digits = this.digitsBefore(deduction);
    return [...new Set(removed.flatMap((item) => lossesBehind(restriction, digits, item)))];
  }

  /** The losses that leave a restriction no filling: all that its cells have had, or just enough of them. */
  lossesAtDeadEnd(choice: Choice, fewest: boolean): Candidate[] {
    const restriction = this.restrictions[choice - this.firstChoice];
    const left = restriction.cells.map((cell) => this.trail.left[cell] & OPTIONS);
    return fewest ? lossesBehind(restriction, left) : candidatesBeyond(restriction, left);
  }

  private digitsBefore(deduction: number): Digits[] {
    const { trail } = this;
    const { cells, options } = this.restrictions[trail.first[deduction]];
    const isChain = trail.cause[deduction] !== NO_CAUSE;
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
    const { cells, options } = this.restrictions[index];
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

  /** Removes what no filling from `left` uses. If there is no filling, that is a dead end. */
  private prune(index: number, cause: number, placed: number): boolean {
    const { trail, left, usable } = this;
    const restriction = this.restrictions[index];
    const { cells } = restriction;
    if (cells.some((_, at) => left[at] === 0)) return false;
    this.budget.spend(cells.length * cells.length);
    if (!restriction.narrow(left, usable)) {
      trail.emptied.items[trail.emptied.end++] = this.firstChoice + index;
      return true;
    }
    const before = trail.deductions;
    for (let at = 0; at < cells.length; at++) {
      const unused = trail.left[cells[at]] & OPTIONS & ~usable[at];
      if (unused && trail.deductions === before) trail.begin(Rule.restriction, index, placed, cause);
      trail.removeOptions(cells[at], unused);
    }
    return trail.deductions > before;
  }
}
