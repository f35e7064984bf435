import type { Board } from '../../../src/grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { bitsOf, digitBit, digitsOf, lowestBit } from '../../../src/grid/digits.ts';
import { wordTable } from '../../../src/grid/slab.ts';
import type { Budget } from '../../../src/step/budget.ts';
import { ANY_SIZE, type Finding, NONE, type Reach } from '../../../src/step/technique.ts';
import { excludedByAll } from '../../../src/step/victims.ts';
import type { PatternFact } from '../facts/fact.ts';
import { NO_FACTS } from '../facts/rule-facts.ts';
import type { Implications } from '../links/implications.ts';
import type { LinkGraph } from '../links/link-graph.ts';
import { failuresAmong, othersThan, suppositionsOf, traceFailure } from './failures.ts';
import { contradictionOf, type Deduction, type Forcing, factsIn, findingBy, type Loss, type Net } from './net.ts';
import { type NetRules, type Supposition, Tracer } from './tracer.ts';
import { Rule } from './trail.ts';

// Following the chains from each supposition in turn is dear, and few of them fail. The implications of a link graph
// have followed them all at once, so they can say which are worth tracing.

/** The options of every open cell and of every digit in a house, by their numbers in the graph. */
function optionListsOf({ board, numbering: { numberOf } }: LinkGraph): number[][] {
  const { cellCount, size, houses } = board.layout;
  const lists: number[][] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    const digits = board.candidates(cell);
    if (digits) lists.push(digitsOf(digits).map((digit) => numberOf[candidate(cell, digit)]));
  }
  for (const house of houses) {
    for (let digit = 1; digit <= size; digit++) {
      const places = board.places(house, digit);
      if (places) lists.push(bitsOf(places).map((place) => numberOf[candidate(house.cells[place], digit)]));
    }
  }
  return lists;
}

/** For each candidate, those that rule it out at once or through a chain: bits, at `number * words + word`. */
function causesOfRemoval(implications: Implications, lists: readonly number[][]): Int32Array {
  const { on, graph } = implications;
  const { victims, nodes, numbering } = graph;
  const { words } = numbering;
  const causes = wordTable(numbering.candidates.length * words);
  for (const list of lists) {
    for (const one of list)
      for (const other of list) if (other !== one) causes[one * words + (other >> 5)] |= 1 << other;
  }
  for (let slot = 0; slot < victims.length; slot++) {
    const node = slot % nodes.length;
    for (let rest = victims[slot]; rest; rest &= rest - 1) {
      const at = (32 * ((slot / nodes.length) | 0) + lowestBit(rest)) * words;
      for (let word = 0; word < words; word++) causes[at + word] |= on[word * nodes.length + node];
    }
  }
  return causes;
}

/** The suppositions whose chains through this graph may leave a cell, a house or a fact with no option. */
export function chainStarts(
  implications: Implications,
  facts: readonly PatternFact[],
  mostLinks = Number.POSITIVE_INFINITY,
): Supposition[] {
  const { graph } = implications.settle(mostLinks);
  const { words, candidates, numberOf } = graph.numbering;
  const lists = optionListsOf(graph);
  const causes = causesOfRemoval(implications, lists);
  const ofFacts = facts.flatMap(({ alternatives }) => alternatives.map((list) => list.map((item) => numberOf[item])));
  const failing = new Int32Array(words);
  for (const list of [...lists, ...ofFacts]) {
    for (let word = 0; word < words; word++) {
      let all = -1;
      for (let at = 0; all && at < list.length; at++) all &= causes[list[at] * words + word];
      failing[word] |= all;
    }
  }
  const fails = (item: Candidate): boolean => (failing[numberOf[item] >> 5] & (1 << numberOf[item])) !== 0;
  if (!failing.some(Boolean)) return [];
  const ordered = candidates.toSorted((a, b) => a - b);
  const kept = new Uint16Array(graph.board.layout.cellCount);
  for (const item of ordered) if (!fails(item)) kept[cellOf(item)] |= digitBit(digitOf(item));
  // Every other candidate of a cell denies this one, so if the denial fails, they all do.
  const isLast = (item: Candidate): boolean => !(kept[cellOf(item)] & ~digitBit(digitOf(item)));
  return [
    ...ordered.filter(fails).map((item) => ({ candidate: item, on: true })),
    ...ordered.filter(isLast).map((item) => ({ candidate: item, on: false })),
  ];
}

