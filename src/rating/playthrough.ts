import type { Board } from '../grid/board.ts';
import { type Candidate, candidate } from '../grid/candidate.ts';
import { isSingle, lowestBit, lowestDigit } from '../grid/digits.ts';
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
 * Has each player fill in singles at random (hidden in a box if there is one, else in a line, else naked), and calls `see` before every move. Singles run out at the same
 * positions whatever their order, so there the players take the log's own steps. The seed is fixed.
 */
export function playThrough(steps: readonly Step[], see: (outlook: Outlook) => void): void {
  const random = new Random(0);
  const moves: Candidate[] = [];
  for (const [index, step] of steps.entries()) {
    const startsRun = isSingleStep(step.technique) && (index === 0 || !isSingleStep(steps[index - 1].technique));
    for (let player = 0; startsRun && player < PLAYERS; player++) {
      for (let { board } = step; board.openCount > 0; ) {
        const outlook = survey(board, moves);
        const choices = outlook.inBoxes || outlook.inLines || outlook.naked;
        if (choices === 0) break;
        see(outlook);
        const first = outlook.inBoxes ? outlook.inLines : 0;
        board = board.after({ placements: [moves[first + random.below(choices)]], eliminations: NONE });
      }
    }
  }
}

/** Writes into `moves` every single once for each way in which it shows: in lines, then in boxes, then naked. */
function survey(board: Board, moves: Candidate[]): Outlook {
  const { houses, size, cellCount } = board.layout;
  let count = 0;
  let inBoxes = 0;
  for (let index = 0; index < houses.length; index++) {
    const house = houses[index];
    if (!board.openPlaces(house)) continue;
    for (let digit = 1; digit <= size; digit++) {
      const places = board.places(house, digit);
      if (!isSingle(places)) continue;
      moves[count++] = candidate(house.cells[lowestBit(places)], digit);
      if (house.kind === 'box') inBoxes++;
    }
  }
  const hidden = count;
  for (let cell = 0; cell < cellCount; cell++) {
    if (isSingle(board.candidates(cell))) moves[count++] = candidate(cell, lowestDigit(board.candidates(cell)));
  }
  return { blanks: board.openCount, inBoxes, inLines: hidden - inBoxes, naked: count - hidden };
}
