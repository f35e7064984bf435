import { type Candidate, candidate, cellOf } from '../../../src/grid/candidate.ts';
import { bitsOf, type Digits, digitsOf, isSingle } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { candidatesBeyond, lossesBehind } from '../facts/constraints.ts';
import type { Constraint, PatternFact } from '../facts/fact.ts';
import { type Choice, factChoice } from './choices.ts';
import { NO_CAUSE, OPTIONS, Rule, type Trail } from './trail.ts';

/**
 * The constraints of facts as a rule of a trail. Its deductions hold the fact's index as `first`. In a chain they rest
 * on one placement, their cause, and hold its cell as `kept`.
 */
export class ConstraintRule {
  readonly facts: readonly PatternFact[];
  /** A constraint with no filling is a dead end, and stands there as this choice plus its index. */
  readonly firstChoice: Choice;
  private readonly constraints: readonly Constraint[];
  private readonly trail: Trail;
  private readonly budget: Budget;
  /** For each constraint, the last digits of its cells with which it was found to remove nothing. */
  private readonly quiet: Digits[][];
  private readonly left: Digits[] = [];
  private readonly usable: Digits[] = [];

  constructor(trail: Trail, facts: readonly PatternFact[], budget: Budget) {
    this.budget = budget;
    this.trail = trail;
    this.firstChoice = Math.max(factChoice(0), trail.choices.count);
    this.facts = facts.filter(({ constraint }) => constraint);
    this.constraints = facts.flatMap(({ constraint }) => constraint ?? []);
    this.quiet = this.constraints.map(({ options }) => options.slice());
  }

  /** Makes one deduction of a net. False if no constraint removes anything. */
  apply(): boolean {
    const { constraints, trail, left, usable } = this;
    for (let index = 0; index < constraints.length; index++) {
      if (!this.hasChanged(index)) continue;
      const { cells } = constraints[index];
      for (let at = 0; at < cells.length; at++) left[at] = trail.left[cells[at]] & OPTIONS;
      if (this.prune(index, NO_CAUSE, 0)) return true;
      for (let at = 0; at < cells.length; at++) this.quiet[index][at] = usable[at];
    }
    return false;
  }

  /** Makes the deductions of a chain that follow from one placement alone. */
  link(cause: number): void {
    const { constraints, trail, left, usable } = this;
    const placed = cellOf(trail.subject(cause));
    for (let index = 0; index < constraints.length; index++) {
      const { cells, options } = constraints[index];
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
    return candidatesBeyond(this.constraints[this.trail.first[deduction]], this.digitsBefore(deduction));
  }

  /** The losses without which a deduction would not remove these candidates. */
  lossesNeeded(deduction: number, removed: readonly Candidate[]): Candidate[] {
    const constraint = this.constraints[this.trail.first[deduction]];
    const digits = this.digitsBefore(deduction);
    return [...new Set(removed.flatMap((item) => lossesBehind(constraint, digits, item)))];
  }

  /** The losses that leave a constraint no filling: all that its cells have had, or just enough of them. */
  lossesAtDeadEnd(choice: Choice, fewest: boolean): Candidate[] {
    const constraint = this.constraints[choice - this.firstChoice];
    const left = constraint.cells.map((cell) => this.trail.left[cell] & OPTIONS);
    return fewest ? lossesBehind(constraint, left) : candidatesBeyond(constraint, left);
  }

  private digitsBefore(deduction: number): Digits[] {
    const { trail } = this;
    const { cells, options } = this.constraints[trail.first[deduction]];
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
    const { cells, options } = this.constraints[index];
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
    const constraint = this.constraints[index];
    const { cells } = constraint;
    if (cells.some((_, at) => left[at] === 0)) return false;
    this.budget.spend(cells.length * cells.length);
    if (!constraint.narrow(left, usable)) {
      trail.emptied.items[trail.emptied.end++] = this.firstChoice + index;
      return true;
    }
    const before = trail.deductions;
    for (let at = 0; at < cells.length; at++) {
      const unused = trail.left[cells[at]] & OPTIONS & ~usable[at];
      if (unused && trail.deductions === before) trail.begin(Rule.constraint, index, placed, cause);
      trail.removeOptions(cells[at], unused);
    }
    return trail.deductions > before;
  }
}
