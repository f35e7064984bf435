// The subset's digits fill its cells, so another digit of the house goes in the one place that it has outside them.
import { hiddenPair } from '../subsets/hidden-pair.ts';
import { direct, sameHouse } from './search/direct.ts';
import { scanHiddenSubsets } from './search/scans.ts';

export const directHiddenPair = direct(hiddenPair, 20, (board) => scanHiddenSubsets(board, 2, 2), sameHouse, {
  gist: 'In a row, column or box, two digits fit only in the same two cells. That leaves a third digit just one cell there.',
  idea: 'A hidden pair fills two cells of a house, and may leave a third digit with a single place there.',
  why: 'The two digits need both cells, so the third digit must go in the one place that it has outside them.',
  spot: 'When two digits are shut out of the same cells of a house, treat their two places as filled and scan the house again.',
  mistake: 'Using two digits of which one has a third place in the house.',
});
