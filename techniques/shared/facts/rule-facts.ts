import type { Board } from '../../../src/grid/board.ts';
import { candidate, digitOf } from '../../../src/grid/candidate.ts';
import { type Digits, digitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { differenceSums, hiddenSums } from '../sums/derived-sums.ts';
import { fill } from '../sums/fillings.ts';
import {
  cellsWithDigit,
  heldDigits,
  openCages,
  perRemainder,
  type Remainder,
  remainderOf,
  type Sum,
} from '../sums/sum.ts';
import { sayBriefly, sayDerivation, sayNeeds, sayTerms } from '../sums/sum-wording.ts';
import type { FactReason, PatternFact } from './fact.ts';

// Sums as facts for chains and nets: a digit that is in every combination, and the fillings that make the total.

// A net tries every candidate in turn, and again after each step, so it asks the same sums the same things very often.

const SLOT_BITS = 17;
/** A slot holds a remainder's serial number, the options of its cells, and what was usable of them. */
const OPTIONS = 1;
const USABLE = 4;
const SLOT = 7;
const CELLS_A_WORD = 3;
const ALL = (1 << MAX_SIZE) - 1;

/** Remembers recent results of `fill`. A new result takes the place of an old one with the same hash. */
class FillingTable {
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

/** The most open cells in a sum of innies or outies that is worth following, and in a difference. */
const MOST_HIDDEN = 5;
const MOST_MIXED = 3;

let table: FillingTable | undefined;

/** A cage is on the board for all to see. A sum of innies or outies is worked out ahead of the lines that use it. */
function reasonOf(board: Board, sum: Sum, name: string, held: number | undefined): FactReason {
  const { source, truth } = sum;
  const { cells, signs, total } = remainderOf(board, sum);
  const equation = `${sayTerms(board.layout, cells, signs)} = ${total}`;
  const called = source.kind === 'cage' ? source.cage.name : name;
  const statement = source.kind === 'cage' ? '' : `${sayDerivation(board, sum).join(' ')} Call this ${name}.`;
  const parts = statement ? [{ role: 'pattern', label: name, cells, sentence: statement } as const] : [];
  const emptied = `${called} with no way to make ${equation}`;
  return {
    kind: 'rule',
    text: (statement ? `${name} needs ${equation}` : sayBriefly(board, sum)) + sayNeeds(held),
    again: held ? `${called} cannot be made without ${held}` : `${called} could not be made otherwise`,
    fact: { kind: 'fact', name: called, statement, emptied, narrows: true, truths: [truth], parts },
  };
}

const factOf = perRemainder((remainder): PatternFact => {
  const { sum, cells, options } = remainder;
  return {
    kind: 'pattern',
    noun: sum.source.kind === 'cage' ? 'cage' : 'sum',
    alternatives: digitsOf(heldDigits(remainder)).map((digit) =>
      cellsWithDigit(remainder, options, digit).map((cell) => candidate(cell, digit)),
    ),
    restriction: {
      cells,
      options,
      narrow(left, usable) {
        table ??= new FillingTable();
        return table.fill(remainder, left, usable);
      },
    },
    reason: (board, name, held) => reasonOf(board, sum, name, held && digitOf(held[0])),
  };
});

/** The sums worth following on this board: the cages first, then short innie and outie sums. */
export const sumFactsOf: (board: Board) => readonly PatternFact[] = perBoard((board) => {
  const derived = [
    ...hiddenSums(board).filter(({ size }) => size <= MOST_HIDDEN),
    ...differenceSums(board).filter(({ size }) => size <= MOST_MIXED),
  ];
  return [...openCages(board), ...derived.map(({ sum }) => remainderOf(board, sum))].map(factOf);
});

export const NO_FACTS: readonly PatternFact[] = [];

/** What a variant's rules say beyond its houses. Every chain and net may use these, whatever other facts it is given. */
export function ruleFactsOf(board: Board): readonly PatternFact[] {
  return board.layout.cages.length > 0 ? sumFactsOf(board) : NO_FACTS;
}
