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
    gist: 'In a row or column, a digit fits only inside one box, so the rest of that box cannot have it.',
    idea: 'If all the places for a digit in a row or column lie in one box, the line claims the digit: it is removed from the rest of that box.',
    why: 'The line must have the digit in one of those places. Each of them is in the box, so the box gets its digit on this line, and it cannot have a second.',
    spot: 'Highlight one digit and look along each row and column for one whose candidates huddle in a single box.',
    mistake:
      'Removing from the wrong house. Pointing clears the rest of the line; claiming clears the rest of the box.',
  },
  ...intersections('Claiming', ({ boxes, rows, columns, diagonals }) =>
    crossings([...rows, ...columns, ...diagonals], boxes),
  ),
};
