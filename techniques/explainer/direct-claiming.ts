// The intersection is sound, so the digit has one place left in a neighbouring house.
import { claiming } from '../intersections/claiming.ts';
import { direct, parallelToBase } from './search/direct.ts';
import { scanClaiming } from './search/scans.ts';

export const directClaiming = direct(claiming, 19, scanClaiming, parallelToBase, {
  gist: 'Along one row or column, a digit fits only inside one box. That leaves it just one cell in a row or column alongside.',
  idea: 'A line that claims a digit within one box may leave a single place for it in a parallel line through that box.',
  why: 'The box gets the digit on the first line, so the parallel line must have it outside the box.',
  spot: 'When a line has all its places for a digit in one box, count the places left in the lines beside it.',
  mistake: 'Overlooking a place of the first line outside the box.',
});
