// An alternating chain in which a strong link may be an almost locked set: if it lacks one digit, it has every other.

import type { Board } from '../../src/grid/board.ts';
import type { Technique } from '../../src/step/technique.ts';
import type { Chain } from '../shared/links/chain.ts';
import { Implications } from '../shared/links/implications.ts';
import { chainsWith, setsWithin } from '../shared/links/kinds.ts';
import type { LinkTest } from '../shared/links/strands.ts';
import { withAllWeakLinks, withGroupedLinks } from '../shared/links/strong-links.ts';
import { linkSets } from '../shared/sets/sets.ts';

const isSet: LinkTest = ({ sources }, link) => sources[link].kind === 'set';
const withSets = (board: Board): Implications =>
  new Implications(withAllWeakLinks(linkSets(withGroupedLinks(board), false)));

export const alsAic: Technique<Chain> = {
  id: 'als-aic',
  level: 'extreme',
  score: 400,
  fewestTruths: 3,
  lesson: {
    buildsOn: ['grouped-aic', 'als-chain'],
    otherNames: ['ALS Nice Loop'],
    gist: 'Follow a trail of "if not this, then that". On the way, two cells with three digits between them lose one, and so must use the other two.',
    idea: 'An almost locked set is one more kind of strong link for an alternating chain. The chain enters the set by ruling out all its places for one digit, and leaves by any other of its digits. Sets mix freely with cells, houses and groups.',
    why: 'The set has one digit more than it has cells. Once a digit is gone, the rest are locked in, so each of them is somewhere in the set and rules out what sees all its places there. In a continuous loop the set goes without one of its two linking digits, so all its other digits are locked in for good. The link is written (5=3)r1c78: if these cells have no 5, they have a 3.',
    spot: 'When a true candidate in your chain removes a digit from two or three cells of one house, see whether they have become a naked pair or triple. If so, carry on from what that subset removes.',
    mistake:
      'Entering a set while one of its cells can still take the entering digit. The candidate before it must see every place that the set has for that digit.',
  },
  ...chainsWith('AIC with ALS', withSets, isSet, setsWithin(false)),
};
