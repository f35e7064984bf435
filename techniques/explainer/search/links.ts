// The links of one position in flat tables, each list in the order in which Sudoku Explainer draws them.
import type { Board } from '../../../src/grid/board.ts';
import { CANDIDATE_COUNT, type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitsOf, MAX_SIZE } from '../../../src/grid/digits.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth } from '../../../src/step/proof/truth.ts';
import { scannedHousesOf, scannedPeersOf } from './order.ts';

/** A candidate taken as false or true: twice its number among the live candidates, plus one if true. */
export type Node = number;

/** A cell, or a digit in a house: a set of candidates of which one is true. Cells come first, by their own number. */
export type Choice = number;

/** A tally counts a choice's candidates in its high half and adds up their numbers in the low, which names the last. */
export const ONE = 1 << 16;

const CELLS = MAX_SIZE * MAX_SIZE;

/** Tables indexed by the number of a live candidate, unless they say otherwise. */
export interface Links {
  readonly board: Board;
  readonly candidates: readonly Candidate[];
  /** Indexed by candidate. */
  readonly numberOf: Int16Array;
  /** What a candidate excludes: in its cell from `weakFrom[2n]`, in its peers from `weakFrom[2n + 1]` to `weakFrom[2n + 2]`. */
  readonly weak: readonly number[];
  readonly weakFrom: readonly number[];
  /** A candidate's cell and then its houses, from `choicesFrom[n]` to `choicesFrom[n + 1]`. */
  readonly choices: readonly Choice[];
  readonly choicesFrom: readonly number[];
  /** Indexed by choice. */
  readonly members: readonly (readonly number[])[];
  readonly tallies: Int32Array;
}

export const linksOf = perBoard((board): Links => {
  const { layout } = board;
  const candidates = board.candidatesIn(layout.allCells.cells());
  const numberOf = new Int16Array(CANDIDATE_COUNT).fill(-1);
  for (let number = 0; number < candidates.length; number++) numberOf[candidates[number]] = number;
  return { board, candidates, numberOf, ...weakLinks(board, candidates, numberOf), ...choicesIn(board, candidates) };
});

function weakLinks(
  board: Board,
  candidates: readonly Candidate[],
  numberOf: Int16Array,
): Pick<Links, 'weak' | 'weakFrom'> {
  const peersOf = scannedPeersOf(board.layout);
  const weak: number[] = [];
  const weakFrom = [0];
  for (const item of candidates) {
    const cell = cellOf(item);
    const digit = digitOf(item);
    for (const other of digitsOf(board.candidates(cell)))
      if (other !== digit) weak.push(numberOf[candidate(cell, other)]);
    weakFrom.push(weak.length);
    const peers = peersOf[cell];
    for (let at = 0; at < peers.length; at++) {
      const number = numberOf[candidate(peers[at], digit)];
      if (number >= 0) weak.push(number);
    }
    weakFrom.push(weak.length);
  }
  return { weak, weakFrom };
}

function choicesIn(
  { layout }: Board,
  candidates: readonly Candidate[],
): Pick<Links, 'choices' | 'choicesFrom' | 'members' | 'tallies'> {
  const housesOf = scannedHousesOf(layout);
  const tallies = new Int32Array(CELLS + layout.houses.length * MAX_SIZE);
  const members: number[][] = [];
  while (members.length < tallies.length) members.push([]);
  const choices: Choice[] = [];
  const choicesFrom = [0];
  for (let number = 0; number < candidates.length; number++) {
    const cell = cellOf(candidates[number]);
    choices.push(cell);
    for (const { index } of housesOf[cell]) choices.push(CELLS + index * MAX_SIZE + digitOf(candidates[number]) - 1);
    for (let at = choicesFrom[number]; at < choices.length; at++) {
      members[choices[at]].push(number);
      tallies[choices[at]] += ONE + number;
    }
    choicesFrom.push(choices.length);
  }
  return { choices, choicesFrom, members, tallies };
}

export function truthOf({ board }: Links, choice: Choice): CellTruth | HouseTruth {
  if (choice < CELLS) return cellTruth(choice);
  return houseTruth(board.layout.houses[Math.floor((choice - CELLS) / MAX_SIZE)], ((choice - CELLS) % MAX_SIZE) + 1);
}
