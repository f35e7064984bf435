import { countOf } from '../grid/digits.ts';

const NO_SETS: readonly number[] = [];

/**
 * The search behind naked subsets, hidden subsets and fish: every way to choose `size` of the items, each with two or
 * more options, that have exactly `size` options between them. `options[i]` is the mask of item i.
 * Returns masks of items, in ascending order.
 */
export function tightSets(options: ArrayLike<number>, count: number, size: number): readonly number[] {
  let usable = 0;
  for (let item = 0; item < count; item++) {
    const choices = countOf(options[item]);
    if (choices >= 2 && choices <= size) usable |= 1 << item;
  }
  if (countOf(usable) < size) return NO_SETS;
  const found: number[] = [];
  extend(options, usable, size, size, 0, 0, found);
  return found;
}

function extend(
  options: ArrayLike<number>,
  usable: number,
  size: number,
  missing: number,
  chosen: number,
  union: number,
  found: number[],
): void {
  for (let rest = usable; rest; rest &= rest - 1) {
    const bit = rest & -rest;
    const wider = union | options[31 - Math.clz32(bit)];
    if (countOf(wider) > size) continue;
    if (missing > 1) extend(options, usable & (bit - 1), size, missing - 1, chosen | bit, wider, found);
    else if (countOf(wider) === size) found.push(chosen | bit);
  }
}

/** The options that the chosen items have between them. */
export function unionOf(options: ArrayLike<number>, chosen: number): number {
  let union = 0;
  for (let rest = chosen; rest; rest &= rest - 1) union |= options[31 - Math.clz32(rest & -rest)];
  return union;
}
