import type { Reading } from '../formats/read.ts';
import type { Uniqueness } from '../solver/examine.ts';
import { type Outcome, sayPlace, saySize } from './outcome.ts';

/** What to add to the outcome of a command that gives steps, when the puzzle has several solutions. */
export function warnIfMultiple({ kind }: Uniqueness, reading: Reading, file: string | undefined): Outcome {
  if (kind !== 'multiple') return {};
  const message =
    'The puzzle has more than one solution. Only steps that hold in all of them are given; `stepdoku check` shows two.';
  return { warning: `${sayPlace(reading, file)}${message}${saySize(reading.grid)}`, failed: true };
}
