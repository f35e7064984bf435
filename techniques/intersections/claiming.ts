import type { Technique } from '../../src/step/technique.ts';
import { crossings, type Intersection, intersections } from './search/intersection.ts';

export const claiming: Technique<Intersection> = {
  id: 'claiming',
  level: 'medium',
  score: 50,
  lesson: {
    buildsOn: ['pointing'],
    otherNames: [
      'Box/Line Reduction',
      'Locked Candidates',
      'Locked Candidates Type 2',
      'Line/Box Reduction',
      'Intersection Removal',
      'Claiming Pair',
    ],
    gist: 'Along one row or column, a digit fits only inside one box. So cross it out of the rest of that box.',
    idea: 'This is Pointing turned round. When all the places for a digit in a line lie in one box, the line claims the digit of that box.',
    why: 'The line must have the digit in one of those places, so the box gets its digit on this line, and cannot have a second.',
    spot: 'Take one digit at a time. Look for a row or column where its places all lie in a single box.',
    mistake:
      'Removing from the wrong house. Pointing clears the rest of the line; claiming clears the rest of the box.',
  },
  ...intersections('Claiming', ({ boxes, rows, columns, diagonals }) =>
    crossings([...rows, ...columns, ...diagonals], boxes),
  ),
};
