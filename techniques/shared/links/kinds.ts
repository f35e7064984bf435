// The kinds of alternating chain, by their strong links: those of a whole board, or those that another step's truths
// give, which is how a wide technique's step gets a narrow name.

import type { Board } from '../../../src/grid/board.ts';
import { CellSet } from '../../../src/grid/cell-set.ts';
import { countOf, digitSet } from '../../../src/grid/digits.ts';
import { Budget } from '../../../src/step/budget.ts';
import type { Truth } from '../../../src/step/proof/truth.ts';
import { type Finding, NO_FINDINGS, type Reasoning } from '../../../src/step/technique.ts';
import { linkHiddenSets } from '../sets/hidden-sets.ts';
import { linkSet, setsOn } from '../sets/sets.ts';
import { type Chain, describeAnyChain, proveChain } from './chain.ts';
import { concludeAny } from './conclusions.ts';
import { findChains } from './find-chains.ts';
import { Implications } from './implications.ts';
import { GraphBuilder } from './link-graph.ts';
import { segmentsOf } from './segments.ts';
import type { LinkTest } from './strands.ts';
import { linkCells, linkGroups, withAllWeakLinks } from './strong-links.ts';

/** Adds the strong links of one kind that these truths give. */
export type Linker = (builder: GraphBuilder, truths: readonly Truth[]) => void;

function cellsAmong(truths: readonly Truth[]): number[] {
  return truths.flatMap((truth) => (truth.kind === 'cell' ? truth.cell : []));
}

export const cellsWithin: Linker = (builder, truths) => {
  linkCells(
    builder,
    cellsAmong(truths).filter((cell) => countOf(builder.board.candidates(cell)) === 2),
  );
};

export const pairsWithin: Linker = (builder, truths) => {
  const segments = segmentsOf(builder.board.layout);
  for (const truth of truths) {
    if (truth.kind !== 'house' || countOf(builder.board.places(truth.house, truth.digit)) !== 2) continue;
    for (const cell of builder.board.cellsIn(truth.house, truth.digit)) builder.join(truth.digit, segments.only(cell));
    builder.link(truth);
  }
};

export const groupsWithin: Linker = (builder, truths) => {
  for (const truth of truths) if (truth.kind === 'house') linkGroups(builder, truth.house, truth.digit);
};

/** With or without the sets that plain links can stand in for. */
export function setsWithin(withPlain: boolean): Linker {
  return (builder, truths) => {
    const cells = CellSet.of(cellsAmong(truths));
    for (const sets of cells.size < 2 ? [] : setsOn(builder.board)) {
      for (const set of sets) if (set.segment.set.isWithin(cells) && (withPlain || !set.plain)) linkSet(builder, set);
    }
  };
}

export const hiddenSetsWithin: Linker = (builder, truths) => {
  linkHiddenSets(builder, (house) =>
    digitSet(truths.flatMap((truth) => (truth.kind === 'house' && truth.house === house ? truth.digit : []))),
  );
};

export function builderWithin(board: Board, truths: readonly Truth[], linkers: readonly Linker[]): GraphBuilder {
  const builder = new GraphBuilder(board);
  for (const link of linkers) link(builder, truths);
  return builder;
}

/** A technique's `findWithin`: the open and closed chains by these kinds of strong link. */
export function chainsWithin(
  linkers: readonly Linker[],
  requires?: LinkTest,
): (board: Board, truths: readonly Truth[]) => Iterable<Finding<Chain>> {
  const kind = { shortest: 2, conclude: concludeAny, requires };
  return (board, truths) => {
    const builder = builderWithin(board, truths, linkers);
    if (builder.linkCount < kind.shortest) return NO_FINDINGS;
    const graph = withAllWeakLinks(builder);
    const qualifies = !requires || graph.sources.some((_, link) => requires(graph, link));
    return qualifies ? findChains(new Implications(graph), kind, new Budget()) : NO_FINDINGS;
  };
}

/** An alternating chain that has a link of its own kind. `own` adds such links to the plain and grouped ones. */
export function chainsWith(
  name: string,
  implicationsOf: (board: Board) => Implications,
  requires: LinkTest,
  ...own: Linker[]
): Reasoning<Chain, 'name' | 'family'> {
  const kind = { shortest: 2, requires, conclude: concludeAny };
  return {
    name,
    family: 'chains',
    find: (board, budget, reach) => findChains(implicationsOf(board), kind, budget, reach),
    findWithin: chainsWithin([cellsWithin, pairsWithin, groupsWithin, ...own], requires),
    prove: proveChain,
    describe: (finding, board) => describeAnyChain(name, finding, board),
  };
}
