// A middle almost locked set shares a different restricted digit with each of two others. It uses at least one of the
// two, which locks an outer set, so a digit that the outer sets share is in one of them.
import type { Technique } from '../../src/step/technique.ts';
import type { Chain } from '../shared/links/chain.ts';
import { findChains } from '../shared/links/find-chains.ts';
import { chainsOfSets, concludeSets } from './search/set-chains.ts';

export const alsXyWing: Technique<Chain> = {
  id: 'als-xy-wing',
  level: 'unfair',
  score: 320,
  fewestTruths: 4,
  lesson: {
    buildsOn: ['als-xz'],
    gist: 'Three sets of cells each have one digit more than cells. If the first has no Z it robs the second, which robs the third, which must use Z.',
    idea: 'This is an XY-Wing with almost locked sets in place of its three cells. The middle set shares a restricted digit X with one outer set, and a different restricted digit Y with the other. Any other digit Z of both outer sets is removed from every cell that sees all their Zs.',
    why: 'The middle set can go without only one digit, so it has X or Y. If it has X, the first outer set loses X and must use Z. If it has Y, the second loses Y and must use Z.',
    spot: 'Look for two almost locked sets that would make an ALS-XZ but have no restricted digit. Then look for a third set, often a single cell, that has a restricted digit with each.',
    mistake:
      'Using the same restricted digit on both sides. The middle set could then go without that digit, and neither outer set would be locked.',
  },
  ...chainsOfSets('ALS-XY-Wing', (implications, budget, reach) =>
    findChains(implications, { shortest: 3, longest: 3, conclude: concludeSets }, budget, reach),
  ),
};
