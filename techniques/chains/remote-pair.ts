// Cells with the same two candidates, each seeing the next, hold the two digits by turns. The ends of an even number
// of them differ, so a cell that sees both ends can have neither digit.
import type { Board } from '../../src/grid/board.ts';
import { cellOf, digitOf } from '../../src/grid/candidate.ts';
import { CellSet } from '../../src/grid/cell-set.ts';
import { countOf, digitSet, highestDigit, lowestDigit, MAX_SIZE } from '../../src/grid/digits.ts';
import { commonPeers } from '../../src/grid/sight.ts';
import type { Technique } from '../../src/step/technique.ts';
import { digitsIn } from '../../src/step/victims.ts';
import { sayCells, sayCount, sayDigits } from '../../src/step/wording.ts';
import { type Chain, describeChain, endsOf, proveChain } from '../shared/links/chain.ts';
import { type Conclude, concludeOpen, removing } from '../shared/links/conclusions.ts';
import { findChains } from '../shared/links/find-chains.ts';
import { Implications } from '../shared/links/implications.ts';
import { GraphBuilder } from '../shared/links/link-graph.ts';
import { linkCells } from '../shared/links/strong-links.ts';

/** Two such cells are a naked pair. */
const SHORTEST = 4;

const tally = new Uint8Array(1 << MAX_SIZE);

/** The cells of each pair of candidates that fills enough cells to make a chain. */
function commonPairs(board: Board): number[][] {
  const found: number[][] = [];
  tally.fill(0);
  for (let cell = 0; cell < board.layout.cellCount; cell++) {
    const pair = board.candidates(cell);
    if (countOf(pair) !== 2 || ++tally[pair] !== SHORTEST) continue;
    found.push(board.cellsOfCount(2).filter((other) => board.candidates(other) === pair));
  }
  return found;
}

/** Colours the cells by turns along every chain, and tells whether a candidate of the pair sees both colours. */
function mayRemove(board: Board, cells: readonly number[]): boolean {
  const { peerSetOf } = board.layout;
  const pair = board.candidates(cells[0]);
  const holders = board.cellsWith(lowestDigit(pair)).or(board.cellsWith(highestDigit(pair)));
  for (let left = CellSet.of(cells); !left.isEmpty; ) {
    const seen = [CellSet.EMPTY, CellSet.EMPTY];
    for (let colour = 0, layer = CellSet.only(left.first); !layer.isEmpty; colour ^= 1) {
      left = left.minus(layer);
      for (const cell of layer.cells()) seen[colour] = seen[colour].or(peerSetOf[cell]);
      layer = left.and(seen[colour]);
    }
    if (seen[0].and(seen[1]).meets(holders)) return true;
  }
  return false;
}

const concludeBoth: Conclude = (graph, strand) => {
  const { board, nodes } = graph;
  const hops = concludeOpen(graph, strand)?.hops;
  if (!hops) return undefined;
  const ends = [hops[0].from, strand.to].map((node) => nodes[node].segment.cells[0]);
  return removing(hops, strand.weight, digitsIn(board, board.candidates(ends[0]), commonPeers(board.layout, ends)));
};

export const remotePair: Technique<Chain> = {
  id: 'remote-pair',
  name: 'Remote Pair',
  family: 'chains',
  level: 'hard',
  score: 110,
  lesson: {
    buildsOn: ['naked-pair'],
    gist: 'A string of cells are each X or Y, and each must differ from the next. So the first and the fourth hold one X and one Y between them.',
    idea: 'Find a chain of cells that all have the same two candidates, where each cell sees the next. If the chain has four, six or any even number of cells, its two ends act as a naked pair from afar: both digits are removed from every cell that sees both ends.',
    why: 'Neighbours in the chain cannot be equal, so the two digits take turns along it. After an even number of cells, the last holds the digit that the first does not. Whichever way round that is, a cell that sees both ends sees both digits.',
    spot: 'Notice when one pair of candidates fills four or more cells. Label them odd and even as you step from one to the next, and look for a cell that sees an odd one and an even one.',
    mistake:
      'Using a chain with an odd number of cells. The first and third cells hold the same digit, and you do not know which.',
  },
  *find(board, budget) {
    for (const cells of commonPairs(board)) {
      if (!mayRemove(board, cells)) continue;
      const graph = linkCells(new GraphBuilder(board), cells).build(false);
      yield* findChains(new Implications(graph), { shortest: SHORTEST, conclude: concludeBoth }, budget);
    }
  },
  prove: proveChain,
  describe(finding, board) {
    const { layout } = board;
    const { links } = finding.pattern;
    const [start, end] = endsOf(finding.pattern).map(([item]) => layout.nameOf[cellOf(item)]);
    const [digit, other] = [links[0].from[0], links[0].to[0]].map(digitOf);
    const pair = digitSet([digit, other]);
    const cells = sayCells(
      layout,
      links.map(({ from }) => cellOf(from[0])),
    );
    return describeChain(finding, board, {
      title: `Remote Pair on ${sayDigits(pair)}`,
      plan: `The ${sayCount(links.length)} cells ${cells} can only be ${sayDigits(pair, 'or')}, and each sees the next, so the two digits take turns.`,
      closing: `If instead ${start} is ${digit}, every cell has the other digit and ${end} is ${other}. Either way ${start} and ${end} hold ${sayDigits(pair)} between them, so a cell that sees both can be neither.`,
    });
  },
};
