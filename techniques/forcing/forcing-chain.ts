// Each link of a chain follows from the one before. If the chains from a supposition rule out every option of a cell,
// or every place for a digit in a house, the supposition is false. Read backwards, the same chains lead from each of
// those options to one conclusion, and one of the options is true.
import type { Technique } from '../../src/step/technique.ts';
import { NO_FACTS } from '../shared/facts/rule-facts.ts';
import { groupedImplications } from '../shared/links/strong-links.ts';
import { forcing } from '../shared/nets/describe.ts';
import { findForcingChains } from '../shared/nets/find-forcing-chains.ts';
import type { Forcing } from '../shared/nets/net.ts';

export const forcingChain: Technique<Forcing> = {
  id: 'forcing-chain',
  family: 'forcing',
  level: 'extreme',
  score: 500,
  fewestTruths: 3,
  lesson: {
    buildsOn: ['grouped-aic'],
    otherNames: ['Cell Forcing Chain', 'Unit Forcing Chain', 'Digit Forcing Chain', 'Region Forcing Chain'],
    gist: 'Try a digit and follow what it forces. If that breaks a rule, it is wrong; if every choice leads to the same thing, that is right.',
    idea: 'Follow several chains at once. Take a cell, or a digit in a house, and start a chain from each of its options: whatever all the chains agree on is true. This is called a verity. Or start from one supposition, and follow its chains until they leave a cell with no candidate, or a house with no place for a digit: after that contradiction, the supposition is false.',
    why: 'A cell holds one of its candidates, and a house has one place for each digit. You do not know which option is right, but if every one of them leads to the same result you do not need to. A contradiction is the same argument read backwards. A link may lead to a group, as in a Grouped AIC. A step writes || between its cases.',
    spot: 'Look for a chain that would work but for one extra candidate in a cell, or one extra place in a house. Follow that extra option by a chain of its own, and see whether it reaches the same result.',
    mistake:
      'Leaving out an option. Two of three candidates that agree prove nothing. And each case starts from the real grid: what you found in one case may not be used in another.',
  },
  ...forcing('Forcing Chain', (board, budget, reach) =>
    findForcingChains(groupedImplications(board), budget, ['links', 'groups'], NO_FACTS, reach),
  ),
};
