import type { Technique } from '../src/step/technique.ts';
import { alignedExclusion } from './als/aligned-exclusion.ts';
import { alsChain } from './als/als-chain.ts';
import { alsXyWing } from './als/als-xy-wing.ts';
import { alsXz } from './als/als-xz.ts';
import { deathBlossom } from './als/death-blossom.ts';
import { sueDeCoq } from './als/sue-de-coq.ts';
import { ahsAic } from './chains/ahs-aic.ts';
import { aic } from './chains/aic.ts';
import { alsAic } from './chains/als-aic.ts';
import { groupedAic } from './chains/grouped-aic.ts';
import { remotePair } from './chains/remote-pair.ts';
import { xChain } from './chains/x-chain.ts';
import { xyChain } from './chains/xy-chain.ts';
import { medusa } from './coloring/medusa.ts';
import { multiColoring } from './coloring/multi-coloring.ts';
import { simpleColoring } from './coloring/simple-coloring.ts';
import { exocetNet } from './exotic/exocet-net.ts';
import { fireworks } from './exotic/fireworks.ts';
import { juniorExocet } from './exotic/junior-exocet.ts';
import { msls } from './exotic/msls.ts';
import { skLoop } from './exotic/sk-loop.ts';
import { tridagon } from './exotic/tridagon.ts';
import { tridagonChain } from './exotic/tridagon-chain.ts';
import { tridagonNet } from './exotic/tridagon-net.ts';
import { finnedFrankenJellyfish } from './fish/finned-franken-jellyfish.ts';
import { finnedFrankenSwordfish } from './fish/finned-franken-swordfish.ts';
import { finnedFrankenXWing } from './fish/finned-franken-x-wing.ts';
import { finnedJellyfish } from './fish/finned-jellyfish.ts';
import { finnedSwordfish } from './fish/finned-swordfish.ts';
import { finnedXWing } from './fish/finned-x-wing.ts';
import { frankenJellyfish } from './fish/franken-jellyfish.ts';
import { frankenSwordfish } from './fish/franken-swordfish.ts';
import { frankenXWing } from './fish/franken-x-wing.ts';
import { jellyfish } from './fish/jellyfish.ts';
import { krakenFish } from './fish/kraken-fish.ts';
import { mutantFish } from './fish/mutant-fish.ts';
import { sashimiJellyfish } from './fish/sashimi-jellyfish.ts';
import { sashimiSwordfish } from './fish/sashimi-swordfish.ts';
import { sashimiXWing } from './fish/sashimi-x-wing.ts';
import { swordfish } from './fish/swordfish.ts';
import { xWing } from './fish/x-wing.ts';
import { forcingChain } from './forcing/forcing-chain.ts';
import { forcingNet } from './forcing/forcing-net.ts';
import { nestedForcingNet } from './forcing/nested-forcing-net.ts';
import { claiming } from './intersections/claiming.ts';
import { generalisedIntersection } from './intersections/generalised-intersection.ts';
import { pointing } from './intersections/pointing.ts';
import { lawOfLeftovers } from './jigsaw/law-of-leftovers.ts';
import { cageClaiming } from './killer/cage-claiming.ts';
import { cageCombinations } from './killer/cage-combinations.ts';
import { cageLastCell } from './killer/cage-last-cell.ts';
import { cagePermutations } from './killer/cage-permutations.ts';
import { cagePointing } from './killer/cage-pointing.ts';
import { conflictingCombinations } from './killer/conflicting-combinations.ts';
import { hiddenCage } from './killer/hidden-cage.ts';
import { hiddenKillerPair } from './killer/hidden-killer-pair.ts';
import { hiddenSum } from './killer/hidden-sum.ts';
import { innieOutieDifference } from './killer/innie-outie-difference.ts';
import { inniesOuties } from './killer/innies-outies.ts';
import { killerPair } from './killer/killer-pair.ts';
import { killerTriple } from './killer/killer-triple.ts';
import { overlappingSums } from './killer/overlapping-sums.ts';
import { ruleOf45 } from './killer/rule-of-45.ts';
import { splitCage } from './killer/split-cage.ts';
import { emptyRectangle } from './single-digit/empty-rectangle.ts';
import { patternOverlay } from './single-digit/pattern-overlay.ts';
import { skyscraper } from './single-digit/skyscraper.ts';
import { turbotFish } from './single-digit/turbot-fish.ts';
import { twoStringKite } from './single-digit/two-string-kite.ts';
import { fullHouse } from './singles/full-house.ts';
import { hiddenSingle } from './singles/hidden-single.ts';
import { nakedSingle } from './singles/naked-single.ts';
import { generalisedNakedSubset } from './subsets/generalised-naked-subset.ts';
import { hiddenPair } from './subsets/hidden-pair.ts';
import { hiddenQuad } from './subsets/hidden-quad.ts';
import { hiddenTriple } from './subsets/hidden-triple.ts';
import { lockedPair } from './subsets/locked-pair.ts';
import { lockedTriple } from './subsets/locked-triple.ts';
import { nakedPair } from './subsets/naked-pair.ts';
import { nakedQuad } from './subsets/naked-quad.ts';
import { nakedTriple } from './subsets/naked-triple.ts';
import { avoidableRectangle1 } from './uniqueness/avoidable-rectangle-1.ts';
import { avoidableRectangle2 } from './uniqueness/avoidable-rectangle-2.ts';
import { bugPlusN } from './uniqueness/bug-plus-n.ts';
import { bugPlusOne } from './uniqueness/bug-plus-one.ts';
import { extendedRectangle } from './uniqueness/extended-rectangle.ts';
import { hiddenRectangle } from './uniqueness/hidden-rectangle.ts';
import { uniqueLoop } from './uniqueness/unique-loop.ts';
import { uniqueRectangle1 } from './uniqueness/unique-rectangle-1.ts';
import { uniqueRectangle2 } from './uniqueness/unique-rectangle-2.ts';
import { uniqueRectangle3 } from './uniqueness/unique-rectangle-3.ts';
import { uniqueRectangle4 } from './uniqueness/unique-rectangle-4.ts';
import { uniqueRectangle5 } from './uniqueness/unique-rectangle-5.ts';
import { uniqueRectangle6 } from './uniqueness/unique-rectangle-6.ts';
import { uniquenessChain } from './uniqueness/uniqueness-chain.ts';
import { wWing } from './wings/w-wing.ts';
import { wxyzWing } from './wings/wxyz-wing.ts';
import { xyWing } from './wings/xy-wing.ts';
import { xyzWing } from './wings/xyz-wing.ts';

