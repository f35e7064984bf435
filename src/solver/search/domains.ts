import { type Digits, isSingle, lowestBit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import type { Constraint } from './constraints.ts';

/** The digits that each cell can still take, with the work that narrowing them has left to do. */
export class Domains {
  readonly layout: Layout;
  readonly digits: Int32Array;
  /** Cells down to one digit, which their peers have yet to lose. */
  private readonly placed: Int32Array;
  private placedCount = 0;
  /** A bit for each constraint with a cell that has changed, and for each cell the bits of its own. */
  private readonly stale: Int32Array;
  private readonly watchers: Int32Array;

  constructor(layout: Layout, constraints: readonly Constraint[]) {
    const words = Math.ceil(constraints.length / 32);
    this.layout = layout;
    this.digits = new Int32Array(layout.cellCount);
    this.placed = new Int32Array(layout.cellCount);
    this.stale = new Int32Array(words);
    this.watchers = new Int32Array(words * layout.cellCount);
    for (const [index, { cells }] of constraints.entries()) {
      for (const cell of cells) this.watchers[cell * words + (index >> 5)] |= 1 << (index & 31);
    }
  }

  /** Starts again from these domains, with everything still to check. False if a cell has no digit. */
  reset(domains: readonly Digits[]): boolean {
    this.dropWork();
    this.digits.fill(-1);
    return domains.every((digits, cell) => this.keep(cell, digits));
  }

  /** Leaves a cell only these of its digits. False if that leaves none. */
  keep(cell: number, allowed: Digits): boolean {
    const left = this.digits[cell] & allowed;
    if (left === this.digits[cell]) return left !== 0;
    if (left === 0) return false;
    this.digits[cell] = left;
    if (isSingle(left)) this.placed[this.placedCount++] = cell;
    const { stale, watchers } = this;
    for (let word = 0; word < stale.length; word++) stale[word] |= watchers[cell * stale.length + word];
    return true;
  }

  /** Clears each newly placed digit from its peers. Returns a cell that this leaves empty, or -1. */
  clearPeers(): number {
    const { digits } = this;
    while (this.placedCount > 0) {
      const cell = this.placed[--this.placedCount];
      const digit = digits[cell];
      const peers = this.layout.peersOf[cell];
      for (let index = 0; index < peers.length; index++) {
        if (digits[peers[index]] & digit && !this.keep(peers[index], ~digit)) return peers[index];
      }
    }
    return -1;
  }

  /** The first constraint from `start` on, going round, that needs another look; -1 if none does. */
  takeStale(start: number): number {
    const { stale } = this;
    for (let step = 0, word = start >> 5; step <= stale.length; step++, word++) {
      if (word >= stale.length) word = 0;
      const bits = step === 0 ? stale[word] & (-1 << (start & 31)) : stale[word];
      if (bits === 0) continue;
      stale[word] ^= bits & -bits;
      return 32 * word + lowestBit(bits);
    }
    return -1;
  }

  dropWork(): void {
    this.placedCount = 0;
    for (let word = 0; word < this.stale.length; word++) this.stale[word] = 0;
  }
}
