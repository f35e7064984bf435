import { advance } from '../grid/advance.ts';
import type { Board } from '../grid/board.ts';
import { type Candidate, candidate } from '../grid/candidate.ts';
import { popcount } from '../grid/cell-set.ts';
import { lowestBit, lowestDigit } from '../grid/digits.ts';
import { Random } from '../grid/random.ts';
import { isSingleStep, NONE, type Step } from '../step/technique.ts';

/** How many imagined players solve each puzzle. */
export const PLAYERS = 12;

/** What a player faces before one move: the empty cells, and the singles on view by how they show. */
export interface Outlook {
  readonly blanks: number;
  readonly inBoxes: number;
  readonly inLines: number;
  readonly naked: number;
}

/**
 * Has each player fill in singles at random (hidden in a box if there is one, else in a line, else naked), and calls
 * `see` before every move. Singles run out at the same positions whatever their order, so there the players take the
 * log's own steps. The seed is fixed.
 */
export function playThrough(steps: readonly Step[], see: (outlook: Outlook) => void): void {
  const random = new Random(0);
  for (const [index, { technique, board }] of steps.entries()) {
    const startsRun = isSingleStep(technique) && (index === 0 || !isSingleStep(steps[index - 1].technique));
    for (let player = 0; startsRun && player < PLAYERS; player++) fillSingles(board.copy(), random, see);
  }
}

function fillSingles(start: Board, random: Random, see: (outlook: Outlook) => void): void {
  const boxes = start.layout.boxes.reduce((mask, { index }) => mask | (1 << index), 0);
  for (let board = start; board.openCount > 0; ) {
    const inBoxes = countHidden(board, boxes);
    const inLines = countHidden(board, ~boxes);
    const naked = board.cellsWithOneCandidate.size;
    const choices = inBoxes || inLines || naked;
    if (choices === 0) return;
    see({ blanks: board.openCount, inBoxes, inLines, naked });
    const pick = random.below(choices);
    const move =
      inBoxes || inLines ? hiddenSingleAt(board, inBoxes ? boxes : ~boxes, pick) : nakedSingleAt(board, pick);
    board = advance(board, { placements: [move], eliminations: NONE });
  }
}

/** `houses` is a mask of their indexes. A single counts once for each house in which it shows. */
function countHidden(board: Board, houses: number): number {
  let count = 0;
  for (let digit = 1; digit <= board.layout.size; digit++) count += popcount(board.housesWithOnePlace(digit) & houses);
  return count;
}

/** Counts from 0, house by house. */
function hiddenSingleAt(board: Board, houses: number, pick: number): Candidate {
  const { layout } = board;
  for (let rest = board.housesWithHiddenSingle & houses, passed = 0; ; rest &= rest - 1) {
    for (let digit = 1; digit <= layout.size; digit++) {
      if (!(board.housesWithOnePlace(digit) & rest & -rest) || passed++ < pick) continue;
      const house = layout.houses[lowestBit(rest)];
      return candidate(house.cells[lowestBit(board.places(house, digit))], digit);
    }
  }
}

function nakedSingleAt(board: Board, pick: number): Candidate {
  const cell = board.cellsWithOneCandidate.cells()[pick];
  return candidate(cell, lowestDigit(board.candidates(cell)));
}
