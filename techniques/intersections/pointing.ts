import type { Technique } from '../../src/step/technique.ts';
import { crossings, type Intersection, intersections } from './search/intersection.ts';

export const pointing: Technique<Intersection> = {
  id: 'pointing',
  level: 'medium',
  score: 50,
  lesson: {
    buildsOn: ['hidden-single'],
    otherNames: [
      'Locked Candidates',
      'Locked Candidates Type 1',
      'Pointing Pair',
      'Pointing Triple',
      'Intersection Removal',
      'Candidate Lines',
    ],
    gist: 'In a box, a digit fits only along one row or column, so the rest of that line cannot have it.',
    idea: 'If all the places for a digit in a box lie on one row or column, they point along it: the digit is removed from the rest of that line.',
    why: 'The box must have the digit in one of those places. Each of them is on the line, so the line gets its digit inside this box, and it cannot have a second.',
    spot: 'While you scan a box for a hidden single and find two or three places instead of one, see whether they line up.',
    mistake:
      'Using it when the box has one more place for the digit off the line. Every place in the box must be on the line.',
  },
  ...intersections('Pointing', ({ boxes, rows, columns, diagonals }) =>
    crossings(boxes, [...rows, ...columns, ...diagonals]),
  ),
};
