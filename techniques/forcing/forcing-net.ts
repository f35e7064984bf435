// Every line of a net is an ordinary deduction in the position that the supposition makes. So a supposition that ends
// in a contradiction is false, and what follows from every option of a cell or house is true.
import type { Technique } from '../../src/step/technique.ts';
import { forcing } from '../shared/nets/describe.ts';
import { findNets } from '../shared/nets/find-nets.ts';
import type { Forcing } from '../shared/nets/net.ts';

export const forcingNet: Technique<Forcing> = {
  id: 'forcing-net',
  family: 'forcing',
  level: 'extreme',
  score: 700,
  isNet: true,
  lesson: {
    buildsOn: ['forcing-chain', 'pointing', 'claiming', 'naked-pair', 'hidden-pair'],
    otherNames: ["Bowman's Bingo", 'Contradiction Net'],
    gist: 'Try a digit and solve on from there, using all that you find. If a rule breaks, it is wrong; what every choice leads to is right.',
    idea: 'Suppose something, and solve on from there with singles, pointing, claiming and pairs. In a chain each link rests on the one before; in a net a move may rest on several earlier ones, so the lines branch and join again. If you reach a contradiction, the supposition is false. If every option of a cell or house leads to the same result, the result is true.',
    why: 'Each move is a sound deduction in the grid as it would be if the supposition were true. Sound deductions from true facts never empty a cell, so if one is emptied, the one thing that you did not know is to blame.',
    spot: 'Start from a candidate that sets off several strong links at once. Mark what becomes true and false in a colour of its own, and watch for cells and houses that are running out of options. When it fails, trace back and keep only the moves that the failure needed.',
    mistake:
      'Keeping what you found along the way. It all rested on a supposition that turned out to be false. And a supposition that meets no contradiction is not shown to be true.',
  },
  ...forcing('Forcing Net', (board, budget) => findNets(board, budget)),
};
