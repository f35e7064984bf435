// At least one guardian of a tridagon is true, under any supposition. So a net may place the last guardian that is left,
// and has failed when it leaves none.
import type { Technique } from '../../src/step/technique.ts';
import { netsThrough } from '../shared/facts/through.ts';
import type { Forcing } from '../shared/nets/net.ts';
import { tridagonFacts } from './search/tridagon-facts.ts';

export const tridagonNet: Technique<Forcing> = {
  id: 'tridagon-net',
  family: 'exotic',
  level: 'extreme',
  score: 900,
  isNet: true,
  needs: ['bands'],
  lesson: {
    buildsOn: ['tridagon-chain', 'forcing-net'],
    otherNames: ['Tridagon Whip'],
    gist: 'Try a digit and solve on. It is wrong if it leaves twelve slanting cells with only X, Y and Z, which can never fill them.',
    idea: 'Work a forcing net, and keep count of the guardians of a Tridagon as you would of the candidates of a cell. When the supposition leaves one guardian, place it. When it leaves none, the supposition is false. Or take each guardian as a case, and keep what follows in all of them.',
    why: 'One guardian is true in the solution. If the supposition is true as well, that guardian is among those that it leaves.',
    spot: 'Use it where a puzzle has a Tridagon and plain nets stall. Suppose a candidate that rules out several guardians at once, or one that would fill a cell of the pattern with one of its three digits.',
    mistake: 'Ruling out the other guardians once one is placed. Unlike the candidates of a cell, several may be true.',
  },
  ...netsThrough('Tridagon Net', tridagonFacts),
};
