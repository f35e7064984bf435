// All that an assumption removes holds together, so the singles that it leaves follow from it. An assumption that ends
// in a contradiction is wrong, and what follows in every case is true.
import type { Technique } from '../../src/step/technique.ts';
import { argued } from './search/argument.ts';
import { bestNet, DYNAMIC, type NetPattern } from './search/levels.ts';

export const dynamicForcingChain: Technique<NetPattern> = {
  id: 'dynamic-forcing-chain',
  name: 'Dynamic Forcing Chain',
  family: 'forcing',
  level: 'extreme',
  score: 700,
  isNet: true,
  lesson: {
    buildsOn: ['forcing-chain'],
    gist: 'Try a digit and fill in all that follows. If a rule breaks, it is wrong; what every choice leads to is right.',
    idea: 'Follow an assumption while remembering what it has removed, so that each new single may rest on several earlier lines. A contradiction disproves it; agreement between all the cases proves what they agree on. The cases are the candidates of a cell, the places of a digit in a house (region), or one candidate taken as true and as false (double).',
    why: 'Within one case, all the earlier removals hold together, so a cell or house that they leave with one option must take it.',
    spot: 'Pick a candidate that sets off many singles, and mark its consequences in a colour of their own.',
    mistake: 'Carrying a removal from one case over into another.',
  },
  find: (board, budget) => bestNet(board, DYNAMIC, budget),
  ...argued<NetPattern['kind']>(({ kind }) => `Dynamic Forcing Chain (${kind.net})`),
};
