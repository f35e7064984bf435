import type { Uniqueness } from '../solver/examine.ts';
import { type Outcome, type Place, sayPlace } from './outcome.ts';

/** What to add to the outcome of a command that gives steps, when the puzzle has several solutions. */
export function warnIfMultiple({ kind }: Uniqueness, place: Place, file: string | undefined): Outcome {
  if (kind !== 'multiple') return {};
  const message =
    'The puzzle has more than one solution. Only steps that hold in all of them are given; `stepdoku check` shows two.';
  return { warning: `${sayPlace(place, file)}${message}`, failed: true };
}
