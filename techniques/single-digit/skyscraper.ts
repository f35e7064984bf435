// Two parallel strong links whose feet share a line cannot both have the digit at the foot, so one has it at the top.
import type { Technique } from '../../src/step/technique.ts';
import { type Turbot, turbots } from './search/turbot.ts';

export const skyscraper: Technique<Turbot> = {
  id: 'skyscraper',
  level: 'hard',
  score: 130,
  lesson: {
    buildsOn: ['x-wing'],
    gist: 'A digit fits just twice in each of two columns (or rows), like two towers. Their feet are in line, so one of their tops must take it.',
    along: 'column',
    idea: 'Take two columns in which a digit has just two places each: two strong links, standing like towers. If their feet stand in one row and their tops do not, the digit is removed from every cell that sees both tops. Rows and columns can swap roles.',
    why: 'The feet share a row, so at least one of them is false. That tower has the digit at its top, which rules it out of any cell that sees both tops. The short form is the chain from one top to the other.',
    spot: 'Look for an X-Wing with one corner out of line. The two tops must lie in the same band or stack of boxes; the cells to clear are in the box of one top and in line with the other.',
    mistake:
      'Clearing the row of the feet, as in an X-Wing. Both tops may be true, and then that row has its digit somewhere else.',
  },
  ...turbots(['skyscraper'], { name: 'Skyscraper', inner: 'The feet', far: 'top' }),
};
