import type { Technique } from '../src/step/technique.ts';
import { alignedExclusion } from './als/aligned-exclusion.ts';
import { findAlignments } from './als/search/alignments.ts';
import { bidirectionalCycle } from './explainer/bidirectional-cycle.ts';
import { directClaiming } from './explainer/direct-claiming.ts';
import { directHiddenPair } from './explainer/direct-hidden-pair.ts';
import { directHiddenTriple } from './explainer/direct-hidden-triple.ts';
import { directPointing } from './explainer/direct-pointing.ts';
import { dynamicForcingChain } from './explainer/dynamic-forcing-chain.ts';
import { dynamicForcingChainPlus } from './explainer/dynamic-forcing-chain-plus.ts';
import { multipleForcingChain } from './explainer/multiple-forcing-chain.ts';
import { nestedForcingChain } from './explainer/nested-forcing-chain.ts';
import { nishio } from './explainer/nishio.ts';
import { scannedPeersOf } from './explainer/search/order.ts';
import { type Finder, rated, searchedBy } from './explainer/search/rated.ts';
import {
  fishScan,
  scanClaiming,
  scanFullHouses,
  scanHiddenSingles,
  scanHiddenSubsets,
  scanNakedSubsets,
  scanPointing,
  scanWings,
} from './explainer/search/scans.ts';
import { GRAVES, LOOPS } from './explainer/search/uniqueness.ts';
import { simpleForcingChain } from './explainer/simple-forcing-chain.ts';
import { jellyfish } from './fish/jellyfish.ts';
import { swordfish } from './fish/swordfish.ts';
import { xWing } from './fish/x-wing.ts';
import { claiming } from './intersections/claiming.ts';
import { pointing } from './intersections/pointing.ts';
import { fullHouse } from './singles/full-house.ts';
import { hiddenSingle } from './singles/hidden-single.ts';
import { nakedSingle } from './singles/naked-single.ts';
import { hiddenPair } from './subsets/hidden-pair.ts';
import { hiddenQuad } from './subsets/hidden-quad.ts';
import { hiddenTriple } from './subsets/hidden-triple.ts';
import { nakedPair } from './subsets/naked-pair.ts';
import { nakedQuad } from './subsets/naked-quad.ts';
import { nakedTriple } from './subsets/naked-triple.ts';
import { xyWing } from './wings/xy-wing.ts';
import { xyzWing } from './wings/xyz-wing.ts';

function entry<Pattern>(rating: number, technique: Technique<Pattern>, find: Finder<Pattern>): Technique<Pattern> {
  return searchedBy(technique, rated(rating, find));
}

/** The preset short of its nested chains, for callers that cannot wait for those. Where it stalls, ER is 9.5 or more. */
export const UNNESTED: readonly Technique[] = [
  searchedBy(fullHouse, scanFullHouses),
  searchedBy(hiddenSingle, scanHiddenSingles),
  directPointing,
  directClaiming,
  directHiddenPair,
  entry(23, nakedSingle, nakedSingle.find),
  directHiddenTriple,
  entry(26, pointing, scanPointing),
  entry(28, claiming, scanClaiming),
  entry(30, nakedPair, (board) => scanNakedSubsets(board, 2)),
  entry(32, xWing, fishScan(2)),
  entry(34, hiddenPair, (board) => scanHiddenSubsets(board, 2)),
  entry(36, nakedTriple, (board) => scanNakedSubsets(board, 3)),
  entry(38, swordfish, fishScan(3)),
  entry(40, hiddenTriple, (board) => scanHiddenSubsets(board, 3)),
  entry(42, xyWing, (board) => scanWings(board, 2)),
  entry(44, xyzWing, (board) => scanWings(board, 3)),
  ...LOOPS,
  entry(50, nakedQuad, (board) => scanNakedSubsets(board, 4)),
  entry(52, jellyfish, fishScan(4)),
  entry(54, hiddenQuad, (board) => scanHiddenSubsets(board, 4)),
  ...GRAVES,
  entry(62, alignedExclusion, (board) => findAlignments(board, 2, scannedPeersOf(board.layout))),
  bidirectionalCycle,
  simpleForcingChain,
  entry(75, alignedExclusion, (board) => findAlignments(board, 3, scannedPeersOf(board.layout))),
  nishio,
  multipleForcingChain,
  dynamicForcingChain,
  dynamicForcingChainPlus,
];

/** The techniques of Sudoku Explainer 1.2.1 in its order, which is not quite that of their ratings. */
export const EXPLAINER: readonly Technique[] = [...UNNESTED, nestedForcingChain];
