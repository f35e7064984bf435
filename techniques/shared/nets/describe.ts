import type { Board } from '../../../src/grid/board.ts';
import { ascending, type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { sharedGroup } from '../../../src/grid/sight.ts';
import {
  type Argument,
  assumed,
  type Branch,
  excluded,
  forced,
  type Inference,
  type Options,
  proveArgument,
  type Reason,
} from '../../../src/step/argument/argument.ts';
import { tellArgument } from '../../../src/step/argument/tell.ts';
import type { Truth } from '../../../src/step/proof/truth.ts';
import type { Description, Finding, Reasoning, Technique } from '../../../src/step/technique.ts';
import { sayCells, sayDigits } from '../../../src/step/wording.ts';
import { type PatternFact, type Reasons, reasonsOf } from '../facts/fact.ts';
import { type Choice, houseOfChoice, isCellChoice, isFactChoice, truthOf } from './choices.ts';
import { type Deduction, type Forcing, factsIn, type Loss, type Net } from './net.ts';
import { Rule } from './trail.ts';

// Turns a net into the inferences that it is told and proved from.

function pairReason(layout: Layout, { rule, choices, kept }: Deduction, removed: readonly Candidate[]): Reason {
  const cells = ascending(kept.map(cellOf));
  const digits = sayDigits(digitSet(kept.map(digitOf)));
  const group =
    rule === Rule.nakedPair
      ? sharedGroup(layout, [...cells, ...removed.map(cellOf)])
      : layout.houses[houseOfChoice(choices[0])];
  const text =
    rule === Rule.nakedPair
      ? `${sayCells(layout, cells)} are down to ${digits}, a naked pair in ${group?.name}`
      : `in ${group?.name} the ${digits} fit only in ${sayCells(layout, cells)}, a hidden pair`;
  return { kind: 'rule', truths: choices.map((choice) => truthOf(layout, choice)), text };
}

/** The inferences of one net, each made once, when first asked for. An inner net looks outwards for the rest. */
class Inferences {
  /** The outer inferences that an inner net rests on. */
  private readonly borrowed = new Set<Inference>();
  private readonly board: Board;
  private readonly reasons: Reasons;
  private readonly net: Net;
  private readonly outer: Inferences | undefined;
  private readonly made = new Map<string, Inference>();

  constructor(board: Board, reasons: Reasons, net: Net, outer?: Inferences) {
    this.reasons = reasons;
    this.board = board;
    this.net = net;
    this.outer = outer;
  }

  branch(): Branch {
    const { deductions, ends, emptied } = this.net;
    const start = this.conclusionOf(deductions[0], []);
    if (ends.length === 0) return { start, ends: [this.conclusionOf(deductions[deductions.length - 1], [])] };
    const removals = this.removals(ends, emptied ?? 0);
    if (emptied !== undefined) return { start, ends: removals };
    // A line that states a removal itself needs no second line to repeat it.
    const isRepeat = ({ reason, premises }: Inference): boolean => reason.kind === 'excluded' && !premises[0].on;
    return { start, ends: removals.map((removal) => (isRepeat(removal) ? removal.premises[0] : removal)) };
  }

  contradiction(): Argument {
    return {
      kind: 'contradiction',
      branch: this.branch(),
      emptied: this.optionsOf(this.net.emptied as Choice, this.net.fact),
    };
  }

  /** A choice as an argument takes it. `fact` is the one that it stands for, if any. */
  optionsOf(choice: Choice, fact: PatternFact | undefined): Options {
    return fact ? this.reasons(fact).fact : truthOf(this.board.layout, choice);
  }

  /** The losses as inferences: one for each cause and cell, or cause and digit where a house is being narrowed. */
  private removals(losses: readonly Loss[], narrowed: Choice): Inference[] {
    const groups = new Map<string, Loss[]>();
    for (const loss of losses) {
      const along = isCellChoice(narrowed) ? cellOf(loss.candidate) : digitOf(loss.candidate);
      const key = `${loss.by} ${isFactChoice(narrowed) ? '' : along}`;
      groups.set(key, [...(groups.get(key) ?? []), loss]);
    }
    return [...groups.values()].map((group) => this.removal(group));
  }

  private removal(losses: readonly Loss[]): Inference {
    const deduction = this.net.deductions.find(({ number }) => number === losses[0].by);
    const owner = deduction ? this : (this.outer as Inferences);
    const removed = losses.map(({ candidate }) => candidate);
    const cause = owner.conclusionOf(deduction ?? owner.deductionAt(losses[0].by), removed);
    if (owner !== this) this.borrowed.add(cause);
    return cause.on || cause.candidates.length > removed.length ? excluded(removed, cause) : cause;
  }

  private deductionAt(number: number): Deduction {
    return this.net.deductions.find((deduction) => deduction.number === number) as Deduction;
  }

  private usedRemovals({ number }: Deduction): Candidate[] {
    const losses = [...this.net.deductions.flatMap((deduction) => deduction.losses), ...this.net.ends];
    const used = losses.filter(({ by }) => by === number).map(({ candidate }) => candidate);
    return ascending(used);
  }

  /**
   * A restriction takes different digits from different cells, which no one line can state. It gets a line for each use,
   * and the uses in one cell share theirs.
   */
  private conclusionOf(deduction: Deduction, used: readonly Candidate[]): Inference {
    const cells = new Set(used.map(cellOf));
    const alike = cells.size === 1 ? this.usedRemovals(deduction).filter((item) => cells.has(cellOf(item))) : [];
    const removed = ascending([...used, ...alike]);
    const key = deduction.rule === Rule.restriction ? `${deduction.number} ${removed}` : `${deduction.number}`;
    const inference = this.made.get(key) ?? this.infer(deduction, removed);
    this.made.set(key, inference);
    return inference;
  }

  private infer(deduction: Deduction, removed: readonly Candidate[]): Inference {
    const { layout } = this.board;
    const { rule, choices, kept, losses, fact, inner } = deduction;
    if (rule === Rule.supposed || rule === Rule.denied) return assumed(rule === Rule.supposed, kept);
    if (inner) return this.lemma(deduction, inner);
    const premises = this.removals(losses, choices[0] ?? 0);
    if (fact && rule === Rule.restriction)
      return { on: false, candidates: removed, reason: this.reasons(fact), premises };
    if (fact) return forced(kept, this.reasons(fact, [...kept, ...losses.map(({ candidate }) => candidate)]), premises);
    if (choices.length === 2) {
      const candidates = this.usedRemovals(deduction);
      return { on: false, candidates, reason: pairReason(layout, deduction, candidates), premises };
    }
    const truth = truthOf(layout, choices[0]);
    return forced(kept, truth.kind === 'cell' ? truth : { kind: 'house', house: truth.house }, premises);
  }

  private lemma({ kept }: Deduction, net: Net): Inference {
    const inner = new Inferences(this.board, this.reasons, net, this);
    const argument = inner.contradiction();
    return { on: false, candidates: kept, reason: { kind: 'inner', argument }, premises: [...inner.borrowed] };
  }
}

function argumentOf(board: Board, forcing: Forcing): Argument {
  const { cases, split, fact } = forcing;
  const reasons = reasonsOf(board, factsIn(forcing));
  const nets = cases.map((net) => new Inferences(board, reasons, net));
  if (split === undefined) return nets[0].contradiction();
  return { kind: 'cases', branches: nets.map((net) => net.branch()), split: nets[0].optionsOf(split, fact) };
}

export function proveForcing({ pattern }: Finding<Forcing>, board: Board): Truth[] {
  return proveArgument(argumentOf(board, pattern));
}

export function describeForcing(name: string, finding: Finding<Forcing>, board: Board): Description {
  const argument = argumentOf(board, finding.pattern);
  const split = argument.kind === 'cases' ? argument.split?.kind : undefined;
  const shape = split === 'fact' ? 'cases' : split ? `${split} verity` : 'contradiction';
  return tellArgument(board.layout, argument, finding, { title: `${name} (${shape})` });
}

/** A technique, from its search for suppositions that fail or agree. */
export function forcing(name: string, find: Technique<Forcing>['find']): Reasoning<Forcing, 'name'> {
  return { name, find, prove: proveForcing, describe: (finding, board) => describeForcing(name, finding, board) };
}
