// The count behind a fish holds for houses of any kind, so rows and columns may stand on the same side.
import type { Technique } from '../../src/step/technique.ts';
import { onDoomedDigits } from '../shared/templates.ts';
import { proveFish } from './search/basic.ts';
import { type FinnedFish, fishOn } from './search/finned.ts';
import { describeFish, speciesOf } from './search/wording.ts';

const LARGEST = 6;

export const mutantFish: Technique<FinnedFish> = {
  id: 'mutant-fish',
  name: 'Mutant Fish',
  family: 'fish',
  level: 'extreme',
  score: 470,
  optional: true,
  lesson: {
    buildsOn: ['finned-franken-swordfish', 'two-string-kite'],
    otherNames: ['Squirmbag', 'Whale'],
    gist: 'In a mix of rows, columns or boxes, a digit fits only where as many others cross them. So cross it out of the rest of those others.',
    idea: 'A mutant fish mixes rows, columns and boxes freely, among its base houses and among its covers. As in any fish, the digit is removed from the cells of the covers, outside the base, that see every fin. A fish of five base houses is called a Squirmbag, and one of six a Whale.',
    why: 'The count never asks what kind of house it is counting. With the fins false, the base houses hold the digit in as many different cells as there are covers, and use them all up.',
    spot: 'A 2-String Kite is the smallest: a row and a column, covered by a box and a line, with one fin. For a larger one, suppose that a candidate is true, hide all that it sees, and look for houses whose remaining places fit into one house fewer.',
    mistake:
      'Overlooking the cell where a base row crosses a base column. If it has the candidate, it is an endo fin, and a cell to clear must see it.',
  },
  *find(board, budget) {
    for (let size = 2; size <= LARGEST && budget.spend(); size++) {
      yield* onDoomedDigits(board, (_, digit) => fishOn(board, digit, 'mutant', size, budget));
    }
  },
  prove: proveFish,
  describe(finding, board) {
    const finned = finding.pattern.fins.length > 0 ? 'Finned ' : '';
    return describeFish(`${finned}Mutant ${speciesOf(finding.pattern)}`, finding, board);
  },
};
