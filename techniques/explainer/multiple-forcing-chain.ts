// One candidate of a cell, or one place of a digit in a house, is true. What follows by a chain from each is true too.
import type { Technique } from '../../src/step/technique.ts';
import { argued } from './search/argument.ts';
import { bestNet, MULTIPLE, type NetPattern } from './search/levels.ts';

export const multipleForcingChain: Technique<NetPattern> = {
  id: 'multiple-forcing-chain',
  name: 'Multiple Forcing Chain',
  family: 'forcing',
  level: 'extreme',
  score: 500,
  lesson: {
    buildsOn: ['aic'],
    gist: 'Try each digit of a cell, or each cell for a digit, and follow what it forces. What they all lead to is right.',
    idea: 'Follow a chain from each candidate of a cell, or from each place of a digit in a house, which this scale calls a region. Whatever all the chains agree on is true.',
    why: 'One of the starting candidates is true, so one of the chains really happens.',
    spot: 'Look for a chain that would work but for a third candidate in one cell or house, and follow that candidate separately.',
    mistake: 'Leaving out one of the cases.',
  },
  find: (board, budget) => bestNet(board, MULTIPLE, budget),
  ...argued<NetPattern['kind']>(({ kind }) => `Multiple Forcing Chain (${kind.net})`),
};
