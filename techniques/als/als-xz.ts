// Two almost locked sets cannot both have a restricted digit, so one of them is locked and has each digit that they
// share. With two restricted digits each set takes one, and both are locked.
import type { Board } from '../../src/grid/board.ts';
import type { Budget } from '../../src/step/budget.ts';
import type { Finding, Technique } from '../../src/step/technique.ts';
import { type Chain, proveChain } from '../chains/chain.ts';
import { type Conclusion, concludeLoop, type Hop } from '../chains/conclusions.ts';
import { commonVictims, type LinkGraph, linksOf, membersOf } from '../chains/link-graph.ts';
import { bestFirst } from '../chains/search.ts';
import { concludeEnds, describeSets } from './set-chains.ts';
import { type AlmostLockedSet, setReach } from './sets.ts';

/** The nodes of a restricted digit in one set and in the other. */
type Bridge = readonly [own: number, other: number];

/** For each set that shares a restricted digit with this one, those digits. */
function bridgesFrom(graph: LinkGraph, link: number): Map<number, Bridge[]> {
  const { rivals, rivalStart } = graph;
  const bridges = new Map<number, Bridge[]>();
  for (const own of membersOf(graph, link)) {
    for (let at = rivalStart[own]; at < rivalStart[own + 1]; at++) {
      for (const other of linksOf(graph)[rivals[at]]) {
        bridges.set(other, [...(bridges.get(other) ?? []), [own, rivals[at]]]);
      }
    }
  }
  return bridges;
}

function conclude(graph: LinkGraph, a: number, b: number, [x, y]: readonly Bridge[]): Conclusion | undefined {
  const { nodes, sources } = graph;
  const weight =
    (sources[a] as AlmostLockedSet).cluster.cells.length + (sources[b] as AlmostLockedSet).cluster.cells.length;
  const through = (start: number, end: number): Hop[] => [
    { link: a, from: start, to: x[0] },
    { link: b, from: x[1], to: end },
  ];
  if (y) return concludeLoop(graph, through(y[0], y[1]), weight);
  for (const start of membersOf(graph, a)) {
    const end = membersOf(graph, b).find((node) => nodes[node].digit === nodes[start].digit);
    if (start === x[0] || end === undefined || commonVictims(graph, start, end).length === 0) continue;
    return concludeEnds(graph, through(start, end), weight);
  }
  return undefined;
}

function* findPairs(board: Board, budget: Budget): Generator<Finding<Chain>> {
  // What a doubly linked set removes by itself is reached by three links: out of the set, through the other, and back.
  const { graph, ends } = setReach(board).follow(3);
  const links = new Set(
    ends.slice(0, 4).flatMap((slots) => slots.flatMap((slot) => linksOf(graph)[slot % graph.nodes.length])),
  );
  const found: Conclusion[] = [];
  for (const link of links) {
    const neighbours = bridgesFrom(graph, link);
    if (!budget.spend(neighbours.size)) return;
    for (const [other, bridges] of neighbours) {
      const conclusion = conclude(graph, link, other, bridges);
      if (conclusion?.eliminations.length) found.push(conclusion);
    }
  }
  yield* bestFirst(graph, found);
}

export const alsXz: Technique<Chain> = {
  id: 'als-xz',
  name: 'ALS-XZ',
  family: 'als',
  level: 'unfair',
  score: 300,
  lesson: {
    buildsOn: ['naked-triple', 'xyz-wing', 'xy-chain'],
    idea: 'An almost locked set, or ALS, is some cells of one house with just one digit more than cells: one cell with two candidates, two cells with three, and so on. Take two such sets that share a digit X whose places in one all see its places in the other. X is called restricted. Any other digit Z that they share goes from every cell that sees all the Zs of both sets.',
    why: 'Only one of the sets can have X. The other is left with as many digits as cells, like a naked subset, and must use them all, Z among them. So Z is in one set or the other. If the sets share two restricted digits (doubly linked), each takes one of them: both restricted digits are used, and so is every other digit of each set, and each goes from the cells that see all its places.',
    spot: 'Start with a cell that has two candidates, X and Z. In the houses around it, look for an almost locked set that has both digits and whose Xs the cell all sees. Then try larger sets on both sides.',
    mistake:
      'Removing X. With one restricted digit, neither set need have it. And a victim must see every Z in both sets, not just one in each.',
  },
  find: findPairs,
  prove: proveChain,
  describe: (finding, board) => describeSets('ALS-XZ', finding, board),
};
