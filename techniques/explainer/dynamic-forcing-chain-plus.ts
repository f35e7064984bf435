// A dynamic chain that may also use intersections, pairs and X-Wings, which are sound on the grid that a case leaves.
import type { Technique } from '../../src/step/technique.ts';
import { argued } from './search/argument.ts';
import { bestNet, type NetPattern, PLUS } from './search/levels.ts';

export const dynamicForcingChainPlus: Technique<NetPattern> = {
  id: 'dynamic-forcing-chain-plus',
  name: 'Dynamic Forcing Chain Plus',
  family: 'forcing',
  level: 'extreme',
  score: 900,
  isNet: true,
  lesson: {
    buildsOn: ['forcing-net'],
    gist: 'Try a digit and solve on, with pairs and other simple patterns too. If a rule breaks, it is wrong; what every choice leads to is right.',
    idea: 'A dynamic chain that runs out of singles goes on with pointing, claiming, pairs and X-Wings.',
    why: 'Those patterns are as sound on the grid that an assumption leaves as on the real one.',
    spot: 'When a trial stalls, look again at the houses where it removed the most.',
    mistake: 'Keeping what such a pattern removes once the assumption is dropped.',
  },
  find: (board, budget) => bestNet(board, PLUS, budget),
  ...argued<NetPattern['kind']>(({ kind }) => `Dynamic Forcing Chain Plus (${kind.net})`),
};
