// The strong links that facts give: a list of alternatives that falls into two nodes.
import { ascending, type Candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitSet } from '../../../src/grid/digits.ts';
import type { Layout } from '../../../src/grid/layout.ts';
import { isNode } from '../../../src/step/victims.ts';
import type { PatternFact } from '../facts/fact.ts';
import type { GraphBuilder } from './link-graph.ts';
import { segmentsOf } from './segments.ts';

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
