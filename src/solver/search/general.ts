import { countOf, type Digits, digitBit, digitsOf, lowestDigit } from '../../grid/digits.ts';
import { type Layout, perLayout } from '../../grid/layout.ts';
import type { Random } from '../../grid/random.ts';
import { type Constraint, constraintsOf } from './constraints.ts';
import { Domains } from './domains.ts';
import { prune } from './pruning.ts';
import type { SearchResult } from './result.ts';

/** The guesses allowed before the first restart, and the factor by which that grows. */
const FIRST_RUN = 100;
const RUN_GROWTH = 3;

/** Asked before each guess, with the number made so far. */
type MayGuess = (guesses: number) => boolean;

/**
 * Depth-first search for any layout. It guesses in the cell with the fewest candidates for the dead ends that it has
 * had a part in. A bad early guess can hide a small contradiction under a huge tree, so the search starts again
 * at growing intervals, and then goes straight to the cells where it kept failing.
 */
class GeneralSearch {
  private readonly constraints: readonly Constraint[];
  private readonly domains: Domains;
  /** For each guess in force: the position before it, and its cell and digit. */
  private readonly saved: Int32Array[] = [];
  private readonly guessedCell: Int32Array;
  private readonly guessedDigit: Int32Array;
  private readonly deadEnds: Int32Array;
  private solutions = new Map<string, number[]>();
  private guesses = 0;
  private hasGivenUp = false;

  constructor(layout: Layout) {
    this.constraints = constraintsOf(layout);
    this.domains = new Domains(layout, this.constraints);
    this.guessedCell = new Int32Array(layout.cellCount);
    this.guessedDigit = new Int32Array(layout.cellCount);
    this.deadEnds = new Int32Array(layout.cellCount);
  }

  find(start: readonly Digits[], wanted: number, mayGuess: MayGuess, random: Random | undefined): SearchResult {
    this.solutions = new Map();
    this.guesses = 0;
    this.hasGivenUp = false;
    this.deadEnds.fill(1);
    let complete = this.constraints.some(({ cells }) => cells.length === 0) || !this.domains.reset(start);
    for (let run = FIRST_RUN; !complete && !this.hasGivenUp; run *= RUN_GROWTH) {
      complete = this.descend(wanted, this.guesses + run, mayGuess, random);
    }
    return { solutions: [...this.solutions.values()], guesses: this.guesses, complete };
  }

  /** True if the search is over. Otherwise it leaves the position as it was before the first guess in force. */
  private descend(wanted: number, lastGuess: number, mayGuess: MayGuess, random: Random | undefined): boolean {
    const { domains, saved, guessedCell, guessedDigit } = this;
    const { digits } = domains;
    for (let depth = 0; this.solutions.size < wanted; ) {
      const alive = this.propagate();
      const cell = alive ? this.tightestCell() : -1;
      if (cell < 0) {
        if (alive) this.record();
        if (--depth < 0) break;
        domains.dropWork();
        digits.set(saved[depth]);
        domains.keep(guessedCell[depth], ~guessedDigit[depth]);
      } else if (this.guesses >= lastGuess || !mayGuess(this.guesses)) {
        this.hasGivenUp = this.guesses < lastGuess;
        if (depth > 0) digits.set(saved[0]);
        return false;
      } else {
        this.guesses++;
        saved[depth] ??= new Int32Array(digits.length);
        saved[depth].set(digits);
        guessedCell[depth] = cell;
        guessedDigit[depth] = digitBit(random ? random.pick(digitsOf(digits[cell])) : lowestDigit(digits[cell]));
        domains.keep(cell, guessedDigit[depth++]);
      }
    }
    return true;
  }

  /** Narrows the domains until nothing changes. False at a dead end, which is counted against the cells to blame. */
  private propagate(): boolean {
    const { domains, constraints, deadEnds } = this;
    for (let index = -1; ; ) {
      const emptied = domains.clearPeers();
      if (emptied >= 0) {
        deadEnds[emptied]++;
        return false;
      }
      index = domains.takeStale(index + 1);
      if (index < 0) return true;
      if (prune(domains, constraints[index])) continue;
      for (const cell of constraints[index].cells) deadEnds[cell]++;
      return false;
    }
  }

  /** -1 if every cell is down to one digit. */
  private tightestCell(): number {
    const { digits } = this.domains;
    let best = -1;
    let bestCount = 1;
    let bestDeadEnds = 0;
    for (let cell = 0; cell < digits.length; cell++) {
      const count = countOf(digits[cell]);
      if (count === 1 || count * bestDeadEnds >= bestCount * this.deadEnds[cell]) continue;
      best = cell;
      bestCount = count;
      bestDeadEnds = this.deadEnds[cell];
    }
    return best;
  }

  /** Keyed by its digits, since a later run may come upon the same solution. */
  private record(): void {
    const solution: number[] = [];
    for (const digit of this.domains.digits) solution.push(lowestDigit(digit));
    this.solutions.set(String.fromCharCode(...solution), solution);
  }
}

const searchOf = perLayout((layout) => new GeneralSearch(layout));

export function generalSearch(
  layout: Layout,
  domains: readonly Digits[],
  wanted: number,
  mayGuess: MayGuess,
  random?: Random,
): SearchResult {
  return searchOf(layout).find(domains, wanted, mayGuess, random);
}
