import { CANDIDATE_COUNT, type Candidate, candidate } from '../../../src/grid/candidate.ts';
import { bitsOf, digitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type Layout, MOST_HOUSES, MOST_HOUSES_OF_CELL, perLayout } from '../../../src/grid/layout.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth } from '../../../src/step/proof/truth.ts';

/**
 * A cell, or a digit in a house, as a number: options of which exactly one is true. A cell's choice is its own number,
 * and its options are digits. The options of a digit in a house are places. Either way a set of them is a bit mask.
 * The alternatives of a fact are a choice too, but more than one of them may be true.
 */
export type Choice = number;

export const NO_CHOICE = -1;
const FIRST_HOUSE_CHOICE = MAX_SIZE * MAX_SIZE;
const FIRST_FACT_CHOICE = FIRST_HOUSE_CHOICE + MOST_HOUSES * MAX_SIZE;

export interface Choices {
  readonly count: number;
  /** The candidate that each option stands for, at `choice * MAX_SIZE + option`. */
  readonly options: Int16Array;
  /** For each candidate, how many choices it is an option of; from `candidate * stride` on, which, and its bit in each. */
  readonly stride: number;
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

export function factChoice(index: number): Choice {
  return FIRST_FACT_CHOICE + index;
}

export function isFactChoice(choice: Choice): boolean {
  return choice >= FIRST_FACT_CHOICE;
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

/** Fills in the tables for these lists of options, by choice. A choice that the layout lacks has none. */
function tabulate(lists: readonly (readonly Candidate[])[], stride: number): Choices {
  const options = new Int16Array(lists.length * MAX_SIZE);
  const choiceCount = new Uint8Array(CANDIDATE_COUNT);
  const choiceAt = new Int16Array(CANDIDATE_COUNT * stride);
  const optionBit = new Int16Array(CANDIDATE_COUNT * stride);
  for (let choice = 0; choice < lists.length; choice++) {
    for (let option = 0; option < lists[choice].length; option++) {
      const item = lists[choice][option];
      const at = item * stride + choiceCount[item]++;
      options[choice * MAX_SIZE + option] = item;
      choiceAt[at] = choice;
      optionBit[at] = 1 << option;
    }
  }
  return { count: lists.length, options, stride, choiceCount, choiceAt, optionBit };
}

const ofLayout = perLayout(({ cellCount, allDigits, houses }) => {
  const lists = new Array<readonly Candidate[]>(FIRST_FACT_CHOICE).fill([]);
  const digits = digitsOf(allDigits);
  for (let cell = 0; cell < cellCount; cell++) lists[cell] = digits.map((digit) => candidate(cell, digit));
  for (const { index, cells } of houses) {
    for (const digit of digits) lists[houseChoice(index, digit)] = cells.map((cell) => candidate(cell, digit));
  }
  return { lists, choices: tabulate(lists, 1 + MOST_HOUSES_OF_CELL) };
});

/** The choices of a layout, and one for each list of alternatives, which may have up to nine candidates. */
export function choicesOf(layout: Layout, alternatives: readonly (readonly Candidate[])[]): Choices {
  const { lists, choices } = ofLayout(layout);
  if (alternatives.length === 0) return choices;
  return tabulate([...lists, ...alternatives], choices.stride + alternatives.length);
}
