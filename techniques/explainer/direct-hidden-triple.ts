// The subset's digits fill its cells, so another digit of the house goes in the one place that it has outside them.
import { hiddenTriple } from '../subsets/hidden-triple.ts';
import { direct, sameHouse } from './search/direct.ts';
import { scanHiddenSubsets } from './search/scans.ts';

export const directHiddenTriple = direct(hiddenTriple, 25, (board) => scanHiddenSubsets(board, 3, 3), sameHouse, {
  gist: 'In a row, column or box, three digits fit only in the same three cells. That leaves a fourth digit just one cell there.',
  idea: 'A hidden triple fills three cells of a house, and may leave a fourth digit with a single place there.',
  why: 'The three digits need all three cells, so the fourth digit must go in the one place that it has outside them.',
  spot: 'When three digits are shut out of all but three cells of a house, treat those as filled and scan the house again.',
  mistake: 'Using three digits that have four places between them.',
});
