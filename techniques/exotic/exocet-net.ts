// The targets of a Junior Exocet hold the same two digits as its base, under any supposition. So in a net a digit that
// leaves both cells of one pair leaves the other pair, and a digit in one pair is in the other.
import type { Technique } from '../../src/step/technique.ts';
import { netsThrough } from '../shared/facts/through.ts';
import type { Forcing } from '../shared/nets/net.ts';
import { exocetFacts } from './search/exocet-facts.ts';

export const exocetNet: Technique<Forcing> = {
  id: 'exocet-net',
  family: 'exotic',
  level: 'extreme',
  score: 950,
  isNet: true,
  needs: ['bands'],
  lesson: {
    buildsOn: ['junior-exocet', 'forcing-net'],
    gist: 'Two pairs of cells must hold the same two digits. Try a digit and solve on, keeping the pairs alike; if a rule breaks, it is wrong.',
    idea: 'After a Junior Exocet has made its own removals, its base and its targets still hold the same two digits. Work a forcing net with that as one more rule. A digit that leaves both base cells leaves both targets, and the other way round. A digit placed in one pair must find a place in the other. If the net stalls, take the digits of the base as cases, each inside your supposition, and strike out those that fail.',
    why: 'The match holds in the solution. If the supposition is true as well, the match can be made from the candidates that it leaves, so a candidate that is in no such match is false.',
    spot: 'Suppose a digit in a base cell or a target. It fills the cross-lines quickly, and often leaves the other base cell with one choice.',
    mistake: 'Matching a base cell with a particular target. The pairs hold the same digits, but in either order.',
  },
  ...netsThrough('Exocet Net', exocetFacts),
};
