import type { Digits } from '../../../src/grid/digits.ts';
import type { House } from '../../../src/grid/layout.ts';
import type { Segment } from '../links/segments.ts';

/** N cells with N + 1 digits. */
export interface AlmostLockedSet {
  readonly kind: 'set';
  readonly segment: Segment;
  readonly digits: Digits;
  /** For each of its digits in ascending order, the cells of the set that can take it. */
  readonly holders: readonly Segment[];
  /** It is one cell, or all but one of a house's open cells, and so says no more than links in cells and houses do. */
  readonly plain: boolean;
}

/** N digits with N + 1 places. */
export interface AlmostHiddenSet {
  readonly kind: 'hidden-set';
  readonly house: House;
  readonly digits: Digits;
  readonly segment: Segment;
}
