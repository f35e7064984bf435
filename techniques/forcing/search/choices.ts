import { CANDIDATE_COUNT, type Candidate, candidate } from '../../../src/grid/candidate.ts';
import { bitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type Layout, MOST_HOUSES_OF_CELL, perLayout } from '../../../src/grid/layout.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth } from '../../../src/step/proof/truth.ts';

/**
 * A cell, or a digit in a house, as a number: options of which exactly one is true. A cell's choice is its own number,
 * and its options are digits. The options of a digit in a house are places. Either way a set of them is a bit mask.
 */
export type Choice = number;

export const NO_CHOICE = -1;
const FIRST_HOUSE_CHOICE = MAX_SIZE * MAX_SIZE;
/** A candidate is an option of its cell and of each house through it. */
export const MOST_CHOICES: number = 1 + MOST_HOUSES_OF_CELL;

export interface Choices {
  readonly count: number;
  /** The candidate that each option stands for, at `choice * MAX_SIZE + option`. */
  readonly options: Int16Array;
  /** For each candidate, how many choices it is an option of; which; and its bit in each. */
  readonly choiceCount: Uint8Array;
  readonly choiceAt: Int16Array;
  readonly optionBit: Int16Array;
}

export function houseChoice(house: number, digit: number): Choice {
  return FIRST_HOUSE_CHOICE + house * MAX_SIZE + digit - 1;
}

export function isCellChoice(choice: Choice): boolean {
  return choice < FIRST_HOUSE_CHOICE;
}

/** The index of the house that a house choice is in. */
export function houseOfChoice(choice: Choice): number {
  return ((choice - FIRST_HOUSE_CHOICE) / MAX_SIZE) | 0;
}

export function truthOf(layout: Layout, choice: Choice): CellTruth | HouseTruth {
  if (isCellChoice(choice)) return cellTruth(choice);
  return houseTruth(layout.houses[houseOfChoice(choice)], (choice % MAX_SIZE) + 1);
}

export function candidatesOf({ options }: Choices, choice: Choice, mask: number): Candidate[] {
  return bitsOf(mask).map((option) => options[choice * MAX_SIZE + option]);
}

export const choicesOf = perLayout((layout): Choices => {
  const count = houseChoice(layout.houses.length, 1);
  const options = new Int16Array(count * MAX_SIZE);
  const choiceCount = new Uint8Array(CANDIDATE_COUNT);
  const choiceAt = new Int16Array(CANDIDATE_COUNT * MOST_CHOICES);
  const optionBit = new Int16Array(CANDIDATE_COUNT * MOST_CHOICES);
  const addOption = (item: Candidate, choice: Choice, option: number): void => {
    const at = item * MOST_CHOICES + choiceCount[item]++;
    options[choice * MAX_SIZE + option] = item;
    choiceAt[at] = choice;
    optionBit[at] = 1 << option;
  };
  for (let cell = 0; cell < layout.cellCount; cell++) {
    for (let digit = 1; digit <= layout.size; digit++) {
      const item = candidate(cell, digit);
      addOption(item, cell, digit - 1);
      for (const { index, cells } of layout.housesOf[cell])
        addOption(item, houseChoice(index, digit), cells.indexOf(cell));
    }
  }
  return { count, options, choiceCount, choiceAt, optionBit };
});