/** Every deduction, in the order that the pipeline tries them. An optional one stands where it runs when switched on. */
export const TECHNIQUES: readonly Technique[] = [
  fullHouse,
  nakedSingle,
  cageLastCell,
  hiddenSingle,
  cageCombinations,
  ruleOf45,
  cagePermutations,
  cagePointing,
  inniesOuties,
  splitCage,
  hiddenCage,
  lockedPair,
  lockedTriple,
  pointing,
  claiming,
  cageClaiming,
  generalisedIntersection,
  nakedPair,
  lawOfLeftovers,
  nakedTriple,
  hiddenPair,
  hiddenTriple,
  hiddenSum,
  killerPair,
  conflictingCombinations,
  innieOutieDifference,
  hiddenKillerPair,
  killerTriple,
  overlappingSums,
  generalisedNakedSubset,
  nakedQuad,
  hiddenQuad,
  xWing,
  swordfish,
  jellyfish,
  remotePair,
  bugPlusOne,
  skyscraper,
  twoStringKite,
  turbotFish,
  emptyRectangle,
  wWing,
  xyWing,
  xyzWing,
  uniqueRectangle1,
  uniqueRectangle2,
  uniqueRectangle3,
  uniqueRectangle4,
  uniqueRectangle5,
  uniqueRectangle6,
  hiddenRectangle,
  avoidableRectangle1,
  avoidableRectangle2,
  uniqueLoop,
  extendedRectangle,
  finnedXWing,
  sashimiXWing,
  bugPlusN,
  finnedSwordfish,
  sashimiSwordfish,
  finnedJellyfish,
  sashimiJellyfish,
  wxyzWing,
  sueDeCoq,
  simpleColoring,
  multiColoring,
  medusa,
  xChain,
  xyChain,
  aic,
  groupedAic,
  alignedExclusion,
  alsXz,
  alsXyWing,
  alsChain,
  frankenXWing,
  frankenSwordfish,
  finnedFrankenXWing,
  finnedFrankenSwordfish,
  frankenJellyfish,
  finnedFrankenJellyfish,
  mutantFish,
  deathBlossom,
  ahsAic,
  alsAic,
  fireworks,
  tridagon,
  skLoop,
  msls,
  juniorExocet,
  krakenFish,
  patternOverlay,
  forcingChain,
  uniquenessChain,
  tridagonChain,
  forcingNet,
  tridagonNet,
  exocetNet,
  nestedForcingNet,
];
