// The links of a closed chain hold in both directions, so its candidates are all as told or all the opposite. Either
// way, one that sees a true and a false node of its digit sees a true candidate.
import type { Technique } from '../../src/step/technique.ts';
import { type Argued, argued, supposedDigit } from './search/argument.ts';
import { chainIf } from './search/chains.ts';
import type { ChainLinks } from './search/cycles.ts';

export const bidirectionalCycle: Technique<Argued<ChainLinks>> = {
  id: 'bidirectional-cycle',
  name: 'Bidirectional Cycle',
  family: 'chains',
  level: 'unfair',
  score: 280,
  lesson: {
    buildsOn: ['aic'],
    gist: 'A trail of "if not this, then that" comes back to its start, so it can be filled in just two ways. Cross out what both rule out.',
    idea: 'A chain of alternating weak and strong links returns to its start. Its candidates are true and false in turn. One outside it is false if it sees a true one and a false one of its own digit. An X-Cycle keeps to one digit, and a Y-Cycle to cells with two candidates.',
    why: 'A closed chain can be read in both directions, so either every candidate is as the chain says, or every one is the opposite. Both ways, the candidate outside sees a true one.',
    spot: 'When the two ends of a chain see each other, close it, and look along each weak link for a third candidate.',
    mistake:
      'Closing the chain with two weak links in a row. That is a forcing chain, and removes only the candidate between them.',
  },
  find: chainIf(({ argument }) => argument.kind === 'loop'),
  ...argued<ChainLinks>(
    ({ kind, argument }) =>
      ({
        x: `Bidirectional X-Cycle on ${supposedDigit(argument)}`,
        y: 'Bidirectional Y-Cycle',
        mixed: 'Bidirectional Cycle',
      })[kind],
  ),
};
