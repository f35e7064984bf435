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
    gist: 'Inside one box, a digit fits only in one row or column. So cross it out of the rest of that row or column.',
    idea: 'When all the places for a digit in a box lie on one line, they point along it, as two Snyder marks in line do.',
    why: 'The box must have the digit in one of those places, so the line gets its digit inside this box, and cannot have a second.',
    spot: 'Take one digit at a time. Look for a box where its two or three places line up, and follow that line out of the box.',
    mistake:
      'Using it when the box has one more place for the digit off the line. Every place in the box must be on the line.',
  },
  ...intersections('Pointing', ({ boxes, rows, columns, diagonals }) =>
    crossings(boxes, [...rows, ...columns, ...diagonals]),
  ),
};
