// Inside a supposition, an inner supposition that ends in a contradiction is false for as long as the outer one holds.
// That is a sound deduction of the outer net, so if the outer net then ends in a contradiction, its supposition is false.
import type { Technique } from '../../src/step/technique.ts';
import { forcing } from '../shared/nets/describe.ts';
import { findNestedNets } from '../shared/nets/find-nested-nets.ts';
import type { Forcing } from '../shared/nets/net.ts';

export const nestedForcingNet: Technique<Forcing> = {
  id: 'nested-forcing-net',
  family: 'forcing',
  level: 'extreme',
  score: 2000,
  isNet: true,
  optional: true,
  allowance: 2_000_000,
  lesson: {
    buildsOn: ['forcing-net'],
    gist: 'Try a digit and solve on. When you get stuck, try a second inside the first. If a rule breaks whatever you do, the first is wrong.',
    idea: 'A net that has stalled can be helped on by a second net inside it. Keep the first supposition, make an inner one as well, and follow both to a contradiction. The inner supposition is then false, and the outer net goes on without that candidate.',
    why: 'While you work under a supposition you may use any sound technique, and a forcing net is one. Each inner net removes one candidate from the supposed grid. If the outer net reaches a contradiction in the end, its own supposition is false.',
    spot: 'Only the very hardest puzzles need this. Choose an outer supposition that fills in as much as possible. For the inner ones, choose candidates with a strong link, so that each failure places a digit.',
    mistake:
      'Removing the inner candidate from the real grid. It is false only if the outer supposition is true, and that is just what you go on to disprove.',
  },
  ...forcing('Nested Forcing Net', (board, budget) => findNestedNets(board, budget, board.layout.allCells)),
};
