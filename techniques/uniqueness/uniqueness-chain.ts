// In a puzzle with one solution, a rectangle or a grave takes at least one of its extra candidates. So the extras are a
// strong link, or the cases of a forcing chain.
import type { Technique } from '../../src/step/technique.ts';
import { chainsThrough } from '../shared/facts/through.ts';
import type { Chain } from '../shared/links/chain.ts';
import type { Forcing } from '../shared/nets/net.ts';
import { deadlyFacts } from './search/deadly-facts.ts';

export const uniquenessChain: Technique<Chain | Forcing> = {
  id: 'uniqueness-chain',
  family: 'uniqueness',
  level: 'extreme',
  score: 450,
  needs: ['unique'],
  lesson: {
    buildsOn: ['unique-rectangle-3', 'bug-plus-one', 'grouped-aic', 'forcing-chain'],
    otherNames: ['AIC with UR', 'Almost Unique Rectangle', 'UR Forcing Chain', 'BUG Forcing Chain'],
    gist: 'Some cells would allow two solutions unless one of them takes another digit. Follow each such digit: what they all lead to is right.',
    idea: 'A Unique Rectangle or a BUG that removes nothing still tells you that one of its extra candidates is true. Two extras are a strong link, which a chain can use like any other. So are two groups of them, each of one digit or in one cell. With three or four, start a chain from each, as in a forcing chain.',
    why: 'If every extra were false, the cells would hold only the digits of the deadly pattern, and the puzzle would have a second solution. So when all the extras but one are false, that one is true.',
    spot: 'When a rectangle has extras of different digits in two corners, suppose that one is false and follow the other. Look for a candidate that both of them rule out in the end.',
    mistake:
      'Using the link the other way round. Both extras may be true, so one being true says nothing about the other.',
  },
  ...chainsThrough('Uniqueness Chain', deadlyFacts),
};
