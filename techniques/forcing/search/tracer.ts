import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { type Choice, candidatesOf, NO_CHOICE } from './choices.ts';
import { applyInnerRule } from './inner-rules.ts';
import type { Deduction, Loss, Net } from './net.ts';
import { SumRule } from './sum-rule.ts';
import { type Checkpoint, MOST_DEDUCTIONS, Rule, Trail } from './trail.ts';

/** What may follow from a supposition: strong links alone; any single; or pointing, claiming and pairs too. */
export type NetRules = 'links' | 'singles' | 'pairs';

export interface Supposition {
  readonly candidate: Candidate;
  readonly on: boolean;
}

/** An inner supposition that failed. `losses` are those of the outer net that it used. */
interface Lemma {
  readonly net: Net;
  readonly losses: readonly Loss[];
  readonly weight: number;
}

/** What one plain line of a net weighs. Each removal that a line cites adds one. */
export const LINE = 4;
/** By rule. A denial is light so that, other things equal, a placement wins over an elimination. */
const WEIGHTS = [LINE, -2, LINE, LINE + 2, 2 * LINE, 2 * LINE + 1, LINE + 2, LINE];

/** Follows suppositions on one board, weighs what they lead to, and traces back the deductions that it rests on. */
export class Tracer {
  readonly trail: Trail;
  /** By deduction, for the deductions that are lemmas. */
  readonly lemmas: Lemma[] = [];
  /** False once the budget has run out. */
  mayGoOn = true;
  private readonly budget: Budget;
  private readonly sums: SumRule | undefined;
  private readonly weighedIn = new Int32Array(MOST_DEDUCTIONS);
  private weighing = 0;
  private floor = 0;

  constructor(board: Board, budget: Budget) {
    this.trail = new Trail(board);
    this.budget = budget;
    this.sums = board.layout.cages.length > 0 ? new SumRule(this.trail, budget) : undefined;
  }

  /** Makes a supposition and follows it. True if it fails. */
  follow(item: Candidate, on: boolean, rules: NetRules, from: Checkpoint = this.trail.start): boolean {
    const { trail } = this;
    trail.rewind(from);
    trail.plain = rules === 'links';
    trail.suppose(item, on);
    return this.propagate(rules);
  }

  /** A net stops at its first dead end. Chains are independent of each other, so all are run out. */
  propagate(rules: NetRules): boolean {
    const { trail, sums } = this;
    const before = trail.deductions;
    if (rules === 'links') {
      do sums?.link();
      while (trail.placeSingle());
    } else {
      while (!trail.failed && (trail.placeSingle() || sums?.apply() || (rules === 'pairs' && applyInnerRule(trail))));
    }
    this.mayGoOn = this.budget.spend(1 + trail.deductions - before);
    return trail.failed;
  }

  /** The emptied choice that takes the least to show. */
  lightestDeadEnd(): Choice {
    const { items, end } = this.trail.emptied;
    let best = items[0];
    for (let at = 1, least = end > 1 ? this.weighDeadEnd(best) : 0; at < end; at++) {
      const weight = this.weighDeadEnd(items[at]);
      if (weight >= least) continue;
      least = weight;
      best = items[at];
    }
    return best;
  }

  /** How much a reader must follow to see that a choice is empty. Moves before `floor` are taken as known. */
  weighDeadEnd(choice: Choice, floor = 0): number {
    this.weighing++;
    this.floor = floor;
    return this.weighLosses(choice, 0);
  }

  weighRemoval(item: Candidate): number {
    this.weighing++;
    this.floor = 0;
    return this.weighLoss(item);
  }

  traceDeadEnd(choice: Choice, floor = 0): Net {
    const { choices, start } = this.trail;
    return { ...this.trace(candidatesOf(choices, choice, start.left[choice]), floor), emptied: choice };
  }

  /** The supposition at `floor`, and the deductions after it that these removals rest on. */
  trace(removed: readonly Candidate[], floor = 0): Net {
    const ends = this.lossesOf(removed);
    const wanted = [...ends];
    const deductions: Deduction[] = [];
    for (let number = this.trail.deductions - 1; number >= floor; number--) {
      const used = wanted.filter(({ by }) => by === number).map(({ candidate }) => candidate);
      if (used.length === 0 && number > floor) continue;
      deductions.unshift(this.deductionAt(number, used));
      wanted.push(...deductions[0].losses);
    }
    return { deductions, ends };
  }

  private deductionAt(number: number, used: readonly Candidate[]): Deduction {
    const { trail, sums } = this;
    const rule = trail.rule[number] as Rule;
    if (rule === Rule.sum && sums) {
      const losses = this.lossesOf(sums.lossesNeeded(number, used));
      return { number, rule, choices: [], kept: [], losses, sum: sums.sums[trail.first[number]].sum };
    }
    const alone = { number, rule, choices: [], kept: [trail.subject(number)], losses: [] };
    if (rule === Rule.supposed || rule === Rule.denied) return alone;
    if (rule === Rule.lemma) return { ...alone, losses: this.lemmas[number].losses, inner: this.lemmas[number].net };
    const choices = [trail.first[number], trail.second[number]].filter((choice) => choice !== NO_CHOICE);
    const mask = trail.kept[number];
    const kept = choices.flatMap((choice) => candidatesOf(trail.choices, choice, mask));
    const lost = choices.flatMap((choice) => candidatesOf(trail.choices, choice, trail.start.left[choice] & ~mask));
    return { number, rule, choices, kept, losses: this.lossesOf(lost) };
  }

  private lossesOf(removed: readonly Candidate[]): Loss[] {
    return removed.map((candidate) => ({ candidate, by: this.trail.removedBy[candidate] }));
  }

  private weighLosses(choice: Choice, kept: number): number {
    const { choices, start } = this.trail;
    let weight = 0;
    for (let rest = start.left[choice] & ~kept; rest; rest &= rest - 1) {
      weight += this.weighLoss(choices.options[choice * MAX_SIZE + lowestBit(rest)]);
    }
    return weight;
  }

  private weighLoss(item: Candidate): number {
    const { trail } = this;
    const deduction = trail.removedBy[item];
    if (deduction < this.floor || this.weighedIn[deduction] === this.weighing) return 1;
    this.weighedIn[deduction] = this.weighing;
    const rule = trail.rule[deduction];
    let weight = 1 + WEIGHTS[rule];
    if (rule === Rule.sum) {
      for (const lost of this.sums?.lossesBefore(deduction) ?? []) weight += this.weighLoss(lost) - 1;
    } else if (rule === Rule.lemma) {
      weight += this.lemmas[deduction].weight;
      for (const { candidate } of this.lemmas[deduction].losses) weight += this.weighLoss(candidate) - 1;
    } else if (rule !== Rule.supposed && rule !== Rule.denied) {
      weight += this.weighLosses(trail.first[deduction], trail.kept[deduction]);
      if (trail.second[deduction] !== NO_CHOICE)
        weight += this.weighLosses(trail.second[deduction], trail.kept[deduction]);
    }
    return weight;
  }
}
