// Turns a net into the inferences that it is told and proved from.
import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { sharedGroup } from '../../../src/grid/sight.ts';
import { assumed, excluded, forced, type Inference, type Reason } from '../../../src/step/inference.ts';
import { sayCells, sayDigits } from '../../../src/step/wording.ts';
import { sumReason } from '../../shared/sums/cage-links.ts';
import { type Choice, houseOfChoice, isCellChoice, truthOf } from './choices.ts';
import type { Deduction, Loss, Net } from './net.ts';
import { Rule } from './trail.ts';

/** "r1c2 with no candidate", "row 3 with no place for 7". */
export function sayEmptied(layout: Layout, choice: Choice): string {
  const truth = truthOf(layout, choice);
  if (truth.kind === 'cell') return `${layout.nameOf[truth.cell]} with no candidate`;
  return `${truth.house.name} with no place for ${truth.digit}`;
}

function pairReason(layout: Layout, { rule, choices, kept }: Deduction, removed: readonly Candidate[]): Reason {
  const cells = [...new Set(kept.map(cellOf))].sort((a, b) => a - b);
  const digits = sayDigits(digitSet(kept.map(digitOf)));
  const group =
    rule === Rule.nakedPair
      ? sharedGroup(layout, [...cells, ...removed.map(cellOf)])
      : layout.houses[houseOfChoice(choices[0])];
  const text =
    rule === Rule.nakedPair
      ? `${sayCells(layout, cells)} are down to ${digits}, a naked pair in ${group?.name}`
      : `in ${group?.name}, ${digits} fit only in ${sayCells(layout, cells)}, a hidden pair`;
  return { kind: 'rule', truths: choices.map((choice) => truthOf(layout, choice)), text };
}

/** The inferences of one net, each made once, when first asked for. An inner net looks outwards for the rest. */
export class Inferences {
  /** What must have a line of its own, in the order that keeps each inner net together. */
  readonly ends: Inference[] = [];
  /** Each inner supposition, with the line that closes it. */
  readonly closings = new Map<Inference, Inference>();
  private readonly board: Board;
  private readonly net: Net;
  private readonly outer: Inferences | undefined;
  private readonly made = new Map<string, Inference>();

  constructor(board: Board, net: Net, outer?: Inferences) {
    this.board = board;
    this.net = net;
    this.outer = outer;
    this.ends.push(this.conclusionOf(net.deductions[0], []));
    for (const deduction of net.deductions) if (deduction.inner) this.conclusionOf(deduction, []);
    if (net.ends.length === 0) this.ends.push(this.conclusionOf(net.deductions[net.deductions.length - 1], []));
  }

  /** Adds the removals that the net ends in, after all that leads to them. */
  finish(): Inference[] {
    const removals = this.removals(this.net.ends, this.net.emptied ?? 0);
    const causes = removals.map((removal) => (removal.reason.kind === 'excluded' ? removal.premises[0] : removal));
    // A line that states a removal itself needs no second line to repeat it.
    const last = removals.map((removal, at) => (causes[at].on ? removal : causes[at]));
    this.ends.push(...causes, ...last);
    return last;
  }

  /** The losses as inferences: one for each cause and cell, or cause and digit where a house is being narrowed. */
  private removals(losses: readonly Loss[], narrowed: Choice): Inference[] {
    const groups = new Map<string, Loss[]>();
    for (const loss of losses) {
      const key = `${loss.by} ${isCellChoice(narrowed) ? cellOf(loss.candidate) : digitOf(loss.candidate)}`;
      groups.set(key, [...(groups.get(key) ?? []), loss]);
    }
    return [...groups.values()].map((group) => this.removal(group));
  }

  private removal(losses: readonly Loss[]): Inference {
    const deduction = this.net.deductions.find(({ number }) => number === losses[0].by);
    const owner = deduction ? this : (this.outer as Inferences);
    const removed = losses.map(({ candidate }) => candidate);
    const cause = owner.conclusionOf(deduction ?? owner.deductionAt(losses[0].by), removed);
    return cause.on || cause.candidates.length > removed.length ? excluded(removed, cause) : cause;
  }

  private deductionAt(number: number): Deduction {
    return this.net.deductions.find((deduction) => deduction.number === number) as Deduction;
  }

  private usedRemovals({ number }: Deduction): Candidate[] {
    const losses = [...this.net.deductions.flatMap((deduction) => deduction.losses), ...this.net.ends];
    const used = losses.filter(({ by }) => by === number).map(({ candidate }) => candidate);
    return [...new Set(used)].sort((a, b) => a - b);
  }

  /** A sum takes different digits from different cells, which no one line can state: it gets a line for each use. */
  private conclusionOf(deduction: Deduction, removed: readonly Candidate[]): Inference {
    const key = deduction.sum ? `${deduction.number} ${removed}` : `${deduction.number}`;
    const inference = this.made.get(key) ?? this.infer(deduction, removed);
    this.made.set(key, inference);
    return inference;
  }

  private infer(deduction: Deduction, removed: readonly Candidate[]): Inference {
    const { layout } = this.board;
    const { rule, choices, kept, losses, sum, inner } = deduction;
    if (rule === Rule.supposed || rule === Rule.denied) return assumed(rule === Rule.supposed, kept);
    if (inner) return this.lemma(deduction, inner);
    const premises = this.removals(losses, choices[0] ?? 0);
    if (sum) return { on: false, candidates: removed, reason: sumReason(this.board, sum), premises };
    if (choices.length === 2) {
      const candidates = this.usedRemovals(deduction);
      return { on: false, candidates, reason: pairReason(layout, deduction, candidates), premises };
    }
    const truth = truthOf(layout, choices[0]);
    return forced(kept, truth.kind === 'cell' ? truth : { kind: 'house', house: truth.house }, premises);
  }

  private lemma({ kept }: Deduction, net: Net): Inference {
    const { layout } = this.board;
    const inner = new Inferences(this.board, net, this);
    const premises = inner.finish();
    const emptied = net.emptied as Choice;
    const text = `supposing so leaves ${sayEmptied(layout, emptied)}`;
    const reason = { kind: 'rule', truths: [truthOf(layout, emptied)], text } as const;
    const closing = { on: false, candidates: kept, reason, premises };
    // All that the outer net has shown so far is told first, so that none of it falls among the inner lines.
    this.ends.push(...this.made.values(), ...inner.ends, closing);
    this.closings.set(inner.ends[0], closing);
    return closing;
  }
}
