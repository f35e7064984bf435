// A house holds every digit. When only one of its cells is open, the missing digit has nowhere else to go.

import type { Board } from '../../src/grid/board.ts';
import { candidate, cellOf, digitOf } from '../../src/grid/candidate.ts';
import { lowestBit, lowestDigit } from '../../src/grid/digits.ts';
import type { House } from '../../src/grid/layout.ts';
import { houseTruth } from '../../src/step/proof/truth.ts';
import { type Finding, NO_FINDINGS, NONE, type Technique } from '../../src/step/technique.ts';
import { capitalised } from '../../src/step/wording.ts';

function* findFullHouses(board: Board): Generator<Finding<House>> {
  for (let rest = board.almostFullHouses; rest; rest &= rest - 1) {
    const house = board.layout.houses[lowestBit(rest)];
    const cell = house.cells[lowestBit(board.openPlaces(house))];
    const digits = board.candidates(cell);
    if (digits) yield { placements: [candidate(cell, lowestDigit(digits))], eliminations: NONE, pattern: house };
  }
}

const GIST = 'A row, column or box has one empty cell left, so the missing digit goes there.';

export const fullHouse: Technique<House> = {
  id: 'full-house',
  name: 'Full House',
  family: 'singles',
  level: 'easy',
  score: 4,
  lesson: {
    buildsOn: [],
    otherNames: ['Last Digit', 'Last Free Cell', 'Open Single'],
    gist: GIST,
    idea: GIST,
    why: 'Every house must hold every digit once.',
    spot: 'After each digit you place, glance along its row, column and box. If one cell is left, count up from 1 until you miss a digit.',
    mistake:
      'Miscounting. Before you write the digit, check that it is not already in the other two houses of the cell.',
  },

  find: (board) => (board.almostFullHouses ? findFullHouses(board) : NO_FINDINGS),

  prove: ({ placements, pattern: house }) => [houseTruth(house, digitOf(placements[0]))],

  describe: ({ placements: [placed], pattern: house }, { layout }) => ({
    notation: '',
    reasoning: `${layout.nameOf[cellOf(placed)]} is the last empty cell in ${house.name}, and ${digitOf(placed)} is the only digit missing there.`,
    picture: {
      parts: [
        {
          role: 'pattern',
          label: house.name,
          sentence: `${capitalised(house.name)} has just one empty cell.`,
          houses: [house.index],
        },
      ],
    },
  }),
};
