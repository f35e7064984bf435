// Three cells with three candidates between them use up those digits, in the box and on the line that they share.
import type { Technique } from '../../src/step/technique.ts';
import { type NakedSubset, nakedSubset } from './search/naked.ts';

export const lockedTriple: Technique<NakedSubset> = {
  id: 'locked-triple',
  level: 'medium',
  score: 60,
  needs: ['boxes'],
  lesson: {
    buildsOn: ['locked-pair', 'naked-triple'],
    gist: 'Three cells have only three digits between them, and share both a box and a row or column. No other cell of either can have those digits.',
    idea: 'A naked triple whose cells all lie where a box crosses a line. It clears its digits from both houses at once.',
    why: 'The three cells take the three digits in some order. The box then has all three, and so has the line.',
    spot: 'Look at the three cells where a line passes through a box. If all are empty, count the different candidates in them.',
    mistake: 'Clearing only one of the two houses.',
  },
  ...nakedSubset('Locked Triple', 3, true),
};
