// Four or more almost locked sets, each sharing a restricted digit with the next. If the first lacks a digit, every
// set in turn is locked, so a digit that the end sets share is in one of them. The last set may be the first
// again, which must then hold the digit itself.
import type { Technique } from '../../src/step/technique.ts';
import type { Chain } from '../shared/links/chain.ts';
import { findChains } from '../shared/links/find-chains.ts';
import { chainsOfSets, concludeSets } from './search/set-chains.ts';

export const alsChain: Technique<Chain> = {
  id: 'als-chain',
  level: 'unfair',
  score: 340,
  fewestTruths: 5,
  lesson: {
    buildsOn: ['als-xy-wing'],
    otherNames: ['ALS-XY-Chain'],
    gist: 'Several sets of cells each have one digit more than cells. If the first has no Z, each robs the next of a digit, until the last must use Z.',
    idea: 'This is an XY-Chain of almost locked sets. Four or more sets stand in a row, each sharing a restricted digit with the next, and no set is entered and left by the same digit. Any other digit Z of both end sets is removed from every cell that sees all their Zs.',
    why: 'Suppose the first set has no Z. It must use all its other digits, the restricted one among them. The second set loses that digit and is locked in turn, and so on to the last set, which must use Z. So one end has Z.',
    spot: 'Follow an XY-Chain until it runs out of cells with two candidates. Then see whether the digit that you have just placed turns a few cells nearby into a naked subset, and carry on from one of its digits.',
    mistake:
      'Passing on a digit that is not restricted. Every place for it in one set must see every place for it in the next, so it cannot lie in a cell that the two sets share.',
  },
  ...chainsOfSets('ALS Chain', (implications, budget, reach) =>
    findChains(implications, { shortest: 4, mayReturn: true, conclude: concludeSets }, budget, reach),
  ),
};
