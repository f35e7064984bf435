// Two parallel strong links whose feet share a line cannot both have the digit at the foot, so one has it at the top.
import type { Technique } from '../../src/step/technique.ts';
import { type Turbot, turbots } from './search/turbot.ts';

export const skyscraper: Technique<Turbot> = {
  id: 'skyscraper',
  level: 'hard',
  score: 130,
  lesson: {
    buildsOn: ['x-wing'],
    gist: 'Two parallel lines have two spots each for a digit; one of the two far spots must take it.',
    along: 'column',
    idea: 'Take two columns in which a digit has just two places each: two strong links, standing like towers. If their feet stand in one row and their tops do not, the digit is removed from every cell that sees both tops. Rows and columns can swap roles.',
    why: 'The feet share a row, so at most one of them holds the digit. A tower that does not have it at the foot has it at the top. So at least one top is true, and it rules out any cell that sees both. A step writes the four cells from top to top, with = for a strong link and - for a weak one.',
    spot: 'Look for an X-Wing with one corner out of line. The two tops must lie in the same band or stack of boxes; the cells to clear are in the box of one top and in line with the other.',
    mistake:
      'Clearing the row of the feet, as in an X-Wing. Both tops may be true, and then that row has its digit somewhere else.',
  },
  ...turbots(['skyscraper'], { name: 'Skyscraper', inner: 'The feet of these two towers', far: 'top' }),
};
