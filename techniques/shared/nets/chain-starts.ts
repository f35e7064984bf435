// Following the chains from each supposition in turn is dear, and few of them fail. The implications of a link graph
// have followed them all at once, so they can say which are worth tracing.
import { type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { bitsOf, digitBit, digitsOf, lowestBit } from '../../../src/grid/digits.ts';
import { wordTable } from '../../../src/grid/slab.ts';
import type { PatternFact } from '../facts/fact.ts';
import type { Implications } from '../links/implications.ts';
import type { LinkGraph } from '../links/link-graph.ts';
import type { Supposition } from './tracer.ts';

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
  const { on, graph } = implications.settle();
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
export function chainStarts(implications: Implications, facts: readonly PatternFact[]): Supposition[] {
  const { graph } = implications;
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
