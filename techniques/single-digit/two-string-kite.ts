// A strong link in a row and one in a column each have an end in one box. At most one of those is true, so a loose
// end is.
import type { Technique } from '../../src/step/technique.ts';
import { type Turbot, turbots } from './search/turbot.ts';

export const twoStringKite: Technique<Turbot> = {
  id: 'two-string-kite',
  level: 'hard',
  score: 150,
  needs: ['boxes'],
  lesson: {
    buildsOn: ['skyscraper'],
    otherNames: ['Kite', 'Two-String Kite'],
    gist: 'A digit fits just twice in a row and twice in a column, like two strings. Two ends are tied in one box, so one loose end must take it.',
    idea: 'A digit has just two places in a row and just two in a column: these strong links are the strings. If one end of each lies in the same box, the kite, the digit is removed from the cell that sees both loose ends.',
    why: 'The box holds the digit only once, so at least one string does not have it in the box. That string has it at its loose end, and either loose end rules out the cell that sees both.',
    spot: 'Highlight one digit. Find a box from which one strong link leaves along a row and another along a column. Complete the rectangle of the two loose ends: the corner opposite the box is the cell to clear.',
    mistake: 'Letting the strings share a cell. It could be true, and leave both loose ends false.',
  },
  ...turbots(['kite'], { name: '2-String Kite', inner: 'The tied ends', far: 'loose end' }),
};
