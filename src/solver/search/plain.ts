import { type Digits, digitBit, digitsOf, isSingle, lowestDigit } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import type { SearchOptions, SearchResult } from './result.ts';

/** Where the textbook search gives up unless told otherwise. */
const PLAIN_MAX_GUESSES = 20_000_000;

/** The digits that each house and cage holds so far. */
class Tables {
  private readonly layout: Layout;
  private readonly held: Int32Array;
  private readonly groupsOf: number[][];

  constructor(layout: Layout) {
    this.layout = layout;
    this.held = new Int32Array(layout.groups.length);
    this.groupsOf = layout.groupsOf.map((groups) => groups.map((group) => layout.groups.indexOf(group)));
  }

  /** Writes a digit into the tables of a cell's groups, or takes it out again. */
  toggle(cell: number, digit: Digits): void {
    for (const group of this.groupsOf[cell]) this.held[group] ^= digit;
  }

  /** The digits that repeat nothing in a cell and, in the last empty cell of a cage, complete its sum. */
  allowed(cell: number): Digits {
    let seen = 0;
    for (const group of this.groupsOf[cell]) seen |= this.held[group];
    const cage = this.layout.cageOf[cell];
    if (cage?.sum === undefined) return ~seen;
    const inCage = digitsOf(this.held[this.layout.houses.length + cage.index]);
    if (inCage.length < cage.cells.length - 1) return ~seen;
    const left = inCage.reduce((sum, digit) => sum - digit, cage.sum);
    return left >= 1 && left <= this.layout.size ? digitBit(left) & ~seen : 0;
  }
}

/**
 * The textbook search, kept for comparison: empty cells in reading order, digits ascending, and no look ahead.
 * It cannot tell a forced digit from any other, so every digit that it writes in an empty cell is a guess.
 */
export function plainSearch(layout: Layout, domains: readonly Digits[], options: SearchOptions = {}): SearchResult {
  const { solutions: wanted = 2, maxGuesses = PLAIN_MAX_GUESSES, budget } = options;
  const solutions: number[][] = [];
  const tables = new Tables(layout);
  const written = domains.map((digits) => (isSingle(digits) ? digits : 0));
  const empty = [...written.keys()].filter((cell) => written[cell] === 0);
  for (const [cell, digit] of written.entries()) {
    if (digit & ~tables.allowed(cell)) return { solutions, guesses: 0, complete: true };
    tables.toggle(cell, digit);
  }
  let guesses = 0;
  for (let depth = 0; depth >= 0 && solutions.length < wanted; ) {
    if (depth === empty.length) {
      solutions.push(written.map(lowestDigit));
      depth--;
      continue;
    }
    const cell = empty[depth];
    const last = written[cell];
    tables.toggle(cell, last);
    const untried = domains[cell] & tables.allowed(cell) & (last ? -2 * last : -1);
    if (untried && (guesses >= maxGuesses || budget?.spend() === false)) return { solutions, guesses, complete: false };
    written[cell] = untried & -untried;
    tables.toggle(cell, written[cell]);
    if (untried) guesses++;
    depth += untried ? 1 : -1;
  }
  return { solutions, guesses, complete: true };
}
