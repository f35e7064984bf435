// A dynamic chain that may also use whole chains, which are as sound on the grid that a case leaves as on the real one.
import type { Technique } from '../../src/step/technique.ts';
import { argued } from './search/argument.ts';
import { bestNestedNet, NESTED, type NetPattern } from './search/levels.ts';

export const nestedForcingChain: Technique<NetPattern> = {
  id: 'nested-forcing-chain',
  name: 'Nested Forcing Chain',
  family: 'forcing',
  level: 'extreme',
  score: 1500,
  isNet: true,
  // The argument holds on any grid, but with other rules or many solutions all levels may be searched, for minutes, in vain.
  needs: ['classic', 'unique'],
  allowance: Number.POSITIVE_INFINITY,
  lesson: {
    buildsOn: ['forcing-net'],
    gist: 'Try a digit and solve on. When you get stuck, try a second digit inside the first, to rule it out and go further.',
    idea: 'A dynamic chain that has run out of singles and patterns goes on with whole chains, found on the grid as its assumption has left it. At level 2 those inner chains are unbranched, at level 3 they may take the cases of a cell or house, at level 4 they are dynamic, and at level 5 they have inner chains of their own.',
    why: 'Within one case, the grid that is left is a puzzle like any other. What a chain removes from it is false for as long as the assumption stands.',
    spot: 'Hardly anyone finds these by hand. To follow one, pencil the outer case onto a copy of the grid, and check each indented chain on that copy.',
    mistake: 'Keeping what an inner chain removes once the outer assumption is dropped.',
  },
  find: bestNestedNet,
  ...argued<NetPattern['kind']>(
    ({ kind }) => `Nested Forcing Chain, level ${NESTED.indexOf(kind.level) + 2} (${kind.net})`,
  ),
};
