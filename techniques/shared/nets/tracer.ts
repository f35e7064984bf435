import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { PatternFact } from '../facts/fact.ts';
import { NO_FACTS, ruleFactsOf } from '../facts/rule-facts.ts';
import { type Choice, candidatesOf, factChoice, isFactChoice, NO_CHOICE } from './choices.ts';
import { GroupLinks } from './group-links.ts';
import { applyInnerRule } from './inner-rules.ts';
import type { Deduction, Loss, Net } from './net.ts';
import { RestrictionRule } from './restriction-rule.ts';
import { type Checkpoint, MOST_DEDUCTIONS, NO_CAUSE, Rule, Trail } from './trail.ts';

/** What may follow from a supposition: strong links alone; group nodes too; any single; or pointing, claiming and pairs too. */
export type NetRules = 'links' | 'groups' | 'singles' | 'pairs';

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
/** What a fact's alternatives add, since the pattern behind them must be followed too. */
const FACT = 6 * LINE;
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
  private readonly restrictions: RestrictionRule | undefined;
  private groups: GroupLinks | undefined;
  /** The fact behind each choice that is a list of alternatives, and then behind each restriction. */
  private readonly owners: readonly PatternFact[];
  private readonly weighedIn = new Int32Array(MOST_DEDUCTIONS);
  private weighing = 0;
  private floor = 0;

  constructor(board: Board, budget: Budget, given: readonly PatternFact[] = NO_FACTS) {
    const facts = [...given, ...ruleFactsOf(board)];
    const lists = facts.flatMap((fact) =>
      fact.restriction
        ? []
        : fact.alternatives.filter(({ length }) => length <= MAX_SIZE).map((list) => ({ fact, list })),
    );
    this.owners = [...lists.map(({ fact }) => fact), ...facts.filter(({ restriction }) => restriction)];
    this.trail = new Trail(
      board,
      lists.map(({ list }) => list),
    );
    this.budget = budget;
    if (facts.some(({ restriction }) => restriction))
      this.restrictions = new RestrictionRule(this.trail, facts, budget);
  }

  /** The fact that this choice stands for, if it stands for one. */
  factOf(choice: Choice): PatternFact | undefined {
    return isFactChoice(choice) ? this.owners[choice - factChoice(0)] : undefined;
  }

  /** Makes a supposition and follows it. True if it fails. */
  follow(item: Candidate, on: boolean, rules: NetRules, from: Checkpoint = this.trail.start): boolean {
    const { trail } = this;
    trail.rewind(from);
    trail.plain = rules === 'links' || rules === 'groups';
    trail.suppose(item, on);
    return this.propagate(rules);
  }

  /** A net stops at its first dead end. Chains are independent of each other, so all are run out. */
  propagate(rules: NetRules): boolean {
    const { trail, restrictions } = this;
    const before = trail.deductions;
    if (trail.plain) this.runChains(rules === 'groups');
    else {
      while (
        !trail.failed &&
        (trail.placeSingle() || restrictions?.apply() || (rules === 'pairs' && applyInnerRule(trail)))
      );
    }
    this.mayGoOn = this.budget.spend(1 + trail.deductions - before);
    return trail.failed;
  }

  private runChains(withGroups: boolean): void {
    const { trail, restrictions } = this;
    if (withGroups) this.groups ??= new GroupLinks(trail);
    const groups = withGroups ? this.groups : undefined;
    groups?.clear();
    do {
      const latest = trail.deductions - 1;
      groups?.linkFrom(latest);
      if (trail.rule[latest] === Rule.supposed || trail.rule[latest] === Rule.single) restrictions?.link(latest);
    } while (groups?.follow() || trail.placeSingle());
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

  /** How much a reader must follow to see that a choice is empty. Deductions before `floor` are taken as known. */
  weighDeadEnd(choice: Choice, floor = 0): number {
    this.weighing++;
    this.floor = floor;
    const lost = this.brokenBy(choice, false);
    return lost ? lost.reduce((weight, item) => weight + this.weighLoss(item), LINE) : this.weighLosses(choice, 0);
  }

  weighRemoval(item: Candidate): number {
    this.weighing++;
    this.floor = 0;
    return this.weighLoss(item);
  }

  traceDeadEnd(choice: Choice, floor = 0): Net {
    const { choices, start } = this.trail;
    const lost = this.brokenBy(choice, true) ?? candidatesOf(choices, choice, start.left[choice]);
    return { ...this.trace(lost, floor), emptied: choice, fact: this.factOf(choice) };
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

  /** The losses that leave a restriction no filling, if the dead end is a restriction. */
  private brokenBy(choice: Choice, fewest: boolean): Candidate[] | undefined {
    const { restrictions } = this;
    return restrictions && choice >= restrictions.firstChoice
      ? restrictions.lossesAtDeadEnd(choice, fewest)
      : undefined;
  }

  private deductionAt(number: number, used: readonly Candidate[]): Deduction {
    const { trail, restrictions } = this;
    const rule = trail.rule[number] as Rule;
    if (rule === Rule.restriction && restrictions) {
      const losses = this.lossesOf(restrictions.lossesNeeded(number, used));
      return { number, rule, choices: [], kept: [], losses, fact: restrictions.facts[trail.first[number]] };
    }
    const alone = { number, rule, choices: [], kept: [trail.subject(number)], losses: [] };
    if (rule === Rule.supposed || rule === Rule.denied) return alone;
    if (rule === Rule.lemma) return { ...alone, losses: this.lemmas[number].losses, inner: this.lemmas[number].net };
    const choices = [trail.first[number], trail.second[number]].filter((choice) => choice !== NO_CHOICE);
    const mask = trail.kept[number];
    const kept = choices.flatMap((choice) => candidatesOf(trail.choices, choice, mask));
    const lost = choices.flatMap((choice) => candidatesOf(trail.choices, choice, trail.start.left[choice] & ~mask));
    const by = trail.cause[number];
    const losses = by === NO_CAUSE ? this.lossesOf(lost) : lost.map((candidate) => ({ candidate, by }));
    return { number, rule, choices, kept, losses, fact: this.factOf(choices[0]) };
  }

  private lossesOf(removed: readonly Candidate[]): Loss[] {
    return removed.map((candidate) => ({ candidate, by: this.trail.removedBy[candidate] }));
  }

  private weighLosses(choice: Choice, kept: number): number {
    const { choices, start } = this.trail;
    let weight = isFactChoice(choice) ? FACT : 0;
    for (let rest = start.left[choice] & ~kept; rest; rest &= rest - 1) {
      weight += this.weighLoss(choices.options[choice * MAX_SIZE + lowestBit(rest)]);
    }
    return weight;
  }

  private weighLoss(item: Candidate): number {
    return this.weighDeduction(this.trail.removedBy[item]);
  }

  private weighDeduction(deduction: number): number {
    const { trail } = this;
    if (deduction < this.floor || this.weighedIn[deduction] === this.weighing) return 1;
    this.weighedIn[deduction] = this.weighing;
    const rule = trail.rule[deduction];
    let weight = 1 + WEIGHTS[rule];
    if (rule === Rule.restriction) {
      for (const lost of this.restrictions?.lossesBefore(deduction) ?? []) weight += this.weighLoss(lost) - 1;
    } else if (rule === Rule.lemma) {
      weight += this.lemmas[deduction].weight;
      for (const { candidate } of this.lemmas[deduction].losses) weight += this.weighLoss(candidate) - 1;
    } else if (trail.cause[deduction] !== NO_CAUSE) {
      weight += this.weighDeduction(trail.cause[deduction]);
    } else if (rule !== Rule.supposed && rule !== Rule.denied) {
      weight += this.weighLosses(trail.first[deduction], trail.kept[deduction]);
      if (trail.second[deduction] !== NO_CHOICE)
        weight += this.weighLosses(trail.second[deduction], trail.kept[deduction]);
    }
    return weight;
  }
}
