import { digitBit, digitsOf } from '../grid/digits.ts';
import { createGrid } from '../grid/grid.ts';
import { type Layout, perLayout } from '../grid/layout.ts';
import { Random } from '../grid/random.ts';
import { search } from '../solver/search/search.ts';
import { shuffle } from './shuffle.ts';

export const FILLS = ['backtrack', 'restart', 'relabel'] as const;
export type Fill = (typeof FILLS)[number];

/** Some jigsaw layouts have no full grid. Drawing other regions is quicker than proving that. */
const FILL_GUESSES = 1000;

/** A random full grid, or nothing if the layout seems to have none. */
export function fillGrid(layout: Layout, fill: Fill, random: Random): readonly number[] | undefined {
  return { backtrack, restart, relabel }[fill](layout, random);
}

/** A random first row, then depth-first search with the digits of each cell in a random order. */
function backtrack(layout: Layout, random: Random): readonly number[] | undefined {
  const domains = layout.nameOf.map(() => layout.allDigits);
  for (const [at, digit] of random.shuffled(digitsOf(layout.allDigits)).entries()) domains[at] = digitBit(digit);
  return search(layout, domains, { solutions: 1, maxGuesses: FILL_GUESSES, random }).solutions[0];
}

/** A random candidate for each cell in turn, starting over at a dead end. */
function restart({ cellCount, allDigits, houses, housesOf }: Layout, random: Random): readonly number[] {
  const values = new Array<number>(cellCount);
  const held = new Int32Array(houses.length);
  for (let cell = 0; cell < cellCount; ) {
    let candidates = allDigits;
    for (const { index } of housesOf[cell]) candidates &= ~held[index];
    if (candidates === 0) {
      held.fill(0);
      cell = 0;
    } else {
      values[cell] = random.pick(digitsOf(candidates));
      for (const { index } of housesOf[cell]) held[index] |= digitBit(values[cell]);
      cell++;
    }
  }
  return values;
}

const finishedGrid = perLayout((layout) => createGrid({ rules: layout.rules, givens: restart(layout, new Random(0)) }));

/** One finished grid, always the same, with its digits, rows and columns permuted. */
function relabel(layout: Layout, random: Random): readonly number[] {
  return [...shuffle(finishedGrid(layout), random).givens];
}
