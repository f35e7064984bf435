// An alternating chain in which a strong link may be an almost hidden set: if one of its cells has none of its digits,
// every other has one.

import type { Board } from '../../src/grid/board.ts';
import type { Technique } from '../../src/step/technique.ts';
import type { Chain } from '../shared/links/chain.ts';
import { Implications } from '../shared/links/implications.ts';
import { chainsWith, hiddenSetsWithin } from '../shared/links/kinds.ts';
import type { LinkTest } from '../shared/links/strands.ts';
import { withAllWeakLinks, withGroupedLinks } from '../shared/links/strong-links.ts';
import { linkHiddenSets } from '../shared/sets/hidden-sets.ts';

const isHiddenSet: LinkTest = ({ sources }, link) => sources[link].kind === 'hidden-set';
const withHiddenSets = (board: Board): Implications =>
  new Implications(withAllWeakLinks(linkHiddenSets(withGroupedLinks(board))));

export const ahsAic: Technique<Chain> = {
  id: 'ahs-aic',
  level: 'extreme',
  score: 380,
  fewestTruths: 3,
  lesson: {
    buildsOn: ['grouped-aic', 'hidden-triple'],
    otherNames: ['Almost Hidden Set', 'AHS Chain'],
    gist: 'Follow a trail of "if not this, then that". On the way, two digits with three cells to go in lose one, and so must fill the other two.',
    idea: 'An almost hidden set, or AHS, is two digits with three places in a house, or three digits with four. It is one more kind of strong link for an alternating chain. The chain enters by taking one of its cells away from those digits. They are then a hidden pair or triple in the other cells, and the chain goes on from a candidate that this removes. If the chain closes into a loop, the cells of the set that it does not pass through lose their other candidates too.',
    why: 'The house needs each of the digits, so they fill all of their places but one. Once you know which cell goes without, every other holds one of them and nothing else.',
    spot: 'When a true candidate in your chain fills a cell, look at the digits which that cell has lost. If two of them now share the same two places in one of its houses, you have passed through an almost hidden set.',
    mistake:
      'Entering by a cell that can still take one of the digits. The candidate before it must rule out every digit of the set in that cell.',
  },
  ...chainsWith('AIC with AHS', withHiddenSets, isHiddenSet, hiddenSetsWithin),
};
