// Any two strong links on a digit whose inner ends see each other have the digit in at least one far end.
import type { Technique } from '../../src/step/technique.ts';
import { type Turbot, turbots } from './search/turbot.ts';

export const turbotFish: Technique<Turbot> = {
  id: 'turbot-fish',
  level: 'hard',
  score: 120,
  lesson: {
    buildsOn: ['skyscraper', 'two-string-kite'],
    otherNames: ['Turbot Crane', 'Crane'],
    gist: 'A digit must go in cell A or B, and also in cell C or D. B and C share a row, column or box, so A or D must take it.',
    idea: 'Take any two strong links on one digit, in rows, columns or boxes. If an end of one sees an end of the other, the digit is removed from every cell that sees both far ends. The Skyscraper and the 2-String Kite are two shapes of this pattern.',
    why: 'Two candidates that cannot both be true form a weak link, and the inner ends are such a pair. So at least one inner end is false, and the far end of its strong link is true.',
    spot: 'Highlight one digit and note the boxes where it has just two places. From each of the two, look along its row and column for the end of another strong link.',
    mistake: 'Expecting the link between the inner ends to be strong. They need only see each other.',
  },
  // The shapes with names of their own come last.
  ...turbots(['other', 'skyscraper', 'kite'], {
    name: 'Turbot Fish',
    inner: 'The inner ends',
    far: 'far end',
  }),
};
