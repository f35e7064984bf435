import { type Layout, perLayout } from '../../../src/grid/layout.ts';
import { placesOf } from '../../../src/grid/sight.ts';
import { type Choice, houseChoice } from './choices.ts';

/** Where another house crosses that of a digit's choice in two cells or more. */
export interface Crossing {
  /** The shared cells, as options of the first choice. */
  readonly inside: number;
  /** The same digit in the other house, and its options beyond the shared cells. */
  readonly choice: Choice;
  readonly outside: number;
}

const NONE: readonly Crossing[] = [];

const crossingsByChoice = perLayout(({ houses, size, allDigits }) => {
  const table = new Array<readonly Crossing[]>(houseChoice(houses.length, 1)).fill(NONE);
  for (const house of houses) {
    const others = houses.filter((other) => other !== house && house.set.and(other.set).size > 1);
    const shared = others.map((other) => [placesOf(house, other.set), allDigits & ~placesOf(other, house.set)]);
    for (let digit = 1; digit <= size; digit++) {
      table[houseChoice(house.index, digit)] = others.map(({ index }, at) => ({
        inside: shared[at][0],
        choice: houseChoice(index, digit),
        outside: shared[at][1],
      }));
    }
  }
  return table;
});

export function crossingsOfChoice(layout: Layout, choice: Choice): readonly Crossing[] {
  const table = crossingsByChoice(layout);
  return choice < table.length ? table[choice] : NONE;
}

/** The first crossing that holds all these options of a choice. */
export function crossingHolding(layout: Layout, choice: Choice, options: number): Crossing | undefined {
  for (const crossing of crossingsOfChoice(layout, choice)) if (!(options & ~crossing.inside)) return crossing;
  return undefined;
}
