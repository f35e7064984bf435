/** A small seeded source of random numbers (Mulberry32), so that a seed gives the same result on any machine. */
export class Random {
  private state: number;
  /** Each stream strides through the states in its own way, so that two never fall into step. */
  private readonly stride: number;

  /** Different `stream`s of one seed are independent, which lets work be split in any way. */
  constructor(seed: number, stream = 0) {
    this.state = scramble(scramble(seed) ^ scramble(stream + 0x9e3779b9));
    this.stride = (0x6d2b79f5 + 2 * scramble(stream)) | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + this.stride) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.below(index + 1);
      const item = result[index];
      result[index] = result[other];
      result[other] = item;
    }
    return result;
  }
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
