import type { Board } from '../../../src/grid/board.ts';
import type { Candidate } from '../../../src/grid/candidate.ts';
import { lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { Loss, Move, Net } from './argument.ts';
import { type Choice, candidatesOf, NO_CHOICE } from './choices.ts';
import { applyInnerRule } from './inner-rules.ts';
import { SumRule } from './sum-rule.ts';
import { type Mark, MOST_MOVES, Rule, Trail } from './trail.ts';

/** What may follow from a supposition: strong links alone; any single; or pointing, claiming and pairs too. */
export type Reach = 'links' | 'singles' | 'pairs';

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

/** Follows suppositions on one board, weighs what they lead to, and traces back the moves that it rests on. */
export class Tracer {
  readonly trail: Trail;
  /** By move, for the moves that are lemmas. */
  readonly lemmas: Lemma[] = [];
  /** False once the budget has run out. */
  mayGoOn = true;
  private readonly budget: Budget;
  private readonly sums: SumRule | undefined;
  private readonly weighedIn = new Int32Array(MOST_MOVES);
  private weighing = 0;
  private floor = 0;

  constructor(board: Board, budget: Budget) {
    this.trail = new Trail(board);
    this.budget = budget;
    this.sums = board.layout.cages.length > 0 ? new SumRule(this.trail, budget) : undefined;
  }

  /** Makes a supposition and follows it. True if it fails. */
  follow(item: Candidate, on: boolean, reach: Reach, from: Mark = this.trail.start): boolean {
    const { trail } = this;
    trail.rewind(from);
    trail.plain = reach === 'links';
    trail.suppose(item, on);
    return this.propagate(reach);
  }

  /** A net stops at its first dead end. Chains are independent of each other, so all are run out. */
  propagate(reach: Reach): boolean {
    const { trail, sums } = this;
    const before = trail.moves;
    if (reach === 'links') {
      do sums?.link();
      while (trail.placeSingle());
    } else {
      while (!trail.failed && (trail.placeSingle() || sums?.apply() || (reach === 'pairs' && applyInnerRule(trail))));
    }
    this.mayGoOn = this.budget.spend(1 + trail.moves - before);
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

  /** The supposition at `floor`, and the moves after it that these removals rest on. */
  trace(removed: readonly Candidate[], floor = 0): Net {
    const ends = this.lossesOf(removed);
    const wanted = [...ends];
    const moves: Move[] = [];
    for (let number = this.trail.moves - 1; number >= floor; number--) {
      const used = wanted.filter(({ by }) => by === number).map(({ candidate }) => candidate);
      if (used.length === 0 && number > floor) continue;
      moves.unshift(this.moveAt(number, used));
      wanted.push(...moves[0].losses);
    }
    return { moves, ends };
  }

  private moveAt(number: number, used: readonly Candidate[]): Move {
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
    const move = trail.removedBy[item];
    if (move < this.floor || this.weighedIn[move] === this.weighing) return 1;
    this.weighedIn[move] = this.weighing;
    const rule = trail.rule[move];
    let weight = 1 + WEIGHTS[rule];
    if (rule === Rule.sum) {
      for (const lost of this.sums?.lossesBefore(move) ?? []) weight += this.weighLoss(lost) - 1;
    } else if (rule === Rule.lemma) {
      weight += this.lemmas[move].weight;
      for (const { candidate } of this.lemmas[move].losses) weight += this.weighLoss(candidate) - 1;
    } else if (rule !== Rule.supposed && rule !== Rule.denied) {
      weight += this.weighLosses(trail.first[move], trail.kept[move]);
      if (trail.second[move] !== NO_CHOICE) weight += this.weighLosses(trail.second[move], trail.kept[move]);
    }
    return weight;
  }
}
