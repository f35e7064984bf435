import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { sayList } from '../step/wording.ts';

/** The rules of a variant, as they are printed under it. A classic puzzle needs none. */
export function ruleLine({ rules, clues }: Grid): string {
  const { size, boxes, diagonals, cages, isClassic } = layoutOf(rules);
  if (isClassic && !clues) return '';
  const houses = ['row', 'column'];
  if (boxes.length > 0) houses.push(rules.regions ? 'outlined region' : 'box');
  if (diagonals.length > 0) houses.push('shaded diagonal');
  const sums = cages.some(({ sum }) => sum !== undefined) ? ', and add up to the number in its corner' : '';
  return [
    `Put 1 to ${size} once each in every ${sayList(houses)}.`,
    ...(cages.length > 0 ? [`The digits in a dashed cage differ${sums}.`] : []),
    ...(clues ? ['Each cell takes one of the digits shown in it.'] : []),
  ].join(' ');
}
