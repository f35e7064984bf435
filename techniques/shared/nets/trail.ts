import type { Board } from '../../../src/grid/board.ts';
import { CANDIDATE_COUNT, type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { countOf, digitBit, isSingle, lowestBit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type Layout, perLayout } from '../../../src/grid/layout.ts';
import { type Choice, type Choices, choicesOf, factChoice, houseChoice, isFactChoice, NO_CHOICE } from './choices.ts';

/** Why a deduction was made. `lemma`: a candidate goes because an inner supposition of it failed. */
export const Rule = {
  supposed: 0,
  denied: 1,
  single: 2,
  locked: 3,
  nakedPair: 4,
  hiddenPair: 5,
  restriction: 6,
  lemma: 7,
} as const;
export type Rule = (typeof Rule)[keyof typeof Rule];

/** Marks a choice in `left` whose true option has been placed. */
export const SETTLED: number = 1 << MAX_SIZE;
export const OPTIONS: number = SETTLED - 1;
export const NO_CAUSE = -1;
/** The group nodes that the chains from one supposition may pass. Any other deduction places or removes a candidate. */
export const MOST_GROUPS = 100;
export const MOST_DEDUCTIONS: number = CANDIDATE_COUNT + MAX_SIZE * MAX_SIZE + MOST_GROUPS;

/** The peers that a cell's houses do not account for, such as the rest of its cage. */
const peersBeyondHouses = perLayout(({ peersOf, housesOf }) =>
  peersOf.map((peers, cell) => peers.filter((peer) => !housesOf[cell].some(({ set }) => set.has(peer)))),
);

/** Choices that wait their turn. Each comes at most twice for each of its options. */
class Queue {
  readonly items: Int16Array;
  head = 0;
  end = 0;

  constructor({ count }: Choices) {
    this.items = new Int16Array(2 * count * MAX_SIZE);
  }
}

/** A point to come back to. */
export interface Checkpoint {
  readonly left: Uint16Array;
  readonly deductions: number;
}

/** A position under a supposition, with the deductions that led to it, each of which can say what it rested on. */
export class Trail {
  readonly board: Board;
  readonly layout: Layout;
  readonly choices: Choices;
  private readonly otherPeersOf: readonly (readonly number[])[];
  /** The position before any supposition. */
  readonly start: Checkpoint;
  /** The options that each choice still has. */
  readonly left: Uint16Array;
  /** For a candidate that is gone, the deduction that removed it. */
  readonly removedBy: Int16Array = new Int16Array(CANDIDATE_COUNT);
  /** Choices that no deduction may use: how a net is made to find another way. */
  readonly banned: Uint8Array;

  // Deduction n applies rule[n] to the choice first[n] (and second[n] in a pair), which had only the options kept[n].
  readonly rule: Uint8Array = new Uint8Array(MOST_DEDUCTIONS);
  readonly first: Int16Array = new Int16Array(MOST_DEDUCTIONS);
  readonly second: Int16Array = new Int16Array(MOST_DEDUCTIONS);
  readonly kept: Uint16Array = new Uint16Array(MOST_DEDUCTIONS);
  /** For a link of a chain, the one deduction that rules out all the other options, whichever removed them first. */
  readonly cause: Int16Array = new Int16Array(MOST_DEDUCTIONS);
  deductions = 0;

  /** Choices that are down to one option, to a few, and to none. */
  readonly singles: Queue;
  readonly narrowed: Queue;
  readonly emptied: Queue;
  /** Only a strong link may force a candidate, so that every deduction has one cause. */
  plain = false;

  constructor(board: Board, alternatives: readonly (readonly Candidate[])[]) {
    const { layout } = board;
    this.board = board;
    this.layout = layout;
    this.otherPeersOf = peersBeyondHouses(layout);
    this.choices = choicesOf(layout, alternatives);
    this.singles = new Queue(this.choices);
    this.narrowed = new Queue(this.choices);
    this.emptied = new Queue(this.choices);
    this.left = new Uint16Array(this.choices.count);
    this.banned = new Uint8Array(this.choices.count);
    for (let cell = 0; cell < layout.cellCount; cell++) this.left[cell] = board.candidates(cell);
    for (const house of layout.houses) {
      for (let digit = 1; digit <= layout.size; digit++) {
        this.left[houseChoice(house.index, digit)] = board.places(house, digit);
      }
    }
    for (const [index, { length }] of alternatives.entries()) this.left[factChoice(index)] = (1 << length) - 1;
    this.start = this.checkpoint();
  }

  get failed(): boolean {
    return this.emptied.end > 0;
  }

  has(item: Candidate): boolean {
    return (this.left[cellOf(item)] & digitBit(digitOf(item))) !== 0;
  }

  /** The candidate that a deduction supposed, denied, placed or refuted. */
  subject(deduction: number): Candidate {
    return this.choices.options[this.first[deduction] * MAX_SIZE + lowestBit(this.kept[deduction])];
  }

  checkpoint(): Checkpoint {
    return { left: this.left.slice(), deductions: this.deductions };
  }

  rewind({ left, deductions }: Checkpoint): void {
    this.left.set(left);
    this.deductions = deductions;
    this.singles.head = this.singles.end = this.narrowed.head = this.narrowed.end = this.emptied.end = 0;
  }

  /** Starts a deduction. The removals that follow are its doing. */
  begin(rule: Rule, first: Choice, kept: number, cause: number = NO_CAUSE, second: Choice = NO_CHOICE): void {
    const deduction = this.deductions++;
    this.rule[deduction] = rule;
    this.first[deduction] = first;
    this.second[deduction] = second;
    this.kept[deduction] = kept;
    this.cause[deduction] = cause;
  }

  suppose(item: Candidate, on: boolean): void {
    this.begin(on ? Rule.supposed : Rule.denied, cellOf(item), digitBit(digitOf(item)));
    if (on) this.place(item);
    else this.remove(item);
  }

  /** Places the next candidate that is the last option of a choice. False if there is none. */
  placeSingle(): boolean {
    const { singles, left } = this;
    while (singles.head < singles.end) {
      const choice = singles.items[singles.head++];
      if (!isSingle(left[choice]) || left[choice] === SETTLED) continue;
      this.force(choice, NO_CAUSE);
      return true;
    }
    return false;
  }

  /** Places the last option of a choice. */
  force(choice: Choice, cause: number): void {
    this.begin(Rule.single, choice, this.left[choice], cause);
    this.place(this.subject(this.deductions - 1));
  }

  removeOptions(choice: Choice, mask: number): void {
    const { options } = this.choices;
    for (let rest = mask; rest; rest &= rest - 1) this.remove(options[choice * MAX_SIZE + lowestBit(rest)]);
  }

  /** The candidate must still be there. */
  remove(item: Candidate): void {
    const { left, banned, singles, narrowed, emptied, plain } = this;
    const { stride, choiceCount, choiceAt, optionBit } = this.choices;
    this.removedBy[item] = this.deductions - 1;
    for (let at = item * stride, end = at + choiceCount[item]; at < end; at++) {
      const choice = choiceAt[at];
      const rest = left[choice] & ~optionBit[at];
      left[choice] = rest;
      if (rest > SETTLED || banned[choice]) continue;
      if ((rest & OPTIONS) === 0) emptied.items[emptied.end++] = choice;
      else if (rest & (rest - 1)) narrowed.items[narrowed.end++] = choice;
      else if (!plain || countOf(this.start.left[choice]) === 2) singles.items[singles.end++] = choice;
    }
  }

  private place(item: Candidate): void {
    const { left } = this;
    const { stride, choiceCount, choiceAt, optionBit } = this.choices;
    const from = item * stride;
    const end = from + choiceCount[item];
    for (let at = from; at < end; at++) left[choiceAt[at]] |= SETTLED;
    for (let at = from; at < end; at++) {
      if (!isFactChoice(choiceAt[at])) this.removeOptions(choiceAt[at], left[choiceAt[at]] & OPTIONS & ~optionBit[at]);
    }
    for (const cell of this.otherPeersOf[cellOf(item)]) {
      const peer = candidate(cell, digitOf(item));
      if (this.has(peer)) this.remove(peer);
    }
  }
}
