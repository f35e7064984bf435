// The links of one position in flat tables, each list in the order in which Sudoku Explainer draws them.
import type { Board } from '../../../src/grid/board.ts';
import { CANDIDATE_COUNT, type Candidate, candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { bitsOf, digitBit, lowestBit, lowestDigit, MAX_SIZE } from '../../../src/grid/digits.ts';
import { type House, type Layout, perLayout } from '../../../src/grid/layout.ts';
import { perBoard } from '../../../src/grid/memo.ts';
import { type CellTruth, cellTruth, type HouseTruth, houseTruth } from '../../../src/step/proof/truth.ts';
import { scannedHousesOf, scannedPeersOf } from './order.ts';

/** A candidate taken as false or true: twice its number among the board's candidates, plus one if true. */
export type Node = number;

/** A cell, or a digit in a house: a set of candidates of which one is true. Cells come first, by their own number. */
export type Choice = number;

/** A grid as the candidates that each choice has left: a mask of a cell's digits, or of a digit's places in a house. */
export type Options = Uint16Array;

export const CELLS: number = MAX_SIZE * MAX_SIZE;

/** Tables indexed by the number of a candidate, unless they say otherwise. Numbers run by cell and then digit. */
export interface Links {
  readonly board: Board;
  readonly candidates: readonly Candidate[];
  /** What a candidate excludes: in its cell from `weakFrom[2n]`, in its peers from `weakFrom[2n + 1]` to `weakFrom[2n + 2]`. */
  readonly weak: Int16Array;
  readonly weakFrom: Int16Array;
  /** A candidate's cell and then its houses, from `choicesFrom[n]` to `choicesFrom[n + 1]`, and its bit in each. */
  readonly choices: Int16Array;
  readonly bits: Int16Array;
  readonly choicesFrom: Int16Array;
  /** The candidate behind each bit of each choice. */
  readonly members: Int16Array;
  readonly options: Options;
}

export function choiceIn(house: House, digit: number): Choice {
  return CELLS + house.index * MAX_SIZE + digit - 1;
}

export function houseOfChoice(layout: Layout, choice: Choice): House {
  return layout.houses[((choice - CELLS) / MAX_SIZE) | 0];
}

export function digitOfChoice(choice: Choice): number {
  return (choice % MAX_SIZE) + 1;
}

export function truthOf({ board }: Links, choice: Choice): CellTruth | HouseTruth {
  return choice < CELLS ? cellTruth(choice) : houseTruth(houseOfChoice(board.layout, choice), digitOfChoice(choice));
}

/** The first of these members of a choice. */
export function firstMember({ members }: Links, choice: Choice, mask: number): number {
  return members[choice * MAX_SIZE + lowestBit(mask)];
}

export function membersOf({ members }: Links, choice: Choice, mask: number): number[] {
  return bitsOf(mask).map((bit) => members[choice * MAX_SIZE + bit]);
}

/** The other candidates that a grid has in a candidate's cell. */
export function cellMates(links: Links, options: Options, number: number): number[] {
  const at = links.choicesFrom[number];
  return membersOf(links, links.choices[at], options[links.choices[at]] & ~links.bits[at]);
}

/** The most that one candidate excludes: the rest of its cell, and its digit in all other cells. */
const MOST_WEAK = MAX_SIZE + CELLS;
/** A cell and five houses, at the centre of a diagonal grid. */
export const MOST_CHOICES = 6;

const numberOf = new Int16Array(CANDIDATE_COUNT);
const scratch = new Int16Array(CANDIDATE_COUNT * MOST_WEAK);

export const linksOf = perBoard((board): Links => {
  const candidates = board.allCandidates();
  numberOf.fill(-1);
  for (let number = 0; number < candidates.length; number++) numberOf[candidates[number]] = number;
  const { weak, weakFrom } = weakLinks(board, candidates);
  const { choices, bits, choicesFrom, members, options } = choicesIn(board.layout, candidates);
  return { board, candidates, weak, weakFrom, choices, bits, choicesFrom, members, options };
});

function weakLinks(board: Board, candidates: readonly Candidate[]): Pick<Links, 'weak' | 'weakFrom'> {
  const peersOf = scannedPeersOf(board.layout);
  const weakFrom = new Int16Array(2 * candidates.length + 1);
  let length = 0;
  for (let number = 0; number < candidates.length; number++) {
    const cell = cellOf(candidates[number]);
    const digit = digitOf(candidates[number]);
    for (let rest = board.candidates(cell) & ~digitBit(digit); rest; rest &= rest - 1) {
      scratch[length++] = numberOf[candidate(cell, lowestDigit(rest))];
    }
    weakFrom[2 * number + 1] = length;
    const peers = peersOf[cell];
    for (let at = 0; at < peers.length; at++) {
      // A peer without the digit is overwritten by the next. A branch here would be mispredicted half the time.
      const peer = numberOf[candidate(peers[at], digit)];
      scratch[length] = peer;
      length += ~peer >>> 31;
    }
    weakFrom[2 * number + 2] = length;
  }
  return { weak: scratch.slice(0, length), weakFrom };
}

/** For each cell, its place in each of its houses. */
const placesOf = perLayout((layout) =>
  scannedHousesOf(layout).map((houses, cell) => houses.map((house) => ({ house, place: house.cells.indexOf(cell) }))),
);

function choicesIn(
  layout: Layout,
  candidates: readonly Candidate[],
): Pick<Links, 'choices' | 'bits' | 'choicesFrom' | 'members' | 'options'> {
  const options = new Uint16Array(CELLS + layout.houses.length * MAX_SIZE);
  const members = new Int16Array(options.length * MAX_SIZE);
  const choices = new Int16Array(candidates.length * MOST_CHOICES);
  const bits = new Int16Array(choices.length);
  const choicesFrom = new Int16Array(candidates.length + 1);
  const placesByCell = placesOf(layout);
  for (let number = 0, length = 0; number < candidates.length; number++) {
    const cell = cellOf(candidates[number]);
    const digit = digitOf(candidates[number]);
    const places = placesByCell[cell];
    for (let at = -1; at < places.length; at++) {
      const choice = at < 0 ? cell : choiceIn(places[at].house, digit);
      const bit = at < 0 ? digit - 1 : places[at].place;
      choices[length] = choice;
      bits[length++] = 1 << bit;
      options[choice] |= 1 << bit;
      members[choice * MAX_SIZE + bit] = number;
    }
    choicesFrom[number + 1] = length;
  }
  return { choices, bits, choicesFrom, members, options };
}
