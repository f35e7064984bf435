import { digitSet } from '../grid/digits.ts';
import type { Layout } from '../grid/layout.ts';
import type { Truth } from './proof/truth.ts';
import { sayCells, sayDigits, sayHouses } from './wording.ts';

/** More places than this are no help as a hint; a chain's first few say where it starts. */
const MOST = 6;

/** Where to look for a step, without giving it away: the cells, houses and digits that its proof starts from. */
export function sayWhere(layout: Layout, proof: readonly Truth[]): string {
  if (proof.length === 0) return 'Look at an open cell with the fewest candidates.';
  const shown = proof.length > MOST ? proof.slice(0, MOST / 2) : proof;
  const cells = shown.flatMap((truth) => {
    if (truth.kind === 'deadly') return truth.cells.length > MOST ? [] : truth.cells.map(({ cell }) => cell);
    return truth.kind === 'cell' ? [truth.cell] : [];
  });
  const inHouses = shown.filter((truth) => truth.kind === 'house');
  const sums = shown.filter((truth) => truth.kind === 'sum');
  const summed = sums.flatMap(({ add, subtract }) => {
    const houses = [...add, ...subtract].filter((group) => group.kind !== 'cage');
    return houses.length > 0 ? houses : add;
  });
  const places: string[] = [];
  if (cells.length > 0) places.push(`the candidates of ${sayCells(layout, [...new Set(cells)])}`);
  if (inHouses.length > 0) {
    const digits = sayDigits(digitSet(inHouses.map(({ digit }) => digit)));
    places.push(`where ${digits} can go in ${sayHouses([...new Set(inHouses.map(({ house }) => house))])}`);
  }
  if (summed.length > 0) places.push(`the total of ${sayHouses([...new Set(summed)])}`);
  if (places.length === 0) return 'Look at the few cells that have more than two candidates.';
  return `${shown === proof ? 'Look at' : 'Start by looking at'} ${places.join(', and at ')}.`;
}
