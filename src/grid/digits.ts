/** A set of digits as a bit mask: digit d is bit d - 1. */
export type Digits = number;

/** A set of positions in a house as a bit mask: bit i is the house's i-th cell. */
export type Places = number;

export const MAX_SIZE = 9;

const MASKS = 1 << MAX_SIZE;
const BIT_LISTS: number[][] = Array.from({ length: MASKS }, (_, mask) => {
  const bits: number[] = [];
  for (let index = 0; index < MAX_SIZE; index++) if (mask & (1 << index)) bits.push(index);
  return bits;
});
const DIGIT_LISTS: number[][] = BIT_LISTS.map((bits) => bits.map((index) => index + 1));
const COUNTS = Uint8Array.from(BIT_LISTS, (bits) => bits.length);
const SINGLES = COUNTS.map((count) => Number(count === 1));

export function digitBit(digit: number): Digits {
  return 1 << (digit - 1);
}

export function hasDigit(digits: Digits, digit: number): boolean {
  return (digits & (1 << (digit - 1))) !== 0;
}

export function digitSet(digits: Iterable<number>): Digits {
  let mask = 0;
  for (const digit of digits) mask |= digitBit(digit);
  return mask;
}

/** The digits of a set, ascending. The list is shared, so this allocates nothing. */
export function digitsOf(digits: Digits): readonly number[] {
  return DIGIT_LISTS[digits];
}

/** The zero-based bits of a mask of up to nine, ascending. The list is shared. */
export function bitsOf(mask: number): readonly number[] {
  return BIT_LISTS[mask];
}

/** The size of a set of digits or places. */
export function countOf(mask: Digits | Places): number {
  return COUNTS[mask];
}

export function isSingle(mask: number): boolean {
  return mask !== 0 && (mask & (mask - 1)) === 0;
}

/** `isSingle` as a number, for counting and masking without a branch. */
export function oneIfSingle(mask: Digits | Places): number {
  return SINGLES[mask];
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function lowestDigit(digits: Digits): number {
  return 32 - Math.clz32(digits & -digits);
}

export function highestDigit(digits: Digits): number {
  return 32 - Math.clz32(digits);
}
