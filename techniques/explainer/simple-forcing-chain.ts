// Each link is sound, so an assumption that leads along them to its own opposite is wrong.
import type { Technique } from '../../src/step/technique.ts';
import { type Argued, argued, supposedDigit } from './search/argument.ts';
import { chainIf } from './search/chains.ts';
import type { ChainLinks } from './search/cycles.ts';

export const simpleForcingChain: Technique<Argued<ChainLinks>> = {
  id: 'simple-forcing-chain',
  name: 'Simple Forcing Chain',
  family: 'chains',
  level: 'unfair',
  score: 280,
  lesson: {
    buildsOn: ['aic'],
    gist: 'Suppose that a cell is some digit, or is not, and follow what that forces. If it leads to the very opposite, it was wrong.',
    idea: 'Suppose that a candidate is true, or that it is false. If one unbranched chain of links leads to the opposite, the opposite holds.',
    why: 'An assumption that implies its own opposite cannot be right.',
    spot: 'Start beside a strong link, and go on by weak and strong links in turn until you see the start again.',
    mistake: 'Taking a candidate as true because another option is false, when the cell or house has a third option.',
  },
  find: chainIf(({ argument }) => argument.kind !== 'loop'),
  ...argued<ChainLinks>(({ kind, argument }) =>
    kind === 'x' ? `Forcing X-Chain on ${supposedDigit(argument)}` : 'Simple Forcing Chain',
  ),
};
