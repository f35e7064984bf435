import type { Technique } from '../src/step/technique.ts';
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
import { lockedPair } from './subsets/locked-pair.ts';
import { lockedTriple } from './subsets/locked-triple.ts';
import { nakedPair } from './subsets/naked-pair.ts';
import { nakedQuad } from './subsets/naked-quad.ts';
import { nakedTriple } from './subsets/naked-triple.ts';

/** Every deduction, in the order that the pipeline tries them. An optional one stands where it runs when switched on. */
export const TECHNIQUES: readonly Technique[] = [
  fullHouse,
  nakedSingle,
  hiddenSingle,
  lockedPair,
  lockedTriple,
  pointing,
  claiming,
  nakedPair,
  nakedTriple,
  hiddenPair,
  hiddenTriple,
  nakedQuad,
  hiddenQuad,
  xWing,
  swordfish,
  jellyfish,
];