/** The deductions from one end of a net of chains back to its supposition. */
function pathFrom(net: Net, { by }: Loss): Deduction[] {
  const deduction = net.deductions.find(({ number }) => number === by) as Deduction;
  return deduction.losses.length === 0 ? [deduction] : [deduction, ...pathFrom(net, deduction.losses[0])];
}

/** The chain that ends in this loss, told from the other end: "A rules out B" is also "B rules out A". */
function reversed(net: Net, end: Loss): Net {
  const links = pathFrom(net, end)
    .slice(0, -1)
    .map(
      ({ choices, kept, losses, fact }, at): Deduction => ({
        number: at + 1,
        rule: losses.length > 1 ? Rule.locked : Rule.single,
        choices,
        kept: losses.map(({ candidate }) => candidate),
        losses: kept.map((candidate) => ({ candidate, by: at })),
        fact,
      }),
    );
  const [{ rule, kept }] = net.deductions;
  return {
    deductions: [{ number: 0, rule: Rule.supposed, choices: [], kept: [end.candidate], losses: [] }, ...links],
    ends: rule === Rule.supposed ? [{ candidate: kept[0], by: links.length }] : [],
  };
}

/** Three or more separate chains read best as cases. Chains that share a stem are shorter as a contradiction. */
function findingOf(board: Board, net: Net): Finding<Forcing> {
  const finding = contradictionOf(net);
  if (net.ends.length < 3 || factsIn(finding.pattern).some(({ restriction }) => restriction)) return finding;
  const links = net.ends.flatMap((end) => pathFrom(net, end).slice(0, -1));
  const startsAtConclusion = net.ends.some(({ candidate }) => candidate === net.deductions[0].kept[0]);
  if (new Set(links).size < links.length || startsAtConclusion) return finding;
  const cases = net.ends.map((end) => reversed(net, end));
  const pattern = { cases, split: net.emptied, fact: net.fact };
  const tips = cases.flatMap(({ deductions }) => deductions[deductions.length - 1].kept);
  const eliminations = finding.placements.length > 0 ? NONE : excludedByAll(board, tips);
  if (eliminations.length < 2) return findingBy(pattern, finding.placements, finding.eliminations, 2);
  // The tips rule out more than the supposition, so each case stops at its tip.
  return findingBy({ ...pattern, cases: cases.map((own) => ({ ...own, ends: [] })) }, NONE, eliminations, 2);
}

/** The suppositions that fail by these rules, in reading order. */
function failingBy(tracer: Tracer, rules: NetRules): Supposition[] {
  return failuresAmong(tracer, suppositionsOf(tracer.trail), rules).sort(
    (a, b) => Number(b.on) - Number(a.on) || a.candidate - b.candidate,
  );
}

/**
 * The forcing chains by each of these rules in turn, the widest rules last, and lightest first. They may use these facts,
 * whose links the graph of the implications must have.
 */
export function* findForcingChains(
  implications: Implications,
  budget: Budget,
  stages: readonly NetRules[],
  facts: readonly PatternFact[] = NO_FACTS,
  reach: Reach = ANY_SIZE,
): Generator<Finding<Forcing>> {
  const { board, members } = implications.graph;
  if (!budget.spend(members.length)) return;
  // In a variant one candidate can narrow a house or a sum in ways that are no link of the graph.
  const starts = board.layout.isClassic ? chainStarts(implications, facts, reach() - 1) : undefined;
  if (starts?.length === 0) return;
  const tracer = new Tracer(board, budget, facts);
  let suppositions = starts ?? failingBy(tracer, stages[stages.length - 1]);
  for (const rules of stages) {
    const failures = failuresAmong(tracer, suppositions, rules);
    for (const failure of failures) {
      const net = traceFailure(tracer, failure);
      // Each deduction is a truth, with the dead end in place of the supposition.
      if (net.deductions.length > reach()) break;
      yield findingOf(board, net);
    }
    suppositions = othersThan(failures, suppositions);
  }
}
