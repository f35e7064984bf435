// Every house needs the digit once, so an assumption whose hidden singles end in a contradiction is wrong.
import type { Technique } from '../../src/step/technique.ts';
import { argued, supposedDigit } from './search/argument.ts';
import { bestNet, type NetPattern, NISHIO } from './search/levels.ts';

export const nishio: Technique<NetPattern> = {
  id: 'nishio',
  name: 'Nishio',
  family: 'forcing',
  level: 'extreme',
  score: 450,
  isNet: true,
  lesson: {
    buildsOn: ['x-chain'],
    gist: 'Try a digit in one cell and follow that digit alone. If some row, column or box is left no room for it, it was wrong.',
    idea: 'Suppose that a candidate is true, or false, and follow that one digit alone by hidden singles. If that ends in a contradiction, the assumption is wrong.',
    why: 'Every house needs the digit once, and each move follows from the assumption. So the contradiction can only come from the assumption.',
    spot: 'Highlight a digit with few places left. Try one, cross out what it sees, and place the digit wherever a house has one place left.',
    mistake: 'Concluding that the assumption is right because no contradiction turned up.',
  },
  find: (board, budget) => bestNet(board, NISHIO, budget),
  ...argued<NetPattern['kind']>(({ argument }) => `Nishio on ${supposedDigit(argument)}`),
};
