// A net tries every candidate in turn, and again after each step, so it asks the same sums the same things very often.
import { type Digits, MAX_SIZE } from '../../../src/grid/digits.ts';
import { fill } from './fillings.ts';
import type { Remainder } from './sum.ts';

const SLOT_BITS = 17;
/** A slot holds a remainder's serial number, the options of its cells, and what was usable of them. */
const OPTIONS = 1;
const USABLE = 4;
const SLOT = 7;
const CELLS_A_WORD = 3;
const ALL = (1 << MAX_SIZE) - 1;

/** Remembers recent results of `fill`. A new result takes the place of an old one with the same hash. */
export class FillingTable {
  private readonly slots = new Int32Array(SLOT << SLOT_BITS);
  private readonly key = new Int32Array(USABLE);

  /** As `fill`. */
  fill(remainder: Remainder, options: readonly Digits[], usable: Digits[]): boolean {
    const { slots, key } = this;
    const { cells } = remainder;
    key[0] = remainder.serial;
    pack(options, cells.length, key, OPTIONS);
    let hash = 0;
    for (let word = 0; word < USABLE; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ key[word], 0x9e3779b1);
    const slot = (hash >>> (32 - SLOT_BITS)) * SLOT;
    let isKnown = true;
    for (let word = 0; word < USABLE; word++) {
      isKnown &&= slots[slot + word] === key[word];
      slots[slot + word] = key[word];
    }
    if (isKnown) unpack(slots, slot + USABLE, cells.length, usable);
    else {
      fill(remainder, options, usable);
      pack(usable, cells.length, slots, slot + USABLE);
    }
    return usable[0] !== 0;
  }
}

function pack(masks: readonly Digits[], count: number, words: Int32Array, from: number): void {
  words[from] = words[from + 1] = words[from + 2] = 0;
  for (let at = 0; at < count; at++)
    words[from + ((at / CELLS_A_WORD) | 0)] |= masks[at] << ((at % CELLS_A_WORD) * MAX_SIZE);
}

function unpack(words: Int32Array, from: number, count: number, masks: Digits[]): void {
  for (let at = 0; at < count; at++)
    masks[at] = (words[from + ((at / CELLS_A_WORD) | 0)] >> ((at % CELLS_A_WORD) * MAX_SIZE)) & ALL;
}
