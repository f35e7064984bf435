import type { Suspect as SuspectObject } from '../../types/check.d.ts';
import type { Layout } from '../grid/layout.ts';
import type { Suspect } from '../solver/suspects.ts';

export function toSuspectObject({ nameOf }: Layout, { cell, digit, meant }: Suspect): SuspectObject {
  return { cell: nameOf[cell], digit, ...(meant && { meant: { cell: nameOf[meant.cell], digit: meant.digit } }) };
}
