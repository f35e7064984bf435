// At least one guardian of a tridagon is true. So the guardians are a strong link, or the cases of a forcing chain.
import type { Technique } from '../../src/step/technique.ts';
import { chainsThrough } from '../shared/facts/through.ts';
import type { Chain } from '../shared/links/chain.ts';
import type { Forcing } from '../shared/nets/net.ts';
import { tridagonFacts } from './search/tridagon-facts.ts';

export const tridagonChain: Technique<Chain | Forcing> = {
  id: 'tridagon-chain',
  family: 'exotic',
  level: 'extreme',
  score: 650,
  fewestTruths: 13,
  needs: ['bands'],
  lesson: {
    buildsOn: ['tridagon', 'forcing-chain'],
    otherNames: ['Tridagon Link', 'Tridagon Forcing Chain'],
    gist: 'Twelve slanting cells cannot all be X, Y or Z, so one takes another digit. Follow each such digit: what they all lead to is right.',
    idea: 'A Tridagon with several guardians seldom removes anything at once, but one of the guardians is true. Two guardians are a strong link, which a chain can use like any other. With more, start a chain from each: whatever they all lead to is true.',
    why: 'The twelve cells cannot be filled with the three digits alone, so the guardians cannot all be false. That stays so when cells lose some of the three digits, since fewer candidates give no new way to fill them.',
    spot: 'Find the Tridagon early, while its cells still show all three digits, and mark its guardians. Come back to it whenever one of them goes.',
    mistake:
      'Missing a guardian. Every candidate of the twelve cells outside the three digits is one, and each needs its own chain.',
  },
  ...chainsThrough('Tridagon Chain', tridagonFacts),
};
