import { ascending, type Candidate, cellOf, digitOf } from '../grid/candidate.ts';
import type { Layout } from '../grid/layout.ts';
import type { Part } from './picture.ts';
import { capitalised, gathered, sayCells, sayDigits, sayHouses, sayList } from './wording.ts';

/** A longer list of cells says less than the board does. */
const MOST_NAMED = 9;

function sayFew(layout: Layout, cells: readonly number[]): string {
  const inOrder = ascending(cells);
  return inOrder.length > MOST_NAMED ? `${inOrder.length} cells` : sayCells(layout, inOrder);
}

/** "5 in r2c3 and r2c8", or where the cells differ "r4c3 (1, 8) and r7c2 (7, 8)". */
function sayHeld(layout: Layout, candidates: readonly Candidate[]): string {
  const groups = gathered(candidates);
  const cells = ascending(candidates.map(cellOf));
  if (groups.length === 1) return `${sayDigits(groups[0].digits)} in ${sayFew(layout, cells)}`;
  if (cells.length > MOST_NAMED) return sayFew(layout, cells);
  const digitsIn = (cell: number): number[] => [
    ...new Set(candidates.filter((item) => cellOf(item) === cell).map(digitOf)),
  ];
  return sayList(cells.map((cell) => `${layout.nameOf[cell]} (${digitsIn(cell).sort().join(', ')})`));
}

/** For a part whose technique gives it no sentence: "Base: rows 2 and 7, with 5 in r2c3, r2c8, r7c3 and r7c8." */
export function sayPart(layout: Layout, { label, houses = [], cells = [], candidates = [] }: Part): string {
  const isBare = (cell: number): boolean => !candidates.some((item) => cellOf(item) === cell);
  const inHouses = houses.length > 0 && sayHouses(houses.map((house) => layout.houses[house]));
  const place = inHouses || (cells.some(isBare) && sayFew(layout, cells));
  const said = [place, candidates.length > 0 && sayHeld(layout, candidates)].filter(Boolean).join(', with ');
  return said === label ? `Look at ${label}.` : `${capitalised(label)}: ${said || 'none'}.`;
}
