// Where strong links come from: cells, houses and facts. Sets add theirs in ../sets.
import type { Board } from '../../../src/grid/board.ts';
import { digitOf } from '../../../src/grid/candidate.ts';
import {
  countOf,
  type Digits,
  digitsOf,
  hasDigit,
  highestDigit,
  isSingle,
  lowestDigit,
  type Places,
} from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { cellTruth, houseTruth } from '../../../src/step/proof/truth.ts';
import type { PatternFact } from '../facts/fact.ts';
import { NO_FACTS, ruleFactsOf } from '../facts/rule-facts.ts';
import { clashesOf } from './clashes.ts';
import { conjugatePairs } from './conjugate-pairs.ts';
import { linkFactGroups, linkFactPairs } from './fact-links.ts';
import { Implications } from './implications.ts';
import { GraphBuilder, type LinkGraph } from './link-graph.ts';
import { crossingsOf, segmentsOf } from './segments.ts';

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
