import type { Layout } from '../grid/layout.ts';
import type { Suspect } from '../solver/suspects.ts';
import type { CellDigit } from '../step/proof/truth-object.ts';

/** A given that may be miscopied. With `meant` in its place, or else with nothing, the puzzle has one solution. */
export interface SuspectObject extends CellDigit {
  meant?: CellDigit;
}

export function toSuspectObject({ nameOf }: Layout, { cell, digit, meant }: Suspect): SuspectObject {
  return { cell: nameOf[cell], digit, ...(meant && { meant: { cell: nameOf[meant.cell], digit: meant.digit } }) };
}
