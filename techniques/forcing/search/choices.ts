import { CANDIDATE_COUNT, type Candidate, candidate } from '../../../src/grid/candidate.ts';
import { bitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type Layout, perLayout } from '../../../src/grid/layout.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth } from '../../../src/step/proof/truth.ts';

/**
 * A cell, or a digit in a house, as a number: options of which exactly one is true. A cell's choice is its own number,
 * and its options are digits. The options of a digit in a house are places. Either way a set of them is a bit mask.
 */
export type Choice = number;

export const NO_CHOICE = -1;
const FIRST_HOUSE_CHOICE = MAX_SIZE * MAX_SIZE;
/** A candidate is an option of its cell, row, column, box and up to two diagonals. */
export const MOST_SEATS = 6;

export interface Choices {
  readonly count: number;
  /** The candidate that each option stands for, at `choice * MAX_SIZE + option`. */
  readonly options: Int16Array;
  /** For each candidate, how many choices it is an option of; which; and its bit in each. */
  readonly seatCount: Uint8Array;
  readonly seatChoice: Int16Array;
  readonly seatBit: Int16Array;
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
  const seatCount = new Uint8Array(CANDIDATE_COUNT);
  const seatChoice = new Int16Array(CANDIDATE_COUNT * MOST_SEATS);
  const seatBit = new Int16Array(CANDIDATE_COUNT * MOST_SEATS);
  const seat = (item: Candidate, choice: Choice, option: number): void => {
    const at = item * MOST_SEATS + seatCount[item]++;
    options[choice * MAX_SIZE + option] = item;
    seatChoice[at] = choice;
    seatBit[at] = 1 << option;
  };
  for (let cell = 0; cell < layout.cellCount; cell++) {
    for (let digit = 1; digit <= layout.size; digit++) {
      const item = candidate(cell, digit);
      seat(item, cell, digit - 1);
      for (const { index, cells } of layout.housesOf[cell]) seat(item, houseChoice(index, digit), cells.indexOf(cell));
    }
  }
  return { count, options, seatCount, seatChoice, seatBit };
});
