// An alternating chain in which a node may be a group: one digit in several cells of a house, true if any of them is.

import type { Technique } from '../../src/step/technique.ts';
import type { Chain } from '../shared/links/chain.ts';
import { chainsWith } from '../shared/links/kinds.ts';
import type { LinkTest } from '../shared/links/strands.ts';
import { groupedImplications } from '../shared/links/strong-links.ts';

const hasGroup: LinkTest = ({ nodes, members, memberStart }, link) =>
  nodes[members[memberStart[link]]].segment.size + nodes[members[memberStart[link] + 1]].segment.size > 2;

export const groupedAic: Technique<Chain> = {
  id: 'grouped-aic',
  level: 'unfair',
  score: 300,
  takesMost: true,
  lesson: {
    buildsOn: ['aic', 'empty-rectangle'],
    otherNames: ['Grouped Nice Loop', 'Grouped X-Cycle'],
    gist: 'Follow a trail of "if not this, then that", where a step may be "one of these two or three cells". One end of the trail is right.',
    idea: 'A group is the two or three places for a digit where a box meets a row or column, taken as one: it is true if any of its cells has the digit. A chain can use a group wherever it could use a candidate. So a house with three or more places for a digit still gives a strong link, if those places fall into just two groups or cells.',
    why: 'If the digit is in no cell of one part, the house must have it in the other part. And wherever in a group the digit lands, it is in both the box and the line, so it rules out the rest of each. The chain never needs to know which cell it is. A group is written with its cells packed: (5)r1c78 is a 5 in r1c7 or r1c8.',
    spot: 'When a chain stops at a house with too many places, see whether those that are left lie in one box and one line. If they do, carry on from them together, as with a pointing pair.',
    mistake:
      'Linking a group to a cell that sees only part of it. A weak link, and a removal at the end of the chain, must see every cell of the group.',
  },
  ...chainsWith('Grouped AIC', groupedImplications, hasGroup),
};
