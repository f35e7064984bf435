// Houses that share no cell have a known total. If cages match them but for one open cell, the difference is that cell.
import type { Technique } from '../../src/step/technique.ts';
import type { Sum } from '../shared/sums/sum.ts';
import { loneCells } from './search/pruning.ts';

export const inniesOuties: Technique<Sum> = {
  id: 'innies-outies',
  name: 'Innies and Outies',
  level: 'medium',
  score: 20,
  lesson: {
    buildsOn: ['rule-of-45'],
    otherNames: ['Innie', 'Outie'],
    gist: "Add up several rows, columns or boxes, 45 each on 9x9. Their cages' sums then give the one cell left over.",
    idea: 'The rule of 45 works on several houses at once: two rows total 90, three boxes 135. Such a set of houses is an area. One cell left over inside it, or one sticking out of it, is the difference between that total and the cages.',
    why: 'Houses that share no cell each bring their own 45. Cages that cross from one of them into another now lie wholly inside, so a larger area often has a cleaner edge than a single house.',
    spot: 'Sweep a line across the grid, a row or column at a time, and count the cages that it cuts. Then try boxes that touch, in pairs and L shapes. Stop where only one cage is cut.',
    mistake:
      'Mixing houses that overlap, such as a row and a box. Their shared cells would be counted twice, so together they do not total 90.',
  },
  ...loneCells((houses) => houses > 1),
};
