// The intersection is sound, so the digit has one place left in a neighbouring house.
import { pointing } from '../intersections/pointing.ts';
import { direct, parallelToBase } from './search/direct.ts';
import { scanPointing } from './search/scans.ts';

export const directPointing = direct(pointing, 17, scanPointing, parallelToBase, {
  gist: 'Inside one box, a digit fits only in one row or column. That leaves it just one cell in another box.',
  idea: 'A digit that points along a line from one box may leave a single place for it in another box on that line.',
  why: 'The line gets the digit in the first box, so the other box must have it off the line.',
  spot: 'While you scan a digit without pencil marks, treat two or three places in line as if the digit were already there.',
  mistake: 'Pointing from a box that also has a place off the line.',
});
