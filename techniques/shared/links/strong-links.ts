// Where strong links come from: cells, houses and facts. Sets add theirs in ../sets.
import type { Board } from '../../../src/grid/board.ts';
import { ascending, type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import {
  countOf,
  type Digits,
  digitSet,
  digitsOf,
  hasDigit,
  highestDigit,
  isSingle,
  lowestDigit,
  type Places,
} from '../../../src/grid/digits.ts';
import type { House, Layout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { cellTruth, houseTruth } from '../../../src/step/proof/truth.ts';
import { isNode } from '../../../src/step/victims.ts';
import type { PatternFact } from '../facts/fact.ts';
import { NO_FACTS, ruleFactsOf } from '../facts/rule-facts.ts';
import { clashesOf } from './clashes.ts';
import { conjugatePairs } from './conjugate-pairs.ts';
import { Implications } from './implications.ts';
import { GraphBuilder, type LinkGraph } from './link-graph.ts';
import { crossingsOf, segmentsOf } from './segments.ts';

// The strong links that facts give: a list of alternatives that falls into two nodes.

type Node = readonly Candidate[];

/** The ways to part a list in two, with all that it has in one cell, or of one digit in one house, on one side. */
function splitsOf(layout: Layout, list: Node): [Node, Node][] {
  const sides = list.flatMap((item) => [
    list.filter((other) => cellOf(other) === cellOf(item)),
    ...layout.housesOf[cellOf(item)].map(({ set }) =>
      list.filter((other) => digitOf(other) === digitOf(item) && set.has(cellOf(other))),
    ),
  ]);
  const splits = new Map<string, [Node, Node]>();
  for (const side of sides) {
    const rest = list.filter((item) => !side.includes(item));
    if (rest.length === 0 || !isNode(rest)) continue;
    const split: [Node, Node] = side[0] < rest[0] ? [side, rest] : [rest, side];
    splits.set(`${split[0]}`, split);
  }
  return [...splits.values()];
}

function link(builder: GraphBuilder, fact: PatternFact, nodes: readonly Node[]): void {
  const segments = segmentsOf(builder.board.layout);
  const [one, other] = nodes.map((node) => segments.of(ascending(node.map(cellOf))));
  if (!one || !other) return;
  const [first, second] = nodes.map((node) => digitSet(node.map(digitOf)));
  builder.joinDigits(first, one).joinDigits(second, other).link(fact);
}

/** The links between two single candidates that pass a test. */
export function linkFactPairs(
  builder: GraphBuilder,
  facts: readonly PatternFact[],
  passes: (item: Candidate) => boolean,
): void {
  for (const fact of facts) {
    for (const list of fact.alternatives) {
      if (list.length === 2 && list.every(passes)) link(builder, fact, [[list[0]], [list[1]]]);
    }
  }
}

/** The links in which a node has several candidates. */
export function linkFactGroups(builder: GraphBuilder, facts: readonly PatternFact[]): void {
  for (const fact of facts) {
    for (const list of fact.alternatives) {
      if (list.length > 2) for (const split of splitsOf(builder.board.layout, list)) link(builder, fact, split);
    }
  }
}

/** Cells with two candidates. */
export function linkCells(builder: GraphBuilder, cells: readonly number[]): GraphBuilder {
  const { board } = builder;
  const segments = segmentsOf(board.layout);
  for (const cell of cells) {
    const digits = board.candidates(cell);
    const segment = segments.only(cell);
    builder.join(lowestDigit(digits), segment).join(highestDigit(digits), segment).link(cellTruth(cell));
  }
  return builder;
}

/** Digits with two places in a house, or where the rules say in some other way that they must be. */
export function linkPairs(builder: GraphBuilder, digits: Digits): GraphBuilder {
  const { board } = builder;
  const segments = segmentsOf(board.layout);
  for (const digit of digitsOf(digits)) {
    for (const { house, from, to } of conjugatePairs(board, digit)) {
      builder.join(digit, segments.only(from)).join(digit, segments.only(to)).link(houseTruth(house, digit));
    }
  }
  linkFactPairs(builder, ruleFactsOf(board), (item) => hasDigit(digits, digitOf(item)));
  return builder;
}

/** Whether the places outside one crossing make a node, in a split that no earlier crossing has given. */
function completesLink(crossings: readonly Places[], first: number, places: Places): boolean {
  const rest = places & ~crossings[first];
  if (isSingle(rest)) return true;
  for (let second = 0; second < crossings.length; second++) {
    if (!(rest & ~crossings[second])) return second > first || (places & crossings[second]) !== rest;
  }
  return false;
}

/** The ways in which a digit's places in a house fall into two parts, each of which another house or cage holds too. */
export function linkGroups(builder: GraphBuilder, house: House, digit: number): void {
  const { board } = builder;
  const places = board.places(house, digit);
  if (countOf(places) < 3) return;
  const segments = segmentsOf(board.layout);
  const crossings = crossingsOf(board.layout)[house.index];
  for (let first = 0; first < crossings.length; first++) {
    const part = places & crossings[first];
    if (countOf(part) < 2 || part === places || !completesLink(crossings, first, places)) continue;
    builder
      .join(digit, segments.at(house, part))
      .join(digit, segments.at(house, places ^ part))
      .link(houseTruth(house, digit));
  }
}

function withPlainLinks(board: Board): GraphBuilder {
  return linkPairs(linkCells(new GraphBuilder(board), board.cellsOfCount(2)), board.layout.allDigits);
}

/** A builder that has every strong link between candidates and groups, with those that these facts give. */
export function withGroupedLinks(board: Board, facts: readonly PatternFact[] = NO_FACTS): GraphBuilder {
  const builder = withPlainLinks(board);
  for (const house of board.layout.houses) {
    for (let digit = 1; digit <= board.layout.size; digit++) linkGroups(builder, house, digit);
  }
  linkFactPairs(builder, facts, () => true);
  linkFactGroups(builder, [...facts, ...ruleFactsOf(board)]);
  return builder;
}

/** Finishes a graph with weak links of every kind. */
export function withAllWeakLinks(builder: GraphBuilder): LinkGraph {
  const { board } = builder;
  return builder.build(true, ruleFactsOf(board).length > 0 ? clashesOf(board) : undefined);
}

/** What follows from each candidate by links between single candidates. */
export const plainImplications: (board: Board) => Implications = perBoard(
  (board) => new Implications(withAllWeakLinks(withPlainLinks(board))),
);

/** The same by links between groups too. */
export const groupedImplications: (board: Board) => Implications = perBoard(
  (board) => new Implications(withAllWeakLinks(withGroupedLinks(board))),
);
