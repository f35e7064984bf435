// Two cells with the same two candidates use up both digits, in the box and on the line that they share.
import type { Technique } from '../../src/step/technique.ts';
import { type NakedSubset, nakedSubset } from './search/naked.ts';

export const lockedPair: Technique<NakedSubset> = {
  id: 'locked-pair',
  level: 'medium',
  score: 40,
  needs: ['boxes'],
  lesson: {
    buildsOn: ['naked-pair', 'pointing'],
    gist: 'Two cells can only be the same two digits, and share both a box and a row or column. No other cell of either can have those digits.',
    idea: 'A naked pair whose two cells share both a box and a line. It clears its digits from both houses at once.',
    why: 'One cell takes each digit. The box then has both, and so has the line, so neither house has room for another.',
    spot: 'Look for two cells side by side, or one above the other in a box, that show the same two candidates and nothing else.',
    mistake: 'Clearing only one of the two houses, and missing the removals in the other.',
  },
  ...nakedSubset('Locked Pair', 2, true),
};
