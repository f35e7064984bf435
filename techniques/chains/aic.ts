// Strong and weak links of any kind take turns, with a strong one at each end. If the start is false the end is true,
// so whatever both ends rule out is false.
import type { Technique } from '../../src/step/technique.ts';
import { type Chain, proveChain } from '../shared/links/chain.ts';
import { concludeAny } from '../shared/links/conclusions.ts';
import { findChains } from '../shared/links/find-chains.ts';
import { plainImplications } from '../shared/links/strong-links.ts';
import { describeAnyChain } from '../shared/links/telling.ts';

export const aic: Technique<Chain> = {
  id: 'aic',
  name: 'Alternating Inference Chain',
  family: 'chains',
  level: 'unfair',
  score: 280,
  lesson: {
    buildsOn: ['x-chain', 'xy-chain'],
    idea: 'An Alternating Inference Chain, or AIC, mixes the links of X-Chains and XY-Chains. A strong link is the only two places for a digit in a house, or the only two candidates of a cell. A weak link is one digit in two cells that see each other, or any two candidates of one cell. Go strong, weak, strong, and end on a strong link: at least one end is true, so any candidate that both ends rule out is false.',
    why: 'If the start is false, each strong link makes a candidate true and each weak link makes the next one false, until the end is true. Ends with the same digit clear it from the cells that see both. Ends with different digits, in cells that see each other, each clear their digit from the other cell. If the end is the start itself (a discontinuous loop), it must be true. If the ends are weakly linked (a continuous loop), one side of every weak link in the loop is true, and each of them can remove candidates. (5-8)r4c4 is a weak link inside one cell: if it is 5, it is not 8.',
    spot: 'Mark the cells with two candidates and the digits with two places in a house. Suppose that one such candidate is false and follow what is forced, changing digit inside a cell where that helps. Each time a candidate comes out true, ask what it and your start both rule out.',
    mistake:
      'Taking the chain to show that its start is false or its end is true. It shows only that at least one end is true; both may be. And two weak links in a row prove nothing.',
  },
  find: (board, budget) => findChains(plainImplications(board), { shortest: 2, conclude: concludeAny }, budget),
  prove: proveChain,
  describe: (finding, board) => describeAnyChain('Alternating Inference Chain', finding, board),
};
